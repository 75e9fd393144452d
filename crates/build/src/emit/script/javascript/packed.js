import { Board, Level, movesOf } from "./board.js";
/** @import { Given } from "./board.js" */

/** A cat's orders are a move, or from 5 on a signpost: one of two moves that its cell's entry holds. */
const FIRST_SIGNPOST = 5;

/** @type {(orders: number, entry: number) => number} */
const obey = (orders, entry) =>
  orders < FIRST_SIGNPOST ? orders : 1 + ((entry >> (2 * (orders - FIRST_SIGNPOST))) & 3);

class PackedCats {
  isChasing = false;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * Both moves, or null if the mouse is caught or a place is not on the board.
   * @param {Given} cat1 @param {Given} cat2 @param {Given} mouse
   */
  moves(cat1, cat2, mouse) {
    const cells = this.#board.position(cat1, cat2, mouse);
    this.isChasing = cells !== null;
    return cells && movesOf(this.#lookUp(cells[0], cells[1], cells[2]));
  }

  /** @param {number} cat1 @param {number} cat2 @param {number} mouse */
  #lookUp(cat1, cat2, mouse) {
    // The mouse's block has an entry for each cell: where its runs start, and two signposts.
    const block = this.#long(6 * mouse + 2);
    const index = block >>> 5;
    const width = block & 31;
    const entry1 = this.#entry(index, width, cat1);
    const entry2 = this.#entry(index, width, cat2);
    const runs = index + Math.ceil((this.#board.places.length * width) / 8);
    // The cat with the earlier runs leads: they have the orders for wherever the other is.
    const doesCat1Lead = entry1 >> 4 <= entry2 >> 4;
    const orders = this.#orders(runs + 2 * (Math.min(entry1, entry2) >> 4), doesCat1Lead ? cat2 : cat1);
    const leader = orders >> 3;
    const other = orders & 7;
    return [obey(doesCat1Lead ? leader : other, entry1), obey(doesCat1Lead ? other : leader, entry2)];
  }

  /** @param {number} index @param {number} width @param {number} cat */
  #entry(index, width, cat) {
    const bit = cat * width;
    return (this.#long(index + (bit >> 3)) >>> (bit & 7)) & ((1 << width) - 1);
  }

  /**
   * Searches a list of runs, each for a range of the other cat's cells, for both cats' orders.
   * @param {number} runs @param {number} other
   */
  #orders(runs, other) {
    const rank = this.#short(6 * other);
    let low = 0;
    let high = this.#short(runs) >> 6;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#short(runs + 2 * middle) >> 6 <= rank) low = middle;
      else high = middle - 1;
    }
    return this.#short(runs + 2 * low) & 63;
  }

  /** @param {number} at */
  #short(at) {
    return this.#board.short(this.#board.dataStart + at);
  }

  /** @param {number} at */
  #long(at) {
    return this.#short(at) | (this.#short(at + 2) << 16);
  }
}

class Packed extends Level {
  start = null;
  #board;

  /** @param {string} table */
  constructor(table) {
    const board = new Board(table);
    super(board);
    this.#board = board;
  }

  /** A new pair of cats. */
  cats() {
    return new PackedCats(this.#board);
  }
}

export { Packed };
