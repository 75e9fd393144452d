// The Play tab.

import { animalSize } from "board";
import * as commentary from "commentary";
import { $, onChoice, press, write } from "dom";
import { Game } from "game";
import { DOWN, LEFT, MOUSE, RIGHT, STAY, UP, isSamePlace } from "level";
import { canUndoSwitch, remember, solved, undoSwitch } from "solving";
import { onUpdate, state, update } from "state";

const WATCHING_PAUSE = 300;
/** How far a finger must go, in pixels, for a tap to be a swipe. */
const LEAST_SWIPE = 18;

let watchTimer = null;

/** Does something to the game in its turn, unless another game has taken its place by then. */
function inTurn(action) {
  const { game } = state;
  game?.inTurn(async () => {
    const changes = state.game === game && (await action(game));
    if (state.game === game) update({ remark: "", showsHint: false, moves: game.moves, ...changes });
  });
}

export function move(value) {
  state.isWatching = false;
  inTurn(async (game) => (game.isCaught || (await game.move(value)) ? {} : { remark: "That way is blocked." }));
}

/** The active animal's place after each move value, or null. */
function targets(game) {
  const { places, steps } = solved().layout;
  const isBarred = (cell) => cell === null || (game.playsMouse && game.cells.slice(0, MOUSE).includes(cell));
  return steps[game.cells[game.active]].map((cell) => (isBarred(cell) ? null : places[cell]));
}

function directionOf([down, right]) {
  if (Math.abs(down) > Math.abs(right)) return down < 0 ? UP : DOWN;
  return right < 0 ? LEFT : RIGHT;
}

/** A swipe steps its own way. A tap on the animal stays, and any other steps onto a marked cell or toward it. */
export const gesture = {
  end({ point, pixels }) {
    if (!state.game) return;
    if (Math.hypot(...pixels) >= LEAST_SWIPE) return move(directionOf(pixels));
    const places = targets(state.game);
    const value = places.findIndex((place) => isSamePlace(place, point.map(Math.floor)));
    if (!places[STAY]) return;
    const offset = point.map((at, axis) => at - places[STAY][axis] - 0.5);
    if (Math.hypot(...offset) <= animalSize() / 2) move(STAY);
    else move(value >= 0 ? value : directionOf(offset));
  },
};

export function scene() {
  const { game, showsHint, level } = state;
  if (!game?.isReady) return { animals: level.animals };
  const animals = game.cells.map((cell) => solved().layout.places[cell]);
  const legal = game.isCaught ? [] : targets(game);
  return {
    animals,
    active: game.isCaught ? null : game.active,
    legal: legal.slice(1).filter(Boolean),
    hint: showsHint ? legal[game.best] : null,
    status: commentary.status(game),
    remark: showsHint ? commentary.hint(game) : commentary.remark(game),
  };
}

/** Stops at a capture, and at the moment that the mouse gets away. */
function watchOneTurn() {
  inTurn(async (game) => {
    const hadGotAway = game.hasGotAway;
    if (state.isWatching && !game.isCaught) await game.playBest();
    return { isWatching: state.isWatching && !game.isCaught && game.hasGotAway === hadGotAway };
  });
}

onUpdate(() => {
  if (state.start && !state.game) {
    state.game = new Game(state.start, state.playsMouse);
    inTurn(async (game) => {
      const isWhole = await game.open(state.moves);
      return { remark: isWhole ? state.remark : "The link has a move that cannot be made, so its game stops here." };
    });
  }
  const { game, isWatching, playsMouse } = state;
  if (isWatching !== (watchTimer !== null)) {
    clearInterval(watchTimer);
    watchTimer = isWatching ? setInterval(watchOneTurn, WATCHING_PAUSE) : null;
  }
  press("sides", playsMouse ? "mouse" : "cats");
  $("undo").disabled = !game?.moves && !canUndoSwitch();
  $("hint").disabled = $("watch").disabled = !game || game.isCaught;
  $("again").disabled = !game;
  write("watch", isWatching ? "Stop" : "Watch");
  const [made, arrows] = game ? commentary.movesMade(game) : ["", ""];
  write("made", made);
  write("arrows", arrows);
});

function restart(playsMouse) {
  if (state.moves || playsMouse !== state.playsMouse) remember({ isSwitch: true });
  update({ playsMouse, game: null, moves: "", isWatching: false, showsHint: false, remark: "" });
}

onChoice("pad", (value) => move(Number(value)));
onChoice("sides", (side) => {
  const playsMouse = side === "mouse";
  if (playsMouse !== state.playsMouse) restart(playsMouse);
});
$("again").onclick = () => restart(state.playsMouse);
$("hint").onclick = () => inTurn((game) => ({ showsHint: !game.isCaught }));
$("undo").onclick = () => {
  state.isWatching = false;
  if (state.game) inTurn((game) => (game.moves ? game.undo() : undoSwitch()));
  else undoSwitch();
};
$("watch").onclick = (event) => {
  // The second half of a double click would stop it again.
  if (event.detail <= 1) update({ isWatching: !state.isWatching });
};
