// Plays out every position in the module, and exits non-zero on a wrong answer.
//   cargo build --release --target wasm32-unknown-unknown
//   node play.mjs target/wasm32-unknown-unknown/release/chase.wasm
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const module = new WebAssembly.Module(readFileSync(process.argv[2]));
assert.deepEqual(WebAssembly.Module.imports(module), []);
const game = new WebAssembly.Instance(module).exports;

for (const [board, longest] of [[0, 7], [1, 12]]) {
  const cells = [...Array(game.cells(board)).keys()];
  const positions = cells.flatMap((cat1) => cells.flatMap((cat2) =>
    cells.filter((mouse) => mouse !== cat1 && mouse !== cat2).map((mouse) => [cat1, cat2, mouse])));
  const lengths = positions.map((position) => game.play(board, ...position));
  assert.deepEqual(lengths, positions.map((position) => game.distance(board, ...position)));
  assert.equal(Math.max(...lengths), longest);
  console.log(`board ${board}: ${positions.length} chases, the longest ${longest} moves`);
}
// A game that animates each step makes these calls. Cell 1 is right of cell 0, and 4 is "right".
assert.equal(game.cat_moves(0, 0, 19, 1), 5 * 4 + 0);
assert.equal(game.step(0, 0, 4), 1);
assert.equal(game.mouse_move(0, 1, 4, 0), 0);
assert.equal(game.cat_moves(0, 0, 0, 20), -1);

let plan = "";
while (game.plan_char(3, plan.length) >= 0) plan += String.fromCharCode(game.plan_char(3, plan.length));
assert.equal(plan, "+-+-+-+\n| |   |\n+-+ + +\n| |   |\n+-+-+-+");
console.log(plan);

assert.equal(game.gamstick(5n, 1, 2n, 1, 4n), 0);
assert.equal(game.gamstick(10n ** 18n, 1, 1n, 2, 3n), 1);
console.log("gamstick: Miron, Slava");
