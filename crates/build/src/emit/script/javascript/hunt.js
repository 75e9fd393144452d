import { Board, Level, MOVES, NO_CELL, copy, movesOf } from "./board.js";
/** @import { Given, Pair } from "./board.js" */

const [STAY, UP, DOWN, LEFT, RIGHT] = MOVES.keys();
const BACK = [STAY, DOWN, UP, RIGHT, LEFT];
/** A position's byte is the XOR of so many, which lie within a window of the table. */
const PROBES = 7;
const WINDOW = 128;
const MOST_BEHIND = 8;
const POUNCE_TURNS = 6;

/** @type {(cat1: number, cat2: number, mouse: number) => number} */
const keyOf = (cat1, cat2, mouse) => (Math.min(cat1, cat2) << 20) | (Math.max(cat1, cat2) << 10) | mouse;

/** @type {(bits: number) => number} */
const mixed = (bits) => Math.imul(bits ^ (bits >>> 16), 0x9e3779b1);

/** The cats' ways home, and their best moves in any game that begins there. */
class Book {
  /** @param {Board} board */
  constructor(board) {
    const at = board.dataStart + Math.ceil(board.places.length / 2) + 2;
    this.board = board;
    this.start = board.shorts(at, 3);
    /** On a level that is its own mirror image, a cell's image is its row's sum less the cell. */
    this.rowSums = board.shorts(at + 6, board.file[board.file.length - 1] ? board.rows : 0);
    this.moves = board.file.subarray(at + 6 + 2 * this.rowSums.length, -1);
  }

  /** @param {number} cat @param {number} cell */
  wayHome(cat, cell) {
    const ways = this.board.file[this.board.dataStart + (cell >> 1)];
    const move = 1 + ((ways >> ((cell % 2) * 4 + cat * 2)) & 3);
    return cell === this.start[cat] || this.board.exits[cell][move] === NO_CELL ? STAY : move;
  }

  /**
   * The table corrects each cat's first guess, which is never wrong next to the mouse.
   * @param {number} cat1 @param {number} cat2 @param {number} mouse
   */
  bestMoves(cat1, cat2, mouse) {
    if (this.canTake(cat1, mouse) || this.canTake(cat2, mouse)) return this.firstGuesses(cat1, cat2, mouse);
    const key = keyOf(cat1, cat2, mouse);
    const imageKey = keyOf(this.image(cat1), this.image(cat2), this.image(mouse));
    const isFlipped = imageKey < key;
    const isSwapped = isFlipped ? this.image(cat1) > this.image(cat2) : cat1 > cat2;
    const byte = this.byteOf(isFlipped ? imageKey : key);
    // Bit 0 says that a guess is wrong. If the low cat's is right, that is the high cat's.
    const low = byte & 1 ? byte >> 1 : 0;
    const high = (low >> 3) | (byte & ~low & 1);
    return [
      this.rankedMove(cat1, mouse, isSwapped ? high : low, isFlipped),
      this.rankedMove(cat2, mouse, isSwapped ? low : high, isFlipped),
    ];
  }

  /** @param {number} cat1 @param {number} cat2 @param {number} mouse */
  firstGuesses(cat1, cat2, mouse) {
    return [cat1, cat2].map((cat) => this.captureOr(this.rankedMove(cat, mouse, 0, false), cat, mouse));
  }

  /** @param {number} cat @param {number} mouse */
  canTake(cat, mouse) {
    return this.board.exits[cat].includes(mouse);
  }

  /** @param {number} move @param {number} cat @param {number} mouse */
  captureOr(move, cat, mouse) {
    return this.canTake(cat, mouse) ? this.board.exits[cat].indexOf(mouse) : move;
  }

  /** @param {number} cell */
  image(cell) {
    return this.rowSums.length > 0 ? this.rowSums[this.board.places[cell][0]] - cell : cell;
  }

  /** @param {number} key */
  byteOf(key) {
    let bits = mixed(mixed(key));
    const window = Math.floor(((bits >>> 16) * (this.moves.length - WINDOW + 1)) / 0x10000);
    const rotation = bits & 7;
    let byte = 0;
    for (let probe = 0; probe < PROBES; probe++) {
      bits = mixed(bits);
      byte ^= this.moves[window + ((bits >>> 24) % WINDOW)];
    }
    return (((byte << 8) | byte) >> rotation) & 0xff;
  }

  /**
   * A cat ranks its steps from the straightest toward the mouse, and its code picks one.
   * @param {number} cat @param {number} mouse @param {number} code @param {boolean} isFlipped
   */
  rankedMove(cat, mouse, code, isFlipped) {
    const { places, exits } = this.board;
    const down = places[mouse][0] - places[cat][0];
    const right = places[mouse][1] - places[cat][1];
    const vertical = down >= 0 ? DOWN : UP;
    // In the mouse's column, right counts as toward it, or left in a mirror image.
    const sideways = right >= Number(isFlipped) ? RIGHT : LEFT;
    const first = Math.abs(down) > Math.abs(right) ? vertical : sideways;
    const second = first === vertical ? sideways : vertical;
    const steps = [first, second, BACK[second], BACK[first]].filter((move) => exits[cat][move] !== NO_CELL);
    const rank = code & 1 ? 1 + ((code >> 1) & 3) : 0;
    return steps[rank === 3 && steps.length < 4 ? 1 : rank] ?? STAY;
  }
}

/** A game that never leaves the book. Its cats chase a shadow, which follows the mouse's path. */
class Trail {
  /** @param {Book} book @param {number} cat1 @param {number} cat2 @param {number} mouse */
  constructor(book, cat1, cat2, mouse) {
    this.book = book;
    this.cat1 = cat1;
    this.cat2 = cat2;
    this.shadow = mouse;
    this.mouse = mouse;
    /** @type {number[]} */
    this.path = [];
    this.pounces = 0;
  }

  /**
   * The moves that keep the real cats in this game, or null if they have lost it.
   * @param {number} cat1 @param {number} cat2 @param {number} mouse
   */
  follow(cat1, cat2, mouse) {
    const { exits } = this.book.board;
    if (!this.see(mouse)) return null;
    if (cat1 !== this.cat1 || cat2 !== this.cat2) {
      const moves = [exits[cat1].indexOf(this.cat1), exits[cat2].indexOf(this.cat2)];
      return moves.includes(-1) ? null : moves;
    }
    const moves = this.nextTurn();
    if (moves) {
      this.cat1 = exits[cat1][moves[0]];
      this.cat2 = exits[cat2][moves[1]];
    }
    return moves;
  }

  /** Notes the mouse's two moves since the last call, either of which may be a stay. @param {number} mouse */
  see(mouse) {
    const before = this.book.board.exits[this.mouse];
    const after = this.book.board.exits[mouse];
    const move = before.findIndex((cell) => cell !== NO_CELL && after.includes(cell));
    this.mouse = mouse;
    return move >= 0 && this.push(move) && this.push(BACK[after.indexOf(before[move])]);
  }

  /** @param {number} move */
  push(move) {
    if (this.path.at(-1) === BACK[move]) this.path.pop();
    else if (move !== STAY) this.path.push(move);
    return this.path.length <= MOST_BEHIND;
  }

  nextTurn() {
    const { book, cat1, cat2 } = this;
    // Once they have caught only the shadow, they go for the mouse itself for a while.
    if (this.pounces > 0 || this.shadow === cat1 || this.shadow === cat2) {
      this.pounces++;
      this.path = [];
      return this.pounces > POUNCE_TURNS ? null : book.firstGuesses(cat1, cat2, this.mouse);
    }
    const next = book.board.exits[this.shadow][this.path[0] ?? STAY];
    if (next !== cat1 && next !== cat2) {
      this.shadow = next;
      this.path.shift();
    }
    return book.bestMoves(cat1, cat2, this.shadow);
  }
}

class HuntingCats {
  isChasing = false;
  #book;
  /** @type {Trail | null} */
  #trail = null;

  /** @param {Book} book */
  constructor(book) {
    this.#book = book;
  }

  /**
   * Both moves, or null if the mouse is caught or a place is not on the board.
   * @param {Given} cat1 @param {Given} cat2 @param {Given} mouse
   */
  moves(cat1, cat2, mouse) {
    this.isChasing = false;
    const cells = this.#book.board.position(cat1, cat2, mouse);
    return cells && movesOf(this.#choose(cells[0], cells[1], cells[2]));
  }

  /** @param {number} cat1 @param {number} cat2 @param {number} mouse */
  #choose(cat1, cat2, mouse) {
    const book = this.#book;
    if (cat1 === book.start[0] && cat2 === book.start[1]) this.#trail = new Trail(book, cat1, cat2, mouse);
    const moves = this.#trail?.follow(cat1, cat2, mouse);
    if (moves) {
      this.isChasing = true;
      return [book.captureOr(moves[0], cat1, mouse), book.captureOr(moves[1], cat2, mouse)];
    }
    this.#trail = null;
    // If the other cat went home, the two could run in file for ever.
    if (book.canTake(cat1, mouse) || book.canTake(cat2, mouse)) return book.firstGuesses(cat1, cat2, mouse);
    return [book.wayHome(0, cat1), book.wayHome(1, cat2)];
  }
}

class Hunt extends Level {
  #book;

  /** @param {string} table */
  constructor(table) {
    const board = new Board(table);
    super(board);
    this.#book = new Book(board);
  }

  /** Each cat's home, and the mouse's place or null. @returns {[Pair, Pair, Pair | null]} */
  get start() {
    const { places } = this.#book.board;
    const [cat1, cat2, mouse] = this.#book.start;
    return [copy(places[cat1]), copy(places[cat2]), mouse === NO_CELL ? null : copy(places[mouse])];
  }

  /** A new pair of cats, with an empty trail. */
  cats() {
    return new HuntingCats(this.#book);
  }

  /** A step on each cat's way home, or null if a place is not on the board. @param {Given} cat1 @param {Given} cat2 */
  goHome(cat1, cat2) {
    const cells = [cat1, cat2].map((place) => this.#book.board.cell(place));
    return cells.includes(NO_CELL) ? null : movesOf(cells.map((cell, cat) => this.#book.wayHome(cat, cell)));
  }
}

export { Hunt };
