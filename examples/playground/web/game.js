// One chase: whose turn it is, how it ended, and how to go back. The engine knows the rules.

import { MOUSE } from "level";
import { engine } from "solving";

/** The move on which perfect play from this turn ends. Only the cats' moves are counted. */
export const lastMove = ({ left, moves }) => (left === null ? Infinity : moves + left);

export class Game {
  /** The turns at which the player was to move, the present one last. */
  history = [];
  /** Cat 1's move and where it leads, while the player has still to give cat 2's. */
  first = null;
  #queue = Promise.resolve();

  constructor(start, playsMouse) {
    this.playsMouse = playsMouse;
    this.history.push({ ...start, isMouseTurn: false, moves: 0 });
  }

  /** Inputs take turns, so that quick keys are all played, and in order. */
  inTurn(action) {
    this.#queue = this.#queue.then(action);
  }

  /** Replays the player's `moves`, and tells whether all were legal. The cats have the first move. */
  async open(moves) {
    if (this.playsMouse) this.history = [await advance(this.now, this.now.best)];
    for (const turn of moves.match(this.playsMouse ? /[^]/g : /[^]{1,2}/g) ?? []) {
      if (this.isCaught || !/^[0-4]+$/.test(turn)) return false;
      const values = Array.from(turn, Number);
      const isLegal = await (values.length === 2 ? this.#play(values) : this.move(values[0]));
      if (!isLegal) return false;
    }
    return true;
  }

  /** The player's move values so far, as digits. */
  get moves() {
    return [...this.history.flatMap(({ made = [] }) => made), this.first?.value].join("");
  }

  get now() {
    return this.history.at(-1);
  }

  get isReady() {
    return this.now.isMouseTurn === this.playsMouse || this.isCaught;
  }

  get isCaught() {
    return this.now.left === 0;
  }

  /** A mouse that can run for ever has got away once the game has repeated itself. */
  get hasGotAway() {
    const escapes = this.history.filter(({ left }) => left === null).map(({ at }) => `${at}`);
    return this.now.left === null && new Set(escapes).size < escapes.length;
  }

  /** The index of the animal whose move is wanted. */
  get active() {
    return this.playsMouse ? MOUSE : Number(this.first !== null);
  }

  /** The animals' cells, with cat 1's move if it has been given. */
  get cells() {
    return this.first ? this.now.at.with(0, this.first.cell) : this.now.at;
  }

  /** The active animal's best move. */
  get best() {
    return this.first ? this.now.bestSecond[this.first.value] : this.now.best[0];
  }

  /** Takes the active animal's move, and tells whether it was legal. */
  async move(value) {
    if (this.playsMouse) return this.#play([value]);
    if (this.first) return this.#play([this.first.value, value]);
    const { at } = await engine.ask({ ask: "step", at: this.now.at, moves: [value, 0] });
    if (!at) return false;
    if (at[0] === at[MOUSE]) return this.#play([value, 0]);
    this.first = { value, cell: at[0] };
    return true;
  }

  /** Makes the best moves for what is left of the turn. */
  playBest() {
    return this.#play(this.first ? [this.first.value, this.best] : this.now.best);
  }

  undo() {
    if (!this.first && this.history.length > 1) this.history.pop();
    this.first = null;
  }

  /** Plays a whole turn of the player's side, and the perfect reply. */
  async #play(moves) {
    const played = await advance(this.now, moves);
    if (!played) return false;
    const replied = played.left === 0 ? played : await advance(played, played.best);
    this.history.push({ ...replied, made: moves });
    this.first = null;
    return true;
  }
}

async function advance(turn, moves) {
  const { at } = await engine.ask({ ask: "step", at: turn.at, moves });
  if (!at) return null;
  const isMouseTurn = !turn.isMouseTurn;
  const seen = await engine.ask({ ask: "look", at, isMouseTurn });
  return { ...seen, at, isMouseTurn, moves: turn.moves + Number(isMouseTurn) };
}
