// The kinds of table, and the command that bakes each.

import { isThin } from "level";
import { MARKS, canBeMarked } from "marks";

/** For each: its flags, how many animals its start has, and what it promises. */
export const KINDS = {
  hunt: {
    flags: " --hunt",
    animals: 3,
    about: "Small, and plays from any position, so your game may pause or respawn.",
  },
  "free-hunt": { flags: " --hunt", about: "A hunt for which the baker chooses where the cats start and go home to." },
  book: {
    flags: " --book",
    animals: 3,
    about: "The smallest. Its cats stop chasing if the game leaves this start's chase.",
  },
  "free-book": { flags: " --book", animals: 2, about: "A book for these cats, wherever the mouse starts." },
  packed: { flags: " --packed", about: "The quickest win from every position. Large, and slow to bake." },
  mouse: { flags: " --side mouse", about: "A perfect mouse, for a player who moves the cats." },
  plain: { flags: "", isPlain: true, about: "A byte for every position: the quickest look-up." },
  distances: {
    flags: " --distances",
    isPlain: true,
    about: "A plain table, and the moves to capture from every position.",
  },
};

/** A start names the area too. */
function whereFlags(level, animals) {
  if (!animals) return `--area ${level.animals[0]}`;
  if (canBeMarked(level)) return `--marks ${MARKS.slice(0, animals)}`;
  return `--start '${level.animals.slice(0, animals).join(" ")}'`;
}

export function command({ level, kind, language }) {
  const { flags, animals } = KINDS[kind];
  const map = `--map - --map-format ${isThin(level) ? "drawing" : "tiles"}${level.wrap ? " --wrap" : ""}`;
  return `gridbake bake two-cats ${map} ${whereFlags(level, animals)}${flags} --lang ${language} < level.txt`;
}
