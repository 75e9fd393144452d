// The Draw tab.

import { draw } from "board";
import { ask } from "engine";
import { MAX_SIDE, fromReading, isDrawn, resized, tilesOf, withTiles } from "level";
import { $, count, page, say, setLevel } from "page";

const SHIFTS = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];

let cursor = [0, 0];
/** What a drag paints: the opposite of the tile that it began on. */
let paint;

export const leave = () => {};

export function enter() {
  const { level, solved, tiles } = page;
  const isEditable = isDrawn(level);
  cursor = [Math.min(cursor[0], tiles.length - 1), Math.min(cursor[1], tiles[0].length - 1)];
  draw({ tiles, layout: solved?.layout, heat: solved?.heat, animals: level.animals, cursor });
  showSide($("rows"), tiles.length);
  showSide($("cols"), tiles[0].length);
  $("wrap").checked = level.wrap;
  $("rows").disabled = $("cols").disabled = $("tool-wall").disabled = !isEditable;
  if (!isEditable && $("tool-wall").checked) $("tool-cat1").checked = true;
  if (!solved) return;
  const verdict = solved.escapes ? `The mouse escapes from ${count(solved.escapes, "position")}.` : `Two cats always win, within ${count(solved.longest, "move")}.`;
  say(verdict, "Each number is the moves to catch a mouse that starts there.");
}

/** A solve may end while a number is being typed, so the field is written only when the side changes. */
function showSide(field, side) {
  if (Number(field.defaultValue) !== side) field.value = field.defaultValue = side;
}

export function touch(place, isPress) {
  cursor = place;
  const [tool, tiles] = [document.querySelector("[name=tool]:checked").value, page.tiles];
  const [row, col] = place;
  if (tool !== "wall") {
    if (tiles[row][col] === ".") setLevel({ ...page.level, animals: Object.assign([...page.level.animals], { [tool]: place }) }, Number(tool));
    return;
  }
  if (isPress) paint = tiles[row][col] === "#" ? "." : "#";
  const painted = tilesOf(page.level);
  painted[row][col] = paint;
  if (tiles[row][col] !== paint) setLevel(withTiles(page.level, painted));
}

/** An arrow moves the cursor, and staying uses the tool. */
export function move(value) {
  if (value === 0) return touch(cursor, true);
  cursor = cursor.map((at, axis) => Math.max(0, at + SHIFTS[value][axis]));
  enter();
}

async function read(text) {
  const { wrap } = page.level;
  const { error, note, layout } = await ask({ ask: "read", text, wrap, blocked: $("blocked").value || null });
  const isTooWide = layout && Math.max(layout.rows, layout.cols) > MAX_SIDE;
  $("reading").textContent = error ?? (isTooWide ? `${note}; but this page shows at most ${MAX_SIDE} a side` : note);
  if (layout && !isTooWide) setLevel(fromReading(text, wrap, layout));
}

$("rows").onchange = $("cols").onchange = () => {
  for (const field of [$("rows"), $("cols")]) field.value = Math.min(MAX_SIDE, Math.max(1, Math.round(field.value) || 1));
  setLevel(resized(page.level, Number($("rows").value), Number($("cols").value)));
};
$("wrap").onchange = () => setLevel({ ...page.level, wrap: $("wrap").checked });
$("read").onclick = () => read($("text").value);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  $("tab-draw").click();
  // The reader's limit, and a byte more for it to refuse.
  const bytes = new Uint8Array(await file.slice(0, (16 << 20) + 1).arrayBuffer());
  $("text").value = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]).decode(bytes);
  read($("text").value);
});
