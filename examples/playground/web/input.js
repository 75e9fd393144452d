// Turns keys and pointers into moves and gestures for the tab that is open.

import { pointOf } from "board";
import { $ } from "dom";
import * as draw from "draw";
import * as play from "play";
import { state } from "state";

/** By move value. */
const MOVE_KEYS = [[" "], ["arrowup", "w"], ["arrowdown", "s"], ["arrowleft", "a"], ["arrowright", "d"]];
const BUTTON_KEYS = { u: "undo", h: "hint", n: "again" };
/** In pixels: a finger that moves less is still tapping. */
const LEAST_DRAG = 6;

const gesture = () => ({ play, draw })[state.tab]?.gesture ?? {};

/** In Play, Enter works a control, and so space is free to stay. */
function onKey(event) {
  const key = event.key.toLowerCase();
  const value = MOVE_KEYS.findIndex((keys) => keys.includes(key));
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (state.tab === "play" && !hasModifier) {
    if (value >= 0) play.move(value);
    else if (Object.hasOwn(BUTTON_KEYS, key)) $(BUTTON_KEYS[key]).click();
    else return;
  } else if (state.tab === "draw" && (event.ctrlKey || event.metaKey) && key === "z" && !event.shiftKey) {
    if (event.target.matches("textarea, input[type=text]")) return;
    draw.undo();
  } else if (state.tab === "draw" && !hasModifier && value >= 0 && event.target.matches("#board, body")) {
    $("board").focus();
    draw.move(value);
  } else {
    return;
  }
  event.preventDefault();
}

addEventListener("keydown", onKey);
// Firefox presses a button when space comes up.
addEventListener("keyup", (event) => state.tab === "play" && event.key === " " && event.preventDefault());

/** The pointer that is down. Nothing happens until it moves or lifts, since it may be a scroll or a pinch. */
let held = null;

const pixelsFrom = (start, event) => [event.clientY - start.clientY, event.clientX - start.clientX];

function cancel() {
  if (held) gesture().cancel?.();
  held = null;
}

$("board").onpointerdown = (event) => {
  if (!event.isPrimary || event.button !== 0 || event.ctrlKey) return cancel();
  $("board").setPointerCapture(event.pointerId);
  held = { start: event, point: pointOf(event), isDragged: false };
};
$("board").onpointermove = (event) => {
  if (event.pointerId !== held?.start.pointerId) return;
  held.isDragged ||= Math.hypot(...pixelsFrom(held.start, event)) >= LEAST_DRAG;
  if (!held.isDragged) return;
  gesture().drag?.(held.point, pointOf(event));
  held.point = pointOf(event);
};
$("board").onpointerup = (event) => {
  if (event.pointerId !== held?.start.pointerId) return;
  const { start, point } = held;
  held = null;
  gesture().end?.({ point, pixels: pixelsFrom(start, event) });
};
$("board").onpointercancel = $("board").oncontextmenu = cancel;
