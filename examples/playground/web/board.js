// Draws the board as SVG, in units of one cell. Each colour has a shape or a number that says the same.

import { aim } from "camera";
import { $ } from "dom";
import { MOUSE, isFloor, isSamePlace, isThin, marksOf, sizeOf, wallsOf } from "level";

/** Smaller cells than this, in pixels, have no room for a number. */
const LEAST_FOR_NUMBERS = 17;

const ANIMALS = [$("cat1"), $("cat2"), $("mouse")];

let drawnWalls;
let drawnFloor = {};
let camera;

function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

const square = ([row, col]) => `M${col} ${row}h1v1h-1z`;

function placesOf(level) {
  const [rows, cols] = sizeOf(level);
  return Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);
}

/** The floor tiles, the thin walls, and an arrow at each mouth of a tunnel. */
function drawWalls(level) {
  const marks = marksOf(level);
  const [rows, cols] = sizeOf(level);
  const thin = isThin(level);
  const floor = placesOf(level).filter(([row, col]) => thin || marks[row][col] === ".");
  const stroke = (mark, row, col) => ({ "-": `M${(col - 1) / 2} ${row / 2}h1`, "|": `M${col / 2} ${(row - 1) / 2}v1` })[mark] ?? "";
  const isGap = (mark) => level.wrap && ". ".includes(mark);
  const middle = (at) => (thin ? 2 * at + 1 : at);
  const across = [...Array(rows).keys()].filter((row) => isGap(marks[middle(row)][0]) && isGap(marks[middle(row)].at(-1)));
  const down = [...Array(cols).keys()].filter((col) => isGap(marks[0][middle(col)]) && isGap(marks.at(-1)[middle(col)]));
  const tunnels = [
    ...across.map((row) => `M-.08 ${row + 0.3}v.4l-.22-.2zM${cols + 0.08} ${row + 0.3}v.4l.22-.2z`),
    ...down.map((col) => `M${col + 0.3} -.08h.4l-.2-.22zM${col + 0.3} ${rows + 0.08}h.4l-.2 .22z`),
  ];
  $("solid").setAttribute("d", `M0 0h${cols}v${rows}h-${cols}z`);
  $("floor").setAttribute("d", floor.map(square).join(""));
  $("thin").setAttribute("d", marks.flatMap((line, row) => line.map((mark, col) => stroke(mark, row, col))).join(""));
  $("tunnels").setAttribute("d", tunnels.join(""));
}

/** The floor that is not played, and the moves to capture on that which is. */
function drawFloor(level, layout, heat) {
  const played = new Set(layout?.places.map(String));
  const apart = layout ? placesOf(level).filter((place) => !played.has(`${place}`) && isFloor(level, place)) : [];
  $("apart").setAttribute("d", apart.map(square).join(""));
  const hottest = Math.max(1, ...(heat ?? []));
  const tint = (moves, cell) => {
    const [row, col] = layout.places[cell];
    if (moves === 0) return [];
    const fill = moves === null ? { class: "escape" } : { class: "heat", opacity: moves / hottest };
    return [shape("path", { d: square([row, col]), ...fill }), shape("text", { x: col + 0.5, y: row + 0.5 }, moves ?? "∞")];
  };
  $("heat").replaceChildren(...(heat ?? []).flatMap(tint));
}

function drawAnimal(element, index, { animals, active }) {
  const place = animals[index];
  element.style.display = place ? "" : "none";
  if (!place) return;
  const [row, col] = camera.withinSight(place);
  const shares = index !== MOUSE && isSamePlace(animals[0], animals[1]);
  const isCaught = index === MOUSE && animals.slice(0, MOUSE).some((cat) => isSamePlace(cat, place));
  const aside = shares ? [-0.2, 0.2][index] : isCaught ? 0.25 : 0;
  // Only a step slides, and not a way through a tunnel or a new start.
  const [oldRow, oldCol] = (element.dataset.place ?? "").split(",");
  if (`${place}` !== element.dataset.place) element.classList.toggle("slides", Math.abs(place[0] - oldRow) + Math.abs(place[1] - oldCol) === 1);
  element.dataset.place = place;
  element.classList.toggle("active", index === active);
  element.classList.toggle("far", !isSamePlace([row, col], place));
  element.style.transform = `translate(${col + 0.5 + aside}px, ${row + 0.5 + aside}px) scale(${shares || isCaught ? 0.68 : 1})`;
}

/**
 * A scene has the places of the `animals`. The rest is optional: the index of the animal that the view
 * `follows` and of the `active` one, `heat` by cell, the `legal` places, a `hint`, and the `cursor`'s point.
 */
export function drawBoard(level, layout, scene) {
  const { heat, legal = [], hint, cursor } = scene;
  const isNewLevel = drawnWalls !== wallsOf(level);
  if (isNewLevel) drawWalls(level);
  if (isNewLevel || drawnFloor.layout !== layout || drawnFloor.heat !== heat) drawFloor(level, layout, heat);
  drawnWalls = wallsOf(level);
  drawnFloor = { layout, heat };

  const before = camera;
  camera = aim($("board").getBoundingClientRect(), sizeOf(level), scene);
  $("world").classList.toggle("slides", !isNewLevel && before.scale === camera.scale);
  $("world").style.transform = `scale(${camera.scale}) translate(${-camera.corner[1]}px, ${-camera.corner[0]}px)`;
  $("heat").classList.toggle("small", camera.scale < LEAST_FOR_NUMBERS);
  $("legal").replaceChildren(...legal.map(([row, col]) => shape("circle", { cx: col + 0.5, cy: row + 0.5, r: 0.14 })));
  $("best").setAttribute("d", hint ? square(hint) : "");
  const side = isThin(level) ? 0.4 : 1;
  $("cursor").setAttribute("d", cursor ? `M${cursor[1] - side / 2} ${cursor[0] - side / 2}h${side}v${side}h-${side}z` : "");
  ANIMALS.forEach((element, index) => drawAnimal(element, index, scene));
}

/** Where a pointer is, as a row and a column with fractions. */
export function pointOf({ clientX, clientY }) {
  const { top, left } = $("board").getBoundingClientRect();
  return [clientY - top, clientX - left].map((pixels, axis) => camera.corner[axis] + pixels / camera.scale);
}
