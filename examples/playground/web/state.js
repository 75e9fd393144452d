// All that the page knows. Everything on screen is drawn from this, by `update`.

export const state = {
  tab: "play",
  /** See level.js. It is replaced, never changed. */
  level: null,
  /** The levels before it, for Undo. */
  past: [],
  /** While the level's walls are being solved: their `key`, and the `percent` that is done. */
  solving: null,
  /** The engine's answer for some walls, or its `error`, with their `key`. */
  solved: null,
  /** What perfect play makes of the level's start, once it can be played. */
  start: null,
  /** A word on what has just happened. The next action clears it. */
  remark: "",

  playsMouse: true,
  game: null,
  showsHint: false,
  isWatching: false,

  tool: "wall",
  cursor: [0, 0],
  /** During a stroke: whether it builds walls or removes them. */
  stroke: null,
  /** The map that was opened or pasted: its `name`, `bytes` and `layers`, and a `note` or an `error`. */
  file: null,

  kind: "hunt",
  language: "c",
  /** The bake in hand, with its `percent`. */
  baking: null,
  /** The last that ended: its `recipe`, and the engine's reply. */
  table: null,
};

const views = [];

export const onUpdate = (view) => views.push(view);

export function update(changes = {}) {
  Object.assign(state, changes);
  for (const view of views) view();
}
