// A level as `level.txt`, which carries the animals as marks where it can.

import { isLevelText, isSamePlace, isThin, joined, marksOf } from "level";

/** For cat 1, cat 2 and the mouse. */
export const MARKS = "12M";

/** A cell has room for one mark, so cats that share it get none. */
export const canBeMarked = ({ animals }) => !isSamePlace(animals[0], animals[1]);

export function withMarks(level) {
  if (!canBeMarked(level)) return `${level.text}\n`;
  const marks = marksOf(level);
  level.animals.forEach((place, index) => {
    const [row, col] = place.map((at) => (isThin(level) ? 2 * at + 1 : at));
    marks[row][col] = MARKS[index];
  });
  return `${joined(marks)}\n`;
}

/** The bare `text` and the `animals` of a file that `withMarks` wrote; null for any other. */
export function withoutMarks(file) {
  const level = { text: file.replaceAll("\r\n", "\n").replace(/\n$/, "") };
  const text = [...MARKS].reduce((text, mark) => text.replace(mark, isThin(level) ? " " : "."), level.text);
  if (![...MARKS].every((mark) => file.includes(mark)) || !isLevelText(text)) return null;
  const width = text.split("\n")[0].length + 1;
  const placeOf = (mark) => {
    const index = level.text.indexOf(mark);
    return [Math.floor(index / width), index % width].map((at) => (isThin(level) ? Math.floor(at / 2) : at));
  };
  return { text, animals: Array.from(MARKS, placeOf) };
}
