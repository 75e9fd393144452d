// All that the page knows. Everything on screen is drawn from this, by `update`.

export const state = {
  tab: "play",
  /** See level.js. It is replaced, never changed. */
  level: null,
  /** For Undo: the levels and games `before` it. See solving.js. */
  past: [],
  /** While the level's walls are being solved: their `key`, and the `percent` that is done. */
  solving: null,
  /** The engine's answer or its `error`, with the walls' `key` and the `anchors` that chose the area. */
  solved: null,
  /** What perfect play makes of the level's start, once it can be played. */
  start: null,
  /** A word on what has just happened. The next action clears it. */
  remark: "",

  playsMouse: true,
  /** The player's move values so far, as digits. A new game replays them. */
  moves: "",
  game: null,
  showsHint: false,
  isWatching: false,

  tool: "wall",
  cursor: [0, 0],
  /** During a stroke: whether it `builds` walls or removes them, and the level `before` it. */
  stroke: null,
  /** A source that is being read, or has an `error`. See load.js. */
  draft: null,

  kind: "hunt",
  language: "c",
  /** The bake in hand, with its `recipe` and `percent`. */
  baking: null,
  /** The last that succeeded, and the last that failed. Each is a `recipe`, and the engine's reply. */
  table: null,
  failure: null,
};

const views = [];

export const onUpdate = (view) => views.push(view);

export function update(changes = {}) {
  Object.assign(state, changes);
  for (const view of views) view();
}
