// Draws the board as SVG, in units of one cell. Each colour has a shape or a number that says the same.

import { $ } from "dom";
import { drawFloor, drawWalls } from "ground";
import { MOUSE, isSamePlace, isThin, sizeOf, wallsOf } from "level";
import { shape, square } from "svg";

/** In pixels. An animal keeps its least size however small its cell is. */
const LEAST_ANIMAL = 22;
const LEAST_CELL_FOR_NUMBERS = 17;
const LARGEST_CELL = 88;
/** In cells: the room around the board, beyond what a large animal needs. */
const MARGIN = 0.35;
/** Animals that share a cell shrink, and each stands this far along its diagonal. */
const CROWDED_SIZE = 0.62;
const ASIDE = [-0.21, 0.21, 0.25];

const ANIMALS = [$("cat1"), $("cat2"), $("mouse")];

let drawnWalls;
let drawnFloor = {};

/** Shows the whole board, and returns how many cells wide an animal is. */
function fit([rows, cols]) {
  const { width, height } = $("stage").getBoundingClientRect();
  const cell = Math.min(LARGEST_CELL, width / (cols + 2 * MARGIN), height / (rows + 2 * MARGIN));
  const size = Math.max(1, LEAST_ANIMAL / Math.max(cell, 1));
  const margin = MARGIN + (size - 1) / 2;
  const span = (cells, pixels) => Math.max(cells + 2 * margin, pixels / LARGEST_CELL);
  const across = span(cols, width);
  const down = span(rows, height);
  $("board").setAttribute("viewBox", `${(cols - across) / 2} ${(rows - down) / 2} ${across} ${down}`);
  $("board").style.setProperty("--animal", size);
  $("heat").classList.toggle("small", cell < LEAST_CELL_FOR_NUMBERS);
  return size;
}

function drawAnimal(element, index, { animals, active }, size) {
  const place = animals[index];
  element.style.display = place ? "" : "none";
  if (!place) return;
  const [row, col] = place;
  const shares = index !== MOUSE && isSamePlace(animals[0], animals[1]);
  const isCaught = index === MOUSE && animals.slice(0, MOUSE).some((cat) => isSamePlace(cat, place));
  const isCrowded = shares || isCaught;
  const aside = isCrowded ? size * ASIDE[index] : 0;
  const scale = isCrowded ? size * CROWDED_SIZE : size;
  // Only a step slides, and not a way through a tunnel or a new start.
  const [oldRow, oldCol] = (element.dataset.place ?? "").split(",");
  const distance = Math.abs(row - oldRow) + Math.abs(col - oldCol);
  if (distance !== 0) element.classList.toggle("slides", distance === 1);
  element.dataset.place = place;
  element.classList.toggle("active", index === active);
  element.style.transform = `translate(${col + 0.5 + aside}px, ${row + 0.5 + aside}px) scale(${scale})`;
}

/** Puts a square around a point, or nowhere. */
function frame(id, point, side) {
  const corner = point?.map((at) => at - side / 2);
  $(id).setAttribute("d", corner ? square(corner, side) : "");
}

/**
 * A scene has the places of the `animals`. The rest is optional: the index of the `active` one,
 * `heat` by cell, the `legal` places, a `hint`, and the `cursor`'s point.
 */
export function drawBoard(level, layout, scene) {
  const { animals, heat, legal = [], hint, cursor } = scene;
  const isNewLevel = drawnWalls !== wallsOf(level);
  if (isNewLevel) drawWalls(level);
  if (isNewLevel || drawnFloor.layout !== layout || drawnFloor.heat !== heat) drawFloor(level, layout, heat);
  drawnWalls = wallsOf(level);
  drawnFloor = { layout, heat };

  const size = fit(sizeOf(level));
  const dot = ([row, col]) => shape("circle", { cx: col + 0.5, cy: row + 0.5, r: 0.14 * size });
  $("legal").replaceChildren(...legal.map(dot));
  const isHintOnAnimal = animals.some((place) => isSamePlace(place, hint));
  const hintPoint = hint?.map((at) => at + 0.5);
  frame("best", hintPoint, isHintOnAnimal ? size : 1);
  frame("cursor", cursor, isThin(level) ? 0.4 : 1);
  ANIMALS.forEach((element, index) => drawAnimal(element, index, scene, size));
}

/** How many cells wide an animal is drawn. */
export const animalSize = () => Number($("board").style.getPropertyValue("--animal"));

/** Where a pointer is, as a row and a column with fractions. */
export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform($("board").getScreenCTM().inverse());
  return [y, x];
}
