// Switches tabs, and passes keys and touches to the one that is open.

import * as bake from "bake";
import { draw, onTouch } from "board";
import * as edit from "edit";
import { PRESETS, fromAddress } from "level";
import { $, page, setLevel } from "page";
import * as play from "play";

const TABS = { play, draw: edit, bake };
const MOVE_KEYS = [[" ", "Enter"], ["ArrowUp", "w"], ["ArrowDown", "s"], ["ArrowLeft", "a"], ["ArrowRight", "d"]];
const BUTTON_KEYS = { u: "undo", h: "hint", n: "again" };

page.onChange = () => {
  for (const [name, tab] of Object.entries(TABS)) {
    tab.leave();
    $(`panel-${name}`).hidden = name !== page.tab;
    $(`tab-${name}`).setAttribute("aria-pressed", name === page.tab);
  }
  document.body.dataset.tab = page.tab;
  if (!page.solved) draw({ tiles: page.tiles, animals: page.level.animals });
  TABS[page.tab].enter();
};

for (const name of Object.keys(TABS)) {
  $(`tab-${name}`).onclick = () => {
    page.tab = name;
    page.onChange();
  };
}
$("preset").onchange = ({ target }) => {
  setLevel(PRESETS[target.value]);
  target.value = "";
  $("board").focus();
};
onTouch((place, isPress) => TABS[page.tab].touch(place, isPress));
addEventListener("keydown", (event) => {
  const isForControl = event.target.matches(MOVE_KEYS[0].includes(event.key) ? "button, a, input, select, textarea" : "input, select, textarea");
  if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
  const value = MOVE_KEYS.findIndex((keys) => keys.includes(event.key));
  if (value >= 0 && page.tab !== "bake") {
    event.preventDefault();
    TABS[page.tab].move(value);
  } else if (page.tab === "play") {
    $(BUTTON_KEYS[event.key])?.click();
  }
});
addEventListener("hashchange", () => setLevel(fromAddress() ?? PRESETS.yard));
setLevel(fromAddress() ?? PRESETS.yard);
