// What the Play tab says of a game. Every number counts the cats' moves from the start.

import { count } from "dom";
import { lastMove } from "game";

const MOVE_NAMES = ["stay", "up", "down", "left", "right"];
const ARROWS = "·↑↓←→";

export function status(game) {
  const { now, playsMouse } = game;
  if (game.isCaught) return `${playsMouse ? "You lost" : "You won"}: caught on move ${now.moves}.`;
  if (now.left === null) return playsMouse ? "You can run for ever." : "Two cats cannot win here.";
  return playsMouse ? `You can last until move ${lastMove(now)}.` : `You can catch it on move ${lastMove(now)}.`;
}

export function remark(game) {
  const { history, now, playsMouse } = game;
  if (game.isCaught) return verdict(game);
  const before = lastMove(history.at(-2) ?? now);
  const after = lastMove(now);
  const prompt = playsMouse ? "Your move." : `Move cat ${game.active + 1}.`;
  if (game.hasGotAway) return `${playsMouse ? "You have" : "The mouse has"} got away, but play goes on. ${prompt}`;
  if (before === after || game.first) return prompt;
  if (before === Infinity) return `That lost your escape. ${prompt}`;
  if (after === Infinity) return `That let it escape. ${prompt}`;
  return `That threw away ${count(Math.abs(before - after), "move")}. ${prompt}`;
}

function verdict({ history, now, playsMouse }) {
  const best = lastMove(history[0]);
  if (best === lastMove(now)) return "A perfect game: nobody could do better.";
  if (best === Infinity) return "Not perfect: the mouse could have run for ever.";
  return playsMouse
    ? `Not perfect: a mouse can last until move ${best}.`
    : `Not perfect: it can be caught on move ${best}.`;
}

export const hint = (game) => `Best${game.playsMouse ? "" : ` for cat ${game.active + 1}`}: ${MOVE_NAMES[game.best]}.`;

/** The count, and the player's own moves as arrows. */
export function movesMade({ history, now }) {
  const turns = history.slice(1).map(({ made }) => made.map((value) => ARROWS[value]).join(""));
  return [`Cats' moves: ${now.moves}`, turns.join(" ")];
}
