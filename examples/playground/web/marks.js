// A level as `level.txt`: the animals are marks, and a first line has what marks cannot say.
// src/level_file.rs reads it back.

import { isSamePlace, isThin, joined, marksOf, sizeOf } from "level";

/** For cat 1, cat 2 and the mouse. */
export const MARKS = "12M";

/** A cell has room for one mark. Among so few columns, a reader that guesses could take 12 for a caption. */
export function canBeMarked(level) {
  const [cat1, cat2] = level.animals;
  const isNarrow = !isThin(level) && sizeOf(level)[1] <= 2;
  return !isSamePlace(cat1, cat2) && !isNarrow;
}

export const hasFirstLine = (level) => level.wrap || !canBeMarked(level);

export const startFlag = (animals) => `--start '${animals.join(" ")}'`;

function withMarks(level) {
  const marks = marksOf(level);
  level.animals.forEach((place, index) => {
    const [row, col] = place.map((at) => (isThin(level) ? 2 * at + 1 : at));
    marks[row][col] = MARKS[index];
  });
  return joined(marks);
}

export function levelFile(level) {
  const flags = [level.wrap && "--wrap", !canBeMarked(level) && startFlag(level.animals)].filter(Boolean);
  const firstLine = hasFirstLine(level) ? `; gridbake ${flags.join(" ")}\n` : "";
  return `${firstLine}${canBeMarked(level) ? withMarks(level) : level.text}\n`;
}
