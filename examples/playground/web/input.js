// Turns keys and pointers into moves and gestures for the tab that is open.

import { pointOf } from "board";
import { $ } from "dom";
import * as draw from "draw";
import * as play from "play";
import { undo } from "solving";
import { state } from "state";

/** By move value. */
const MOVE_KEYS = [[" "], ["arrowup", "w"], ["arrowdown", "s"], ["arrowleft", "a"], ["arrowright", "d"]];
const BUTTON_KEYS = { u: "undo", h: "hint", n: "again" };
/** In pixels: a finger that moves less is still tapping. */
const LEAST_DRAG = 6;

const GESTURES = { play: play.gesture, draw: draw.gesture, bake: {} };

/** Arrows work the list of levels for someone who tabs to it. Once it has been opened and closed, they are for the board. */
let hasOpenedList = false;
const isClosedList = (target) => target === $("levels") && hasOpenedList;

/** In Play, Enter works a button, and so space is free to stay. */
const isForGame = ({ target }) => state.tab === "play" && (!target.closest("select") || isClosedList(target));

const isForCursor = ({ target }) => state.tab === "draw" && (target.matches("#board, body") || isClosedList(target));

function onKey(event) {
  const key = event.key.toLowerCase();
  const value = MOVE_KEYS.findIndex((keys) => keys.includes(key));
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (isForGame(event) && !hasModifier) {
    if (value >= 0) play.move(value);
    else if (Object.hasOwn(BUTTON_KEYS, key)) $(BUTTON_KEYS[key]).click();
    else return;
  } else if (state.tab === "draw" && (event.ctrlKey || event.metaKey) && key === "z" && !event.shiftKey) {
    if (event.target.matches("textarea, input[type=text]")) return;
    if (!held) undo();
  } else if (isForCursor(event) && !hasModifier && value >= 0) {
    $("board").focus();
    draw.move(value);
  } else {
    return;
  }
  event.preventDefault();
}

addEventListener("keydown", onKey);
addEventListener("keydown", ({ target, key, altKey }) => {
  if (target === $("levels") && (altKey || [" ", "Enter", "F4"].includes(key))) hasOpenedList = true;
});
$("levels").onpointerdown = () => (hasOpenedList = true);
$("levels").onblur = () => (hasOpenedList = false);
// Firefox presses a button when space comes up.
addEventListener("keyup", (event) => isForGame(event) && event.key === " " && event.preventDefault());

// A list that was worked by a pointer gives the keys back, or the next arrow would choose again.
let isUsingKeys = false;
addEventListener("keydown", () => (isUsingKeys = true));
addEventListener("pointerdown", () => (isUsingKeys = false));
addEventListener("change", ({ target }) => !isUsingKeys && target.matches("select") && target.blur());

/** The pointer that is down. Nothing happens until it moves or lifts, since it may be a scroll or a pinch. */
let held = null;

const pixelsFrom = (start, event) => [event.clientY - start.clientY, event.clientX - start.clientX];

function cancel() {
  held?.gesture.cancel?.();
  held = null;
}

$("board").onpointerdown = (event) => {
  if (!event.isPrimary || event.button !== 0 || event.ctrlKey) return cancel();
  // Leaving a field may resize the board, so that comes first. A press that leaves a list only closes it.
  const focused = document.activeElement;
  focused.blur();
  if (focused.matches("select")) return;
  $("board").setPointerCapture(event.pointerId);
  held = { gesture: GESTURES[state.tab], start: event, last: event, isDragged: false };
};
$("board").onpointermove = (event) => {
  if (event.pointerId !== held?.start.pointerId) return;
  held.isDragged ||= Math.hypot(...pixelsFrom(held.start, event)) >= LEAST_DRAG;
  if (!held.isDragged) return;
  // Both ends are measured now, in case the board has changed under the pointer.
  held.gesture.drag?.(pointOf(held.last), pointOf(event));
  held.last = event;
};
$("board").onpointerup = (event) => {
  if (event.pointerId !== held?.start.pointerId) return;
  const { gesture, start, last } = held;
  held = null;
  gesture.end?.({ point: pointOf(last), pixels: pixelsFrom(start, event) });
};
$("board").onpointercancel = $("board").oncontextmenu = cancel;
