// Draws the board as SVG, in units of one cell. Each colour has a shape or a number that says the same.

import { aim } from "camera";
import { $ } from "dom";
import { drawFloor, drawWalls } from "ground";
import { MOUSE, isSamePlace, isThin, sizeOf, wallsOf } from "level";
import { shape, square } from "svg";

/** Smaller cells than this, in pixels, have no room for a number. */
const LEAST_FOR_NUMBERS = 17;
/** Animals that share a cell shrink, and each stands this far along its diagonal. */
const CROWDED_SIZE = 0.62;
const ASIDE = [-0.21, 0.21, 0.25];

const ANIMALS = [$("cat1"), $("cat2"), $("mouse")];

let drawnWalls;
let drawnFloor = {};
let camera;

function drawAnimal(element, index, { animals, active }) {
  const place = animals[index];
  element.style.display = place ? "" : "none";
  if (!place) return;
  const [row, col] = camera.withinSight(place);
  const shares = index !== MOUSE && isSamePlace(animals[0], animals[1]);
  const isCaught = index === MOUSE && animals.slice(0, MOUSE).some((cat) => isSamePlace(cat, place));
  const isCrowded = shares || isCaught;
  const aside = isCrowded ? ASIDE[index] : 0;
  // Only a step slides, and not a way through a tunnel or a new start.
  const [oldRow, oldCol] = (element.dataset.place ?? "").split(",");
  const distance = Math.abs(place[0] - oldRow) + Math.abs(place[1] - oldCol);
  if (distance !== 0) element.classList.toggle("slides", distance === 1);
  element.dataset.place = place;
  element.classList.toggle("active", index === active);
  element.classList.toggle("far", !isSamePlace([row, col], place));
  element.style.transform = `translate(${col + 0.5 + aside}px, ${row + 0.5 + aside}px) scale(${isCrowded ? CROWDED_SIZE : 1})`;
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
  const cursorCorner = cursor?.map((at) => at - side / 2);
  $("cursor").setAttribute("d", cursor ? square(cursorCorner, side) : "");
  ANIMALS.forEach((element, index) => drawAnimal(element, index, scene));
}

/** Where a pointer is, as a row and a column with fractions. */
export function pointOf({ clientX, clientY }) {
  const { top, left } = $("board").getBoundingClientRect();
  return [clientY - top, clientX - left].map((pixels, axis) => camera.corner[axis] + pixels / camera.scale);
}
