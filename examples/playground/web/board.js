// Draws the board. Each colour has a shape or a number that says the same.

const board = document.getElementById("board");
const SIDES = ["", "above", "below", "left", "right"];
const ANIMALS = [["cat", "1"], ["cat", "2"], ["mouse", "m"]];

function element(className, text = "") {
  return Object.assign(document.createElement("div"), { className, textContent: text });
}

/**
 * `tiles` has the walls. The rest is optional: the solved `layout`, the animals' places, `heat` by
 * cell id, the index of the `active` animal, `marked` places, and the `cursor`.
 */
export function draw({ tiles, layout, animals = [], heat, active, marked = [], cursor }) {
  const cols = Math.max(...tiles.map((row) => row.length));
  const cells = tiles.map((marks, row) =>
    Array.from({ length: cols }, (_, col) => {
      const cell = element(marks[col] !== "." ? "wall" : layout ? "floor apart" : "floor");
      Object.assign(cell.dataset, { row, col });
      return cell;
    }),
  );
  const at = ([row, col]) => cells[row]?.[col];
  const hottest = Math.max(1, ...(heat ?? []));
  layout?.places.forEach((place, id) => {
    const cell = at(place);
    cell.classList.remove("apart");
    const [row, col] = place;
    [null, [row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]].forEach((next, move) => {
      if (next && layout.steps[id][move] === null && tiles[next[0]]?.[next[1]] === ".") cell.classList.add(SIDES[move]);
    });
    if (heat && heat[id] !== 0) {
      cell.classList.add(heat[id] === null ? "escape" : "heat");
      cell.style.setProperty("--heat", `${(100 * heat[id]) / hottest}%`);
      cell.textContent = heat[id] ?? "∞";
    }
  });
  animals.forEach((place, index) => {
    const [kind, label] = ANIMALS[index];
    const others = [...(at(place)?.children ?? [])].map((other) => other.textContent).join("");
    const isCaught = kind === "mouse" && others !== "";
    const token = element(`animal ${isCaught ? "caught" : kind}`, isCaught ? "✕" : others + label);
    token.classList.toggle("active", index === active);
    at(place)?.replaceChildren(token);
  });
  for (const place of marked) at(place)?.classList.add("marked");
  if (cursor) at(cursor)?.classList.add("cursor");
  board.style.setProperty("--rows", tiles.length);
  board.style.setProperty("--cols", cols);
  board.replaceChildren(...cells.flat());
}

/** Calls `touch` with a place for a press, and again for each new cell that a drag enters. */
export function onTouch(touch) {
  let last;
  const report = (event, isPress) => {
    const box = board.getBoundingClientRect();
    const side = (name, share) => Math.floor(share * board.style.getPropertyValue(name));
    const shares = [(event.clientY - box.top) / box.height, (event.clientX - box.left) / box.width];
    const place = [side("--rows", shares[0]), side("--cols", shares[1])];
    if (shares.every((share) => share >= 0 && share < 1) && (isPress || `${place}` !== last)) touch(place, isPress);
    last = `${place}`;
  };
  board.addEventListener("pointerdown", (event) => {
    board.setPointerCapture(event.pointerId);
    report(event, true);
  });
  board.addEventListener("pointermove", (event) => event.buttons === 1 && report(event, false));
}
