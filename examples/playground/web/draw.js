// The Draw tab.

import { $, count, onChoice, press, sentence } from "dom";
import {
  ANIMAL_NAMES,
  MAX_SIDE,
  MOUSE,
  SHIFTS,
  STAY,
  hasWall,
  isFloor,
  isSamePlace,
  isThin,
  marksOf,
  resized,
  sizeOf,
  withWalls,
} from "level";
import { canUndo, change, settle, show, solved, undo } from "solving";
import { onUpdate, state, update } from "state";

const OWN_NAME = "Your level";
/** How many points of a stroke are looked at in each cell. */
const SAMPLES = 8;

/** Where a wall at this point would stand in the level's text. With `isExact`, null between thin walls. */
function spotAt(point, isExact) {
  const size = sizeOf(state.level);
  const margin = isThin(state.level) ? 0.4 : 0;
  if (point.some((at, axis) => at < -margin || at >= size[axis] + margin)) return null;
  if (!isThin(state.level)) return point.map(Math.floor);
  const gaps = point.map((at) => Math.abs(at - Math.round(at)));
  const across = Number(gaps[1] < gaps[0]);
  if (isExact && (gaps[across] > 0.3 || gaps[1 - across] < 0.3)) return null;
  const middle = (at, axis) => 2 * Math.min(size[axis] - 1, Math.max(0, Math.floor(at))) + 1;
  return point.map((at, axis) => (axis === across ? 2 * Math.abs(Math.round(at)) : middle(at, axis)));
}

/** Every spot on the line between two points, with no diagonal gap in a wall of tiles. */
function spotsAlong(from, to) {
  const steps = Math.ceil(SAMPLES * Math.hypot(to[0] - from[0], to[1] - from[1])) + 1;
  const at = (step, axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
  const points = Array.from({ length: steps }, (_, step) => [
    [at(step + 1, 0), at(step, 1)],
    [at(step + 1, 0), at(step + 1, 1)],
  ]);
  return points
    .flat()
    .map((point) => spotAt(point, true))
    .filter(Boolean);
}

/** A stroke does the opposite of what its first spot has. It goes round the animals. */
function paint(spots) {
  const { level } = state;
  if (spots.length === 0) return;
  if (state.stroke === null) state.stroke = { builds: !hasWall(level, spots[0]), before: level };
  const animalOn = (spot) => (isThin(level) ? -1 : level.animals.findIndex((place) => isSamePlace(place, spot)));
  const inTheWay = spots.map(animalOn).find((animal) => animal >= 0);
  const remark = inTheWay === undefined ? "" : sentence(`${ANIMAL_NAMES[inTheWay]} stands there, so no wall does`);
  const painted = withWalls(
    level,
    spots.filter((spot) => animalOn(spot) < 0),
    state.stroke.builds,
  );
  state.cursor = spots.at(-1);
  const changes = { remark: remark || state.remark };
  if (painted.text === level.text) return update(changes);
  // A whole stroke is one step for Undo.
  const apply = level === state.stroke.before ? change : show;
  apply({ ...painted, name: OWN_NAME }, changes);
}

function endStroke() {
  update({ stroke: null });
  settle();
}

function placeAnimal(animal, place) {
  const { level } = state;
  const size = sizeOf(level);
  if (place.some((at, axis) => at < 0 || at >= size[axis]) || isSamePlace(level.animals[animal], place)) return;
  const rival = (animal === MOUSE ? [0, 1] : [MOUSE]).find((other) => isSamePlace(level.animals[other], place));
  const name = ANIMAL_NAMES[animal];
  if (rival !== undefined)
    update({ remark: sentence(`${ANIMAL_NAMES[rival]} stands there, so ${name} stays where it was`) });
  else if (!isFloor(level, place)) update({ remark: sentence(`that is a wall, so ${name} stays where it was`) });
  else change({ ...level, name: OWN_NAME, animals: level.animals.with(animal, place) });
}

export const gesture = {
  drag(from, to) {
    if (state.stroke === null) state.remark = "";
    if (state.tool === "wall") paint([spotAt(from, true), ...spotsAlong(from, to)].filter(Boolean));
  },
  end({ point }) {
    if (state.stroke === null) {
      state.remark = "";
      if (state.tool === "wall") paint([spotAt(point, false)].filter(Boolean));
      else placeAnimal(Number(state.tool), point.map(Math.floor));
    }
    endStroke();
  },
  /** The browser has taken the touch for itself, so it was no stroke. */
  cancel() {
    if (state.stroke && state.stroke.before !== state.level) undo();
    else endStroke();
  },
};

/** The middle of the cursor's spot. Among thin walls, the cursor goes by half cells. */
function cursorPoint() {
  const marks = marksOf(state.level);
  const last = [marks.length - 1, marks[0].length - 1];
  state.cursor = state.cursor.map((at, axis) => Math.min(last[axis], Math.max(0, at)));
  return state.cursor.map((at) => (isThin(state.level) ? at / 2 : at + 0.5));
}

/** An arrow moves the cursor, and staying uses the tool. */
export function move(value) {
  if (value === STAY) gesture.end({ point: cursorPoint() });
  else update({ cursor: state.cursor.map((at, axis) => at + SHIFTS[value][axis]) });
}

export function scene() {
  const { level, start } = state;
  const board = { animals: level.animals, cursor: cursorPoint() };
  if (!start) return board;
  const { escapes, longest } = solved();
  return {
    ...board,
    heat: start.heat,
    status: escapes
      ? `The mouse escapes from ${count(escapes, "position")}.`
      : `Two cats always win, within ${count(longest, "move")}.`,
  };
}

/** A solve may end while a number is being typed, so a field is written only when its side changes. */
function showSide(field, side) {
  if (Number(field.defaultValue) !== side) field.value = field.defaultValue = side;
}

function resize() {
  const size = sizeOf(state.level);
  const [rows, cols] = [$("rows"), $("cols")].map((field, axis) => {
    field.value = field.value === "" ? size[axis] : Math.min(MAX_SIDE, Math.max(1, Math.round(field.value)));
    return Number(field.value);
  });
  if (isSamePlace([rows, cols], size)) return;
  const level = { ...resized(state.level, rows, cols), name: OWN_NAME };
  const hasLostOne = `${level.animals}` !== `${state.level.animals}`;
  change(level, { remark: hasLostOne ? "An animal was past the new edge, so it gets a new place." : "" });
}

onUpdate(() => {
  const [rows, cols] = sizeOf(state.level);
  showSide($("rows"), rows);
  showSide($("cols"), cols);
  $("wrap").checked = state.level.wrap;
  $("undraw").disabled = !canUndo();
  press("tools", state.tool);
});

onChoice("tools", (tool) => update({ tool }));
$("rows").onchange = $("cols").onchange = resize;
$("wrap").onchange = () => change({ ...state.level, wrap: $("wrap").checked });
$("undraw").onclick = undo;
