// A level is a `name`, a `text`, whether it `wrap`s, and the places of its `animals`, each null until
// it has one. The text is tiles of # and ., or a drawing of thin walls with a character to a cell.
// A level that was read also has its `source`, and a place `near` which the reader found its area.

export const MAX_SIDE = 64;
export const ANIMAL_NAMES = ["cat 1", "cat 2", "the mouse"];
export const MOUSE = 2;
export const UNPLACED = [null, null, null];
export const [STAY, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 4];
/** By move value: how the row and the column change. */
export const SHIFTS = [
  [0, 0],
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

const grid = (rows, cols) => Array(rows).fill(".".repeat(cols)).join("\n");
const maze = document.getElementById("maze").textContent.trim().replace(/[GP]/g, ".");
const ROOMS = ["+-+-+-+-+-+", "|     |   |", "+ +-+ + + +", "|   |   | |", "+-+ +-+-+ +", "|         |", "+-+-+-+-+-+"];
const YARD = [".......", ".##.#..", ".......", "..#.##.", "......."];

function preset(name, text, start, { wrap = false } = {}) {
  const animals = start.split(" ").map((place) => place.split(",").map(Number));
  return { name, text, wrap, animals };
}

export const PRESETS = {
  yard: preset("A yard", YARD.join("\n"), "0,0 4,0 2,5"),
  grid: preset("A small grid", grid(4, 5), "0,0 3,0 1,4"),
  rooms: preset("Thin walls", ROOMS.join("\n"), "0,0 2,0 0,4"),
  torus: preset("A torus", grid(5, 5), "0,0 0,1 2,3", { wrap: true }),
  maze: preset("An arcade maze", maze, "8,12 8,22 16,17", { wrap: true }),
};

export const isSamePlace = (one, other) => `${one}` === `${other}`;

export const isThin = ({ text }) => text.startsWith("+");

export const marksOf = ({ text }) => text.split("\n").map((line) => [...line]);

export const joined = (marks) => marks.map((line) => line.join("")).join("\n");

/** Its rows and columns. */
export function sizeOf(level) {
  const marks = marksOf(level);
  return [marks.length, marks[0].length].map((side) => (isThin(level) ? (side - 1) / 2 : side));
}

/** What a solution depends on, but for the area. */
export const wallsOf = ({ text, wrap }) => `${wrap} ${text}`;

/** All of a level that the engine needs. */
export const essenceOf = ({ text, wrap, animals, near }) => ({ text, wrap, animals, near });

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

function filled(height, width, markAt) {
  const line = (row) => Array.from({ length: width }, (_, col) => markAt(row, col));
  return Array.from({ length: height }, (_, row) => line(row));
}

const resizedTiles = (marks, rows, cols) => filled(rows, cols, (row, col) => marks[row]?.[col] ?? ".");

/** The outer wall moves to the new edge. */
function resizedDrawing(marks, rows, cols) {
  const oldIndex = (at, last, oldLast) => {
    if (at === last) return oldLast;
    return at < oldLast ? at : null;
  };
  return filled(2 * rows + 1, 2 * cols + 1, (row, col) => {
    if (row % 2 === col % 2) return row % 2 === 0 ? "+" : " ";
    const oldRow = oldIndex(row, 2 * rows, marks.length - 1);
    const oldCol = oldIndex(col, 2 * cols, marks[0].length - 1);
    const isOuter = row === 0 || col === 0 || row === 2 * rows || col === 2 * cols;
    return marks[oldRow]?.[oldCol] ?? (isOuter ? "-|"[row % 2] : " ");
  });
}

/** An animal that is past the edge or in a wall loses its place, and so does a mouse under a cat. */
export function standing(level) {
  const [rows, cols] = sizeOf(level);
  const isOnFloor = (place) => place?.[0] < rows && place?.[1] < cols && isFloor(level, place);
  const [cat1, cat2, mouse] = level.animals.map((place) => (isOnFloor(place) ? place : null));
  const isCaught = isSamePlace(cat1, mouse) || isSamePlace(cat2, mouse);
  return { ...level, animals: [cat1, cat2, isCaught ? null : mouse] };
}

export function resized(level, rows, cols) {
  const marks = marksOf(level);
  const text = joined(isThin(level) ? resizedDrawing(marks, rows, cols) : resizedTiles(marks, rows, cols));
  return standing({ ...level, text });
}
