/** @typedef {[number, number]} Pair */
/** @typedef {ArrayLike<number> | null | undefined} Given */

/** A move's number is its index here. */
const MOVES = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];
const NO_CELL = 0xffff;

/** A new array each time, so that a game may change it. @type {(pair: number[]) => Pair} */
const copy = (pair) => [pair[0], pair[1]];

/** A table file's open cells, which are numbered in reading order. */
class Board {
  /** @param {string} table */
  constructor(table) {
    const text = atob(table);
    this.file = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) this.file[at] = text.charCodeAt(at);
    this.rows = this.short(8);
    this.cols = this.short(10);
    const records = Array.from({ length: this.short(12) }, (_, cell) => this.shorts(18 + 12 * cell, 6));
    this.dataStart = 18 + 12 * records.length;
    this.places = records.map((record) => record.slice(0, 2));
    /** For each cell, where each move leads. */
    this.exits = records.map((record, cell) => [cell, ...record.slice(2)]);
    this.cells = new Map(this.places.map(([row, col], cell) => [row * this.cols + col, cell]));
  }

  /** @param {number} at */
  short(at) {
    return this.file[at] | (this.file[at + 1] << 8);
  }

  /** @param {number} at @param {number} count */
  shorts(at, count) {
    return Array.from({ length: count }, (_, index) => this.short(at + 2 * index));
  }

  /** @param {Given} place */
  cell(place) {
    if (place?.length !== 2 || !Number.isInteger(place[0]) || !Number.isInteger(place[1])) return NO_CELL;
    if (place[1] < 0 || place[1] >= this.cols) return NO_CELL;
    return this.cells.get(place[0] * this.cols + place[1]) ?? NO_CELL;
  }

  /** @param {Given} cat1 @param {Given} cat2 @param {Given} mouse */
  position(cat1, cat2, mouse) {
    const cells = [this.cell(cat1), this.cell(cat2), this.cell(mouse)];
    return cells.includes(NO_CELL) || cells[2] === cells[0] || cells[2] === cells[1] ? null : cells;
  }
}

class Level {
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.rows = board.rows;
    this.cols = board.cols;
  }

  /** Where a move leads, or null at a wall or from one. @param {Given} place @param {Given} move */
  step(place, move) {
    const number = MOVES.findIndex(([down, right]) => move?.length === 2 && move[0] === down && move[1] === right);
    const target = this.#board.exits[this.#board.cell(place)]?.[number] ?? NO_CELL;
    return target === NO_CELL ? null : copy(this.#board.places[target]);
  }
}

/** @type {(numbers: number[]) => [Pair, Pair]} */
const movesOf = (numbers) => [copy(MOVES[numbers[0]]), copy(MOVES[numbers[1]])];

export { Board, Level, MOVES, NO_CELL, copy, movesOf };
