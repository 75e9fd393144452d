// Draws what the tabs share, and opens the level that the address names.

import * as address from "address";
import * as bake from "bake";
import { drawBoard } from "board";
import { $, onChoice, press, write } from "dom";
import * as draw from "draw";
import "input";
import { PRESETS } from "level";
import "levels";
import { readLinked } from "load";
import * as play from "play";
import { obstacle, replace, solved } from "solving";
import { onUpdate, state, update } from "state";

const TABS = { play, draw, bake };

onUpdate(() => {
  const { tab, level } = state;
  document.body.dataset.tab = tab;
  for (const name of Object.keys(TABS)) $(`panel-${name}`).hidden = name !== tab;
  press("tabs", tab);

  const scene = TABS[tab].scene();
  const [status = scene.status, cause] = obstacle() ?? [];
  write("status", status ?? "");
  write("remark", cause ? `${cause} ${state.remark}`.trim() : state.remark || (scene.remark ?? ""));
  drawBoard(level, solved()?.layout, scene);
});

function openAddress() {
  const { level, map, ...rest } = address.load();
  if (state.level && !level) update(rest);
  else replace(level ?? PRESETS.yard, rest);
  if (map) readLinked(map);
}

onChoice("tabs", (tab) => update({ tab, remark: "", isWatching: false }));
addEventListener("popstate", openAddress);
openAddress();
new ResizeObserver(() => update()).observe($("stage"));
