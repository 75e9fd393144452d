// Changes the level, and brings its solution and its start up to date.

import { sentence } from "dom";
import { Engine } from "engine";
import { ANIMAL_NAMES, MOUSE, essenceOf, isSamePlace, wallsOf } from "level";
import { state, update } from "state";

export const engine = new Engine();

/** Shows a level, with any other changes to the state. The game ends, since it was for another. */
export function show(level, changes) {
  update({ level, remark: "", start: null, game: null, moves: "", isWatching: false, showsHint: false, ...changes });
  settle();
}

/** Text that was pasted and refused is nowhere else, so Undo keeps it. */
const refusedText = () => (state.draft?.error && state.draft.text ? state.draft : null);

/** Keeps the level and its game for Undo. Play's own Undo takes back only a switch of level, side or game. */
export function remember({ isSwitch }) {
  const { level, playsMouse, moves } = state;
  if (level) state.past.push({ isSwitch, before: { level, playsMouse, moves, draft: refusedText() } });
}

/** As `show`, with a step for Undo. */
export function change(level, changes) {
  remember({ isSwitch: false });
  show(level, changes);
}

/** What was begun on one level, and must not go on in another. */
const UNFINISHED = { stroke: null, draft: null };

/** As `change`, for a level that is no edit of this one. */
export const replace = (level, changes) => change(level, { ...UNFINISHED, ...changes });

/** As `replace`, for a level from the list. */
export function switchTo(level, changes) {
  remember({ isSwitch: true });
  show(level, { ...UNFINISHED, ...changes });
}

function goBackTo(index) {
  const [{ before }] = state.past.splice(index);
  show(before.level, { ...before, stroke: null, draft: refusedText() ?? before.draft });
}

const lastOtherLevel = () => state.past.findLastIndex(({ before }) => before.level !== state.level);

export const canUndo = () => lastOtherLevel() >= 0;

export function undo() {
  if (canUndo()) goBackTo(lastOtherLevel());
}

export const canUndoSwitch = () => state.past.at(-1)?.isSwitch ?? false;

export function undoSwitch() {
  if (canUndoSwitch()) goBackTo(-1);
}

/** The places that choose a level's area. */
const anchorsOf = ({ animals, near }) => (animals.some(Boolean) ? animals : [near]).filter(Boolean);

const cellsIn = (layout, places) => places.map((place) => layout.places.findIndex((cell) => isSamePlace(cell, place)));

/** The solution for the walls and the area on screen, if it has come. */
export function solved() {
  const { solved, level } = state;
  if (solved?.key !== wallsOf(level)) return null;
  const anchors = anchorsOf(level);
  const areInside = anchors.length > 0 && solved.layout && !cellsIn(solved.layout, anchors).includes(-1);
  return areInside || `${anchors}` === solved.anchors ? solved : null;
}

/** The animal that can reach neither of the others, or null. */
function loneAnimal({ layout }) {
  const areInside = cellsIn(layout, state.level.animals).map((cell) => cell >= 0);
  if (areInside.every(Boolean) || state.level.animals.includes(null)) return null;
  if (areInside[0] === areInside[1]) return MOUSE;
  return areInside[0] === areInside[MOUSE] ? 1 : 0;
}

/** Why the level cannot be played yet, as a status and any cause; null if it can. */
export function obstacle() {
  const { solving, start } = state;
  if (start) return null;
  const solution = solved();
  if (solution?.error) return ["This level cannot be played.", sentence(solution.error)];
  const lone = solution && loneAnimal(solution);
  if (lone === null) return [solving?.percent ? `Solving… ${solving.percent}%` : "Solving…"];
  return [sentence(`walls part ${ANIMAL_NAMES[lone]} from the others`), "Open a way, or move it, in Draw."];
}

/** Solves again only for new walls or another area, and not until a stroke has ended. */
export async function settle() {
  const { level } = state;
  const key = wallsOf(level);
  if (state.stroke || state.start || state.solving?.key === key) return;
  const solution = solved();
  if (!solution) return solve(level, key);
  if (solution.error) return;
  if (level.animals.includes(null)) return placeAnimals(solution);
  const at = cellsIn(solution.layout, level.animals);
  if (at.includes(-1)) return;
  const start = await engine.ask({ ask: "look", at, isMouseTurn: false });
  if (state.level === level) update({ start: { ...start, at } });
}

async function solve(level, key) {
  engine.stopIfBusy();
  update({ solving: { key }, solved: null });
  const onProgress = (percent) => update({ solving: { key, percent } });
  const reply = await engine.ask({ ask: "solve", level: essenceOf(level) }, { onProgress });
  update({ solving: null, solved: { ...reply, key, anchors: `${anchorsOf(level)}` } });
  settle();
}

/** An animal with no place takes that of the hardest chase, or else any that is free. */
function placeAnimals({ layout, hardest }) {
  const animals = [...state.level.animals];
  for (const index of [0, 1, MOUSE]) {
    const rivals = index === MOUSE ? animals.slice(0, MOUSE) : [animals[MOUSE]];
    const isFree = (place) => !rivals.some((rival) => isSamePlace(rival, place));
    animals[index] ??= [layout.places[hardest[index]], ...layout.places].find(isFree) ?? null;
  }
  // Two cats can fill a board of two cells.
  const level = {
    ...state.level,
    animals: animals.includes(null) ? hardest.map((cell) => layout.places[cell]) : animals,
  };
  show(level, { remark: state.remark });
}
