// What the tabs share: the level, its solution, and the status lines.

import { ask, restartIfBusy } from "engine";
import { MAX_SIDE, fromReading, isDrawn, saveInAddress, tilesOf } from "level";

export const $ = (id) => document.getElementById(id);

export const count = (number, noun) => `${number?.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** `solved` is null while the engine works, and if it refused. `onChange` redraws. */
export const page = { tab: "play", level: null, tiles: [["."]], solved: null, onChange() {} };

export function say(status, remark = "") {
  [$("status").textContent, $("remark").textContent] = [status, remark];
}

/** Shows the level at once, and again when it is solved. Its area is that of the `leading` animal. */
export async function setLevel(level, leading = 0) {
  restartIfBusy();
  const tiles = isDrawn(level) ? tilesOf(level).slice(0, MAX_SIDE).map((row) => row.slice(0, MAX_SIDE)) : page.tiles;
  Object.assign(page, { level, tiles, solved: null });
  saveInAddress(level);
  say("Solving…");
  page.onChange();

  const { text, wrap } = level;
  const solved = await ask({ ask: "solve", text, wrap, isDrawn: isDrawn(level), near: level.animals[leading] ?? null });
  if (solved.error) return say("This level cannot be played.", solved.error);
  const { layout, hardest } = solved;
  if (Math.max(layout.rows, layout.cols) > MAX_SIDE) return say("This level cannot be shown.", `The limit is ${MAX_SIDE} a side.`);
  const at = standing(level.animals, layout, hardest);
  const { heat } = await ask({ ask: "look", at, isMouseTurn: false });

  page.level = { ...level, animals: at.map((id) => layout.places[id]) };
  page.tiles = isDrawn(level) ? tiles : tilesOf(fromReading("", wrap, { ...layout, steps: layout.steps.map(() => []) }));
  page.solved = { ...solved, tiles: page.tiles, at, heat };
  saveInAddress(page.level);
  page.onChange();
}

/** The animals' cells. One that has none to stand on goes where the hardest chase starts. */
function standing(animals, { places }, hardest) {
  const at = hardest.map((otherwise, index) => {
    const id = places.findIndex((place) => `${place}` === `${animals[index]}`);
    return id < 0 ? otherwise : id;
  });
  return at.slice(0, 2).includes(at[2]) ? hardest : at;
}
