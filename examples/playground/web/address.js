// Keeps the level and its game in the address, so that a reload or a link finds them.

import { PRESETS, UNPLACED, isLevelText, isThin, standing } from "level";
import { onUpdate, state } from "state";

/**
 * A reload takes the address before the page is told, so each change is written at once. But browsers allow as few
 * as 100 writes in 10 s, so after a burst of this many there is one to a pause, in milliseconds.
 */
const BURST = 50;
const PAUSE = 250;

let allowance = BURST;
/** What the address stands for. A link stays as it came, even a damaged one, until something changes. */
let written = null;

function addressOf({ level, playsMouse, moves }) {
  const { text, wrap, animals, near } = level;
  const map = isThin(level) ? text : text.replaceAll("#", "x").replaceAll("\n", "_");
  const at = animals.flatMap((place) => place ?? ["", ""]).join(".");
  // The first and the last field tell a link that was cut short.
  const fields = new URLSearchParams({ v: 2, map, wrap: Number(wrap), at });
  if (near && !animals.some(Boolean)) fields.set("near", near.join("."));
  if (!playsMouse) fields.set("side", "cats");
  if (moves) fields.set("moves", moves);
  return `#${fields}&end=ok`;
}

function write() {
  const address = addressOf(state);
  written ??= address;
  if (address === written) return;
  history.replaceState({ name: state.level.name }, "", address);
  written = address;
  allowance -= 1;
}

function save() {
  if (allowance > 0 && state.stroke === null) write();
}

function placeIn(numbers, index) {
  const place = (numbers ?? "").split(".").slice(2 * index, 2 * index + 2);
  return place.length === 2 && place.every((number) => /^\d+$/.test(number)) ? place.map(Number) : null;
}

/**
 * The address's `level`, side and `moves`, with any `remark`. The first links had no version, and may instead
 * have a `map` in any format, which must be read. A damaged link has only the remark.
 */
export function load() {
  written = null;
  if (location.hash.length < 2) return { level: PRESETS.yard };
  const fields = new URLSearchParams(location.hash.slice(1));
  const map = fields.get("map");
  const isWhole = fields.has("v") ? fields.get("end") === "ok" : fields.has("at");
  if (!map || !isWhole) return { remark: "That link is cut short or damaged, so this is not its level." };

  const text = /^[x._]+$/.test(map) ? map.replaceAll("x", "#").replaceAll("_", "\n") : map;
  const animals = UNPLACED.map((_, index) => placeIn(fields.get("at"), index));
  const linked = { text, wrap: fields.get("wrap") === "1", animals, near: placeIn(fields.get("near"), 0) };
  if (!isLevelText(text)) return { map: linked };
  const level = standing({ ...linked, name: history.state?.name ?? "A linked level" });
  const isAsLinked = /^(\d*(\.\d*){5})?$/.test(fields.get("at")) && `${level.animals}` === `${animals}`;
  return {
    level,
    playsMouse: fields.get("side") !== "cats",
    moves: (isAsLinked && fields.get("moves")) || "",
    remark: isAsLinked ? "" : "An animal could not stand where the link put it, so it gets a new place.",
  };
}

onUpdate(save);
addEventListener("beforeunload", write);
setInterval(() => {
  if (allowance === BURST) return;
  allowance += 1;
  save();
}, PAUSE);
