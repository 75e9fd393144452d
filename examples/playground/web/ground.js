// Draws what the animals stand on: the floor, the walls, the tunnels and the numbers.

import { $, count, write } from "dom";
import { isThin, marksOf, sizeOf } from "level";
import { shape, square, squares } from "svg";

const range = (length) => [...Array(length).keys()];

function floorOf(level) {
  const [rows, cols] = sizeOf(level);
  const marks = marksOf(level);
  const places = range(rows).flatMap((row) => range(cols).map((col) => [row, col]));
  return places.filter(([row, col]) => isThin(level) || marks[row][col] === ".");
}

function thinWall(mark, row, col) {
  if (mark === "-") return `M${(col - 1) / 2} ${row / 2}h1`;
  if (mark === "|") return `M${col / 2} ${(row - 1) / 2}v1`;
  return "";
}

/** An arrow at each mouth of a way across a joined edge. */
function tunnels(level) {
  const marks = marksOf(level);
  const [rows, cols] = sizeOf(level);
  const middle = (at) => (isThin(level) ? 2 * at + 1 : at);
  const areOpen = (...ends) => ends.every((mark) => ". ".includes(mark));
  const across = range(rows).filter((row) => areOpen(marks[middle(row)][0], marks[middle(row)].at(-1)));
  const down = range(cols).filter((col) => areOpen(marks[0][middle(col)], marks.at(-1)[middle(col)]));
  return [
    ...across.map((row) => `M-.08 ${row + 0.3}v.4l-.22-.2zM${cols + 0.08} ${row + 0.3}v.4l.22-.2z`),
    ...down.map((col) => `M${col + 0.3} -.08h.4l-.2-.22zM${col + 0.3} ${rows + 0.08}h.4l-.2 .22z`),
  ].join("");
}

export function drawWalls(level) {
  const [rows, cols] = sizeOf(level);
  const thinWalls = marksOf(level).flatMap((line, row) => line.map((mark, col) => thinWall(mark, row, col)));
  $("solid").setAttribute("d", `M0 0h${cols}v${rows}h-${cols}z`);
  $("floor").setAttribute("d", squares(floorOf(level)));
  $("thin").setAttribute("d", thinWalls.join(""));
  $("tunnels").setAttribute("d", level.wrap ? tunnels(level) : "");
}

/** A cell's tint and its number. `moves` is null where the mouse escapes, and 0 under a cat. */
function heatAt([row, col], moves, hottest) {
  if (moves === 0) return [];
  const fill = moves === null ? { class: "escape" } : { class: "heat", "fill-opacity": 0.8 * (moves / hottest) ** 2 };
  const transform = `translate(${col + 0.5} ${row + 0.64}) scale(.01)`;
  return [shape("path", { d: square([row, col]), ...fill }), shape("text", { transform }, moves ?? "∞")];
}

/** Hatches the floor that is not played, and shows the moves to capture on that which is, with a legend. */
export function drawFloor(level, layout, heat = []) {
  const played = new Set(layout?.places.map(String));
  const apart = layout ? floorOf(level).filter((place) => !played.has(`${place}`)) : [];
  $("apart").setAttribute("d", squares(apart));
  const hottest = Math.max(2, ...heat);
  $("heat").replaceChildren(...heat.flatMap((moves, cell) => heatAt(layout.places[cell], moves, hottest)));
  $("legend").hidden = heat.length === 0;
  $("for-ever").hidden = !heat.includes(null);
  write("hottest", count(hottest, "move"));
}
