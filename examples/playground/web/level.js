// A level as the page keeps it: a map's text, whether it wraps, and the animals' places.

export const MAX_SIDE = 64;

const grid = (rows, cols) => Array(rows).fill(".".repeat(cols)).join("\n");

export const PRESETS = {
  yard: { text: ".......\n.##.#..\n.......\n..#.##.\n.......", wrap: false, animals: [[0, 0], [4, 0], [2, 5]] },
  grid: { text: grid(4, 5), wrap: false, animals: [[0, 0], [3, 0], [1, 4]] },
  torus: { text: grid(5, 5), wrap: true, animals: [[0, 0], [0, 1], [2, 3]] },
  maze: {
    text: document.getElementById("maze").textContent.trim(),
    wrap: true,
    animals: [[1, 14], [1, 16], [13, 15]],
  },
};

/** Whether it is tiles of # and . alone, which can be edited. A maze with thin walls is not. */
export const isDrawn = (level) => /^[#.\n]+$/.test(level.text);

export const tilesOf = (level) => level.text.split("\n").map((row) => [...row]);

export const withTiles = (level, tiles) => ({ ...level, text: tiles.map((row) => row.join("")).join("\n") });

export function resized(level, rows, cols) {
  const tiles = tilesOf(level);
  const row = (at) => Array.from({ length: cols }, (_, col) => tiles[at]?.[col] ?? ".");
  return withTiles(level, Array.from({ length: rows }, (_, at) => row(at)));
}

/** A level from what the reader made of a text: as tiles, unless a wall stands between two cells. */
export function fromReading(text, wrap, { rows, cols, places, steps }) {
  const tiles = Array.from({ length: rows }, () => Array(cols).fill("#"));
  for (const [row, col] of places) tiles[row][col] = ".";
  const isBarred = (id, move, row, col) => steps[id][move] === null && tiles[row]?.[col] === ".";
  const hasThinWalls = places.some(([row, col], id) => isBarred(id, 2, row + 1, col) || isBarred(id, 4, row, col + 1));
  const level = { text, wrap, animals: [] };
  return hasThinWalls ? level : withTiles(level, tiles);
}

export function saveInAddress({ text, wrap, animals }) {
  const map = isDrawn({ text }) ? text.replaceAll("#", "x").replaceAll("\n", "_") : text;
  history.replaceState(null, "", `#${new URLSearchParams({ map, wrap: Number(wrap), at: animals.flat().join(".") })}`);
}

export function fromAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const map = fields.get("map");
  if (!map) return null;
  const text = /^[x._]+$/.test(map) ? map.replaceAll("x", "#").replaceAll("_", "\n") : map;
  const numbers = (fields.get("at") ?? "").match(/\d{1,4}/g)?.map(Number) ?? [];
  const animals = numbers.length === 6 ? [0, 2, 4].map((at) => numbers.slice(at, at + 2)) : [];
  return { text, wrap: fields.get("wrap") === "1", animals };
}
