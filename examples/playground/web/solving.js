// Changes the level, and brings its solution and its start up to date.

import * as address from "address";
import { sentence } from "dom";
import { Engine } from "engine";
import { ANIMAL_NAMES, MOUSE, isSamePlace, wallsOf } from "level";
import { state, update } from "state";

export const engine = new Engine();

/** Shows a level. Its game ends, since that was for another. */
export function show(level, remark = "") {
  update({ level, remark, start: null, game: null, isWatching: false, showsHint: false });
  if (state.stroke === null) settle();
}

/** As `show`, with a step for Undo and for Back. */
export function change(level, remark) {
  state.past.push(state.level);
  address.save(level, true);
  show(level, remark);
}

/** Puts another level in this one's place, which Back must find first. */
export function replace(level, remark) {
  address.flush();
  change(level, remark);
}

/** The solution for the walls on screen, if it has come. */
export const solved = () => (state.solved?.key === wallsOf(state.level) ? state.solved : null);

/** Each animal's cell in the area that is solved, or -1. */
function cells() {
  const places = solved()?.layout?.places ?? [];
  return state.level.animals.map((place) => places.findIndex((cell) => isSamePlace(cell, place)));
}

/** Why the level cannot be played yet, as a status and a remark; null if it can. */
export function obstacle() {
  const { solving, start, level } = state;
  if (start) return null;
  if (!solving && solved()?.error) return ["This level cannot be played.", sentence(solved().error)];
  const apart = cells().indexOf(-1);
  if (!solving && solved() && apart >= 0 && !level.animals.includes(null)) {
    return [sentence(`walls part ${ANIMAL_NAMES[apart]} from the others`), "Open a way, or move it, in Draw."];
  }
  return [solving?.percent ? `Solving… ${solving.percent}%` : "Solving…", ""];
}

/** Whether most of the animals that have a place were moved out of the area that is solved. */
function haveLeftArea() {
  const { animals } = state.level;
  const placed = animals.filter(Boolean).length;
  const inside = cells().filter((cell) => cell >= 0).length;
  return 2 * inside < placed && `${animals}` !== solved().animals;
}

/** Solves again only for new walls, or when most of the animals have left the area. */
export async function settle() {
  const { level } = state;
  const key = wallsOf(level);
  if (state.solving?.key === key) return;
  if (state.solving || !solved() || haveLeftArea()) return solve(level, key);
  if (solved().error) return;
  if (level.animals.includes(null)) return placeAnimals();
  const at = cells();
  if (at.includes(-1)) return;
  const start = await engine.ask({ ask: "look", at, isMouseTurn: false });
  if (state.level === level) update({ start: { ...start, at } });
}

async function solve(level, key) {
  engine.stopIfBusy();
  update({ solving: { key }, solved: null });
  const onProgress = (percent) => update({ solving: { key, percent } });
  const reply = await engine.ask({ ask: "solve", level }, { onProgress });
  update({ solving: null, solved: { ...reply, key, animals: `${level.animals}` } });
  if (state.stroke === null) settle();
}

/** An animal with no place takes that of the hardest chase, or else any that is free. */
function placeAnimals() {
  const { layout, hardest } = solved();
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
  address.save(level, false);
  show(level, state.remark);
}
