// Keeps the level in the address, so that a reload, a link and Back all find it.

import { MOUSE, PRESETS, UNPLACED, isFloor, isLevelText, isSamePlace, isThin, sizeOf } from "level";

/** Chrome ignores a page that writes its address more than 200 times in 10 s. */
const PAUSE = 250;

let pending = null;
let timer = null;

function addressOf(level) {
  const { text, wrap, animals } = level;
  const map = isThin(level) ? text : text.replaceAll("#", "x").replaceAll("\n", "_");
  const at = animals.includes(null) ? "" : animals.flat().join(".");
  // The first and the last field tell a link that was cut short.
  return `#${new URLSearchParams({ v: 2, map, wrap: Number(wrap), at, end: "ok" })}`;
}

/** Writes at once if it has not just done so, and otherwise after a pause. A new step is one for Back. */
export function save(level, isNewStep) {
  pending = { level, isNewStep: isNewStep || pending?.isNewStep };
  if (timer === null) flush();
}

export function flush() {
  clearTimeout(timer);
  timer = pending && setTimeout(flush, PAUSE);
  if (!pending) return;
  const address = addressOf(pending.level);
  const write = pending.isNewStep && address !== location.hash ? "pushState" : "replaceState";
  history[write]({ name: pending.level.name }, "", address);
  pending = null;
}

/** The address's `level`; or a map's `text` that must be read first; or that it `isDamaged`. */
export function load() {
  pending = null;
  if (location.hash.length < 2) return { level: PRESETS.yard };
  const fields = new URLSearchParams(location.hash.slice(1));
  const map = fields.get("map");
  const at = fields.get("at");
  const isWhole = fields.has("v") ? fields.get("end") === "ok" : at !== null;
  if (!map || !isWhole || !/^(\d+(\.\d+){5})?$/.test(at)) return { isDamaged: true };

  const text = /^[x._]+$/.test(map) ? map.replaceAll("x", "#").replaceAll("_", "\n") : map;
  const numbers = at.split(".").map(Number);
  const animals = at === "" ? UNPLACED : [0, 2, 4].map((first) => numbers.slice(first, first + 2));
  const level = { text, wrap: fields.get("wrap") === "1", animals };
  if (!isLevelText(text)) return level;
  const preset = Object.values(PRESETS).find((preset) => preset.text === text && preset.wrap === level.wrap);
  const name = history.state?.name ?? preset?.name ?? "A linked level";
  return animals === UNPLACED || canStand(level) ? { level: { ...level, name } } : { isDamaged: true };
}

export function canStand(level) {
  const [rows, cols] = sizeOf(level);
  const { animals } = level;
  const isOnFloor = (place) => place?.[0] < rows && place?.[1] < cols && isFloor(level, place);
  return animals.every(isOnFloor) && !animals.slice(0, MOUSE).some((cat) => isSamePlace(cat, animals[MOUSE]));
}
