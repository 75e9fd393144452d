// Places as sprites give them, on an open grid of 3 by 4.

import assert from "node:assert/strict";

import { levels } from "./chase.mjs";

const [level] = levels;
assert.deepEqual(level.step(new Float32Array([1, 2]), [-0, 1]), [1, 3]);
assert.deepEqual(level.step([-0, 0], [0, 0]), [0, 0]);
for (const odd of [0.5, 0.25, -1, 4, 65536, 2 ** 64, Infinity, -Infinity, NaN, "1", null, undefined, [1]]) {
  for (const place of [[odd, 1], [1, odd], [1], [1, 1, 1], odd]) {
    assert.equal(level.step(place, [0, 0]), null);
    assert.equal(level.cats().moves(place, [0, 0], [2, 2]), null);
    assert.equal(level.cats().moves([0, 0], [0, 0], place), null);
    if (level.start) assert.equal(level.goHome([0, 0], place), null);
  }
}
for (const move of [[1, 1], [0, 2], [0.5, 0], [NaN, 0], [0], [0, 0, 0], 1, null]) {
  assert.equal(level.step([1, 1], move), null);
}

// A game may change the arrays that it is given.
const answers = () => [level.start ?? [], level.cats().moves([0, 0], [0, 0], [2, 2]), [level.step([0, 0], [1, 0])]];
const before = structuredClone(answers());
for (const pair of answers().flat()) pair?.fill(9);
assert.deepEqual(answers(), before);
console.log(1);
