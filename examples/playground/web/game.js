// One chase: whose turn it is, what was thrown away, and how to go back. The engine knows the rules.

import { ask } from "engine";

export class Game {
  /** The turns at which the player was to move, the present one last. */
  history = [];
  /** Cat 1's move, while the player has still to give cat 2's. */
  firstMove = null;

  static async start(at, playsMouse) {
    const game = Object.assign(new Game(), { playsMouse });
    const first = await look({ at, isMouseTurn: false, moves: 0 });
    game.history.push(playsMouse ? await advance(first, first.best) : first);
    return game;
  }

  get now() {
    return this.history.at(-1);
  }

  get isOver() {
    return this.now.left === 0;
  }

  /** The index of the animal whose move is wanted. */
  get active() {
    return this.playsMouse ? 2 : Number(this.firstMove !== null);
  }

  /** Takes the active animal's move, and tells whether it was legal. */
  async move(value) {
    if (this.playsMouse) return this.play([value]);
    if (this.firstMove !== null) return this.play([this.firstMove, value]);
    const { at } = await ask({ ask: "step", at: this.now.at, moves: [value, 0] });
    if (!at) return false;
    if (at[0] === at[2]) return this.play([value, 0]);
    [this.firstMove, this.firstTarget] = [value, at[0]];
    return true;
  }

  /** Plays a whole turn of the player's side, and the perfect reply. */
  async play(moves) {
    const [before, played] = [this.now, await advance(this.now, moves)];
    if (!played) return false;
    const length = ({ left, moves }) => (left === null ? Infinity : left + moves);
    const lost = length(before) === length(played) ? 0 : Math.abs(length(before) - length(played));
    this.history.push({ ...(played.left === 0 ? played : await advance(played, played.best)), lost });
    this.firstMove = null;
    return true;
  }

  undo() {
    if (this.firstMove === null && this.history.length > 1) this.history.pop();
    this.firstMove = null;
  }
}

async function look(turn) {
  return { ...turn, ...(await ask({ ask: "look", at: turn.at, isMouseTurn: turn.isMouseTurn })) };
}

async function advance(turn, moves) {
  const { at } = await ask({ ask: "step", at: turn.at, moves });
  return at && look({ at, isMouseTurn: !turn.isMouseTurn, moves: turn.moves + Number(!turn.isMouseTurn) });
}
