// The kinds of table, and the command that bakes each.

import { isThin } from "level";
import { MARKS, canBeMarked, hasFirstLine, startFlag } from "marks";

/** For each: the name of its file, and whether that is a module. */
export const LANGUAGES = {
  c: { file: "level.h" },
  rust: { file: "level.rs" },
  js: { file: "level.mjs", isModule: true },
  python: { file: "level.py", isModule: true },
};

/** For each: its flags, how many animals its start has, whether a module takes it, and what it promises. */
export const KINDS = {
  hunt: {
    flags: " --hunt",
    animals: 3,
    fitsModule: true,
    about: "Small, and plays from any position, so your game may pause or respawn.",
  },
  "free-hunt": {
    flags: " --hunt",
    fitsModule: true,
    about: "A hunt for which the baker chooses where the cats start and go home to.",
  },
  book: {
    flags: " --book",
    animals: 3,
    about: "Small, but its cats stop chasing if the game leaves this start's chase.",
  },
  "free-book": { flags: " --book", animals: 2, about: "A book for these cats, wherever the mouse starts." },
  packed: {
    flags: " --packed",
    fitsModule: true,
    about: "The quickest win from every position. Large, and slow to bake.",
  },
  mouse: { flags: " --side mouse", about: "A perfect mouse, for a player who moves the cats." },
  plain: { flags: "", isPlain: true, about: "A byte for every position: the quickest look-up." },
  distances: {
    flags: " --distances",
    isPlain: true,
    about: "A plain table, and the moves to capture from every position.",
  },
};

/** With `--map-format` a first line would be a row, so such a file's format is guessed. */
function mapFlags(level, kind) {
  // A home that the baker chooses may bring that line too.
  if (!hasFirstLine(level) && kind !== "free-hunt")
    return ` --map-format ${isThin(level) ? "drawing" : "tiles"}`;
  return `${isThin(level) ? "" : ` --open .${MARKS}`}${level.wrap ? " --wrap" : ""}`;
}

/** A start names the area too. */
function whereFlags(level, animals) {
  if (!animals) return `--area '${level.animals[0]}'`;
  return canBeMarked(level) ? `--marks ${MARKS.slice(0, animals)}` : startFlag(level.animals.slice(0, animals));
}

/** It reads `level.txt` from its input, and is quoted as the command quotes itself at the top of a module. */
export function command({ level, kind, language }) {
  const { flags, animals } = KINDS[kind];
  const map = `--map -${mapFlags(level, kind)}`;
  return `gridbake bake two-cats ${map} ${whereFlags(level, animals)}${flags} --lang ${language}`;
}
