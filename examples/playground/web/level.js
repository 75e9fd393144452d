// A level is a `name`, a `text`, whether it `wrap`s, and the places of its `animals`, each null until
// it has one. The text is tiles of # and ., or a drawing of thin walls with a character to a cell.

export const MAX_SIDE = 64;
export const ANIMAL_NAMES = ["cat 1", "cat 2", "the mouse"];
export const MOUSE = 2;
export const UNPLACED = [null, null, null];
/** By move value: how the row and the column change. */
export const SHIFTS = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];

const grid = (rows, cols) => Array(rows).fill(".".repeat(cols)).join("\n");
const maze = document.getElementById("maze").textContent.trim().replace(/[GP]/g, ".");
const ROOMS = ["+-+-+-+-+-+", "|     |   |", "+ +-+ + + +", "|   |   | |", "+-+ +-+-+ +", "|         |", "+-+-+-+-+-+"];

export const PRESETS = {
  yard: { name: "A yard", text: ".......\n.##.#..\n.......\n..#.##.\n.......", wrap: false, animals: [[0, 0], [4, 0], [2, 5]] },
  grid: { name: "A small grid", text: grid(4, 5), wrap: false, animals: [[0, 0], [3, 0], [1, 4]] },
  rooms: { name: "Thin walls", text: ROOMS.join("\n"), wrap: false, animals: [[0, 0], [2, 0], [0, 4]] },
  torus: { name: "A torus", text: grid(5, 5), wrap: true, animals: [[0, 0], [0, 1], [2, 3]] },
  maze: { name: "An arcade maze", text: maze, wrap: true, animals: [[8, 12], [8, 22], [16, 17]] },
};

export const isSamePlace = (one, other) => `${one}` === `${other}`;

export const isThin = ({ text }) => text.startsWith("+");

export const marksOf = ({ text }) => text.split("\n").map((line) => [...line]);

const joined = (marks) => marks.map((line) => line.join("")).join("\n");

/** Its rows and columns. */
export function sizeOf(level) {
  const marks = marksOf(level);
  return [marks.length, marks[0].length].map((side) => (isThin(level) ? (side - 1) / 2 : side));
}

/** What a solution depends on, but for the area. */
export const wallsOf = ({ text, wrap }) => `${wrap} ${text}`;

/** Whether a text is in one of the two forms, and small enough to show. */
export function isLevelText(text) {
  const lines = text.split("\n");
  const isDrawingLine = (line, at) => (at % 2 === 0 ? /^\+([- ]\+)+$/ : /^[| ]( [| ])+$/).test(line);
  const hasForm = /^[#.\n]+$/.test(text) || (lines.length % 2 === 1 && lines.every(isDrawingLine));
  const fits = () => sizeOf({ text }).every((side) => side >= 1 && side <= MAX_SIDE);
  return hasForm && lines.every((line) => line.length === lines[0].length) && fits();
}

/** A spot is a row and a column of the text. */
export const hasWall = (level, [row, col]) => "#-|".includes(marksOf(level)[row][col]);

export const isFloor = (level, place) => isThin(level) || !hasWall(level, place);

export function withWalls(level, spots, areWalls) {
  const marks = marksOf(level);
  for (const [row, col] of spots) {
    const [open, wall] = isThin(level) ? [" ", row % 2 === 0 ? "-" : "|"] : ".#";
    marks[row][col] = areWalls ? wall : open;
  }
  return { ...level, text: joined(marks) };
}

/** An animal that falls off the edge loses its place. A drawing keeps its outer wall. */
export function resized(level, rows, cols) {
  const marks = marksOf(level);
  const fill = (height, width, mark) => Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => mark(row, col)));
  const thinMark = (row, col) => {
    if (row % 2 === col % 2) return row % 2 === 0 ? "+" : " ";
    const isOuter = row === 0 || col === 0 || row === 2 * rows || col === 2 * cols;
    const from = (at, last, length) => (at === last ? length - 1 : at < length - 1 ? at : -1);
    const old = marks[from(row, 2 * rows, marks.length)]?.[from(col, 2 * cols, marks[0].length)];
    return old ?? (isOuter ? "-|"[row % 2] : " ");
  };
  const text = joined(isThin(level) ? fill(2 * rows + 1, 2 * cols + 1, thinMark) : fill(rows, cols, (row, col) => marks[row]?.[col] ?? "."));
  const animals = level.animals.map((place) => (place?.[0] < rows && place?.[1] < cols ? place : null));
  return { ...level, text, animals };
}
