// The Take away tab.

import { draw } from "board";
import { ask } from "engine";
import { $, count, page, say } from "page";

export const leave = () => {};
export const move = () => {};
export const touch = () => {};

function offer(link, name, text) {
  URL.revokeObjectURL(link.href);
  Object.assign(link, { href: URL.createObjectURL(new Blob([text])), download: name, hidden: false });
}

export function enter() {
  const { level, solved, tiles } = page;
  draw({ tiles, layout: solved?.layout, animals: level.animals });
  [$("download").hidden, $("bake").disabled] = [true, !solved];
  if (!solved) return;
  const [cat1, cat2, mouse] = level.animals;
  const options = {
    book: ` --book --start '${cat1} ${cat2} ${mouse}'`,
    "free-book": ` --book --start '${cat1} ${cat2}'`,
    packed: " --packed",
    mouse: " --side mouse",
    plain: "",
    distances: " --distances",
  }[$("kind").value];
  const board = `--map -${level.wrap ? " --wrap" : ""} --area ${cat1}`;
  $("command").textContent = `gridbake bake two-cats ${board}${options} --lang ${$("language").value} < level.txt`;
  offer($("save-map"), "level.txt", `${level.text}\n`);
  say("Bake this level for your own game.", "A book is the smallest, but its game must begin at this start.");
}

$("kind").onchange = $("language").onchange = enter;
$("bake").onclick = async () => {
  const [isRust, command] = [$("language").value === "rust", $("command").textContent];
  say("Baking…", "A large level can take a minute.");
  const { error, source, size, warnings } = await ask({ ask: "bake", kind: $("kind").value, isRust, at: page.solved.at });
  if (page.tab !== "bake" || command !== $("command").textContent) return;
  if (error) return say("That table cannot be baked.", error);
  say(`The table takes ${count(size, "byte")}.`, warnings.join(" "));
  offer($("download"), isRust ? "level.rs" : "level.h", source);
};
