// The Play tab.

import { draw } from "board";
import { Game } from "game";
import { $, count, page, say } from "page";

const MOVE_NAMES = ["stay", "up", "down", "left", "right"];
const WATCHING_PAUSE = 260;

let game;
let isWatching = false;
/** Inputs take turns, so that quick keys are all played, and in order. */
let queue = Promise.resolve();

function inTurn(action) {
  const own = game;
  queue = queue.then(() => own && own === game && action());
}

export function leave() {
  [game, isWatching, queue] = [null, false, Promise.resolve()];
}

export async function enter() {
  leave();
  if (!page.solved) return;
  game = await Game.start(page.solved.at, $("side-mouse").checked);
  show();
}

function show(remark = "", marked = []) {
  if (!game || page.tab !== "play") return;
  const { at, left, moves, lost } = game.now;
  const { layout, tiles } = page.solved;
  const ids = game.firstMove === null ? at : [game.firstTarget, at[1], at[2]];
  draw({ tiles, layout, marked, animals: ids.map((id) => layout.places[id]), active: game.isOver ? null : game.active });
  const escape = game.playsMouse ? "You can run for ever." : "The mouse can run for ever.";
  const goal = game.playsMouse ? `You can last ${count(left, "more move")}.` : `Catch it in ${left}.`;
  const loss = lost === Infinity ? (game.playsMouse ? "That lost your escape." : "That let it escape.") : `That threw away ${count(lost, "move")}.`;
  const prompt = game.playsMouse ? "Your move." : `Move cat ${game.active + 1}.`;
  const status = game.isOver ? `Caught in ${count(moves, "move")}.` : left === null ? escape : goal;
  say(status, remark || (lost && game.firstMove === null ? loss : game.isOver ? "Undo, or start again." : prompt));
  $("undo").disabled = game.history.length === 1 && game.firstMove === null;
  $("hint").disabled = game.isOver;
  $("watch").textContent = isWatching ? "Stop" : "Watch";
}

export function move(value) {
  isWatching = false;
  inTurn(async () => game.isOver || show((await game.move(value)) ? "" : "That way is blocked."));
}

export function touch(place, isPress) {
  if (!game || !isPress) return;
  const { places, steps } = page.solved.layout;
  const value = steps[game.now.at[game.active]].findIndex((id) => id !== null && `${places[id]}` === `${place}`);
  if (value >= 0) move(value);
}

function hint() {
  if (game.isOver) return;
  game.firstMove = null;
  const { at, best } = game.now;
  const { places, steps } = page.solved.layout;
  const targets = best.map((value, index) => places[steps[at[game.playsMouse ? 2 : index]][value]]);
  const [first, second] = best.map((value) => MOVE_NAMES[value]);
  show(game.playsMouse ? `Best: ${first}.` : `Best: cat 1 ${first}, cat 2 ${second}.`, targets);
}

async function watchOn() {
  if (isWatching && !game.isOver) {
    await game.play(game.now.best);
    setTimeout(inTurn, WATCHING_PAUSE, watchOn);
  }
  isWatching &&= !game?.isOver;
  show();
}

const ACTIONS = {
  undo() {
    isWatching = false;
    game.undo();
    show();
  },
  hint,
  watch() {
    isWatching = !isWatching;
    return watchOn();
  },
};

for (const [id, action] of Object.entries(ACTIONS)) $(id).onclick = () => inTurn(action);
for (const button of $("pad").children) button.onclick = () => move(Number(button.value));
$("again").onclick = $("side-mouse").onchange = $("side-cats").onchange = () => {
  // There the arrow keys and space play, instead of working the control again.
  $("board").focus();
  enter();
};
