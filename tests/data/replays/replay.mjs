// Prints what chase.mjs answers to the file `calls`. tests/library/decoders.rs has the format.

import { readFileSync } from "node:fs";

import { levels } from "./chase.mjs";

const MOVES = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];
const NOWHERE = [-1, -1];

const numberOf = (move) => MOVES.map(String).indexOf(String(move));
const value = (moves) => (moves === null ? -1 : 5 * numberOf(moves[0]) + numberOf(moves[1]));

const answers = [];
let level;
let cats;
for (const line of readFileSync("calls", "utf8").trim().split("\n")) {
  const [call, ...numbers] = line.split(" ").map(Number);
  const [one, other, mouse] = [0, 2, 4].map((at) => numbers.slice(at, at + 2));
  if (call === 0) {
    level = levels[numbers[0]];
    cats = level.cats();
    answers.push(level.rows, level.cols, ...(level.start ?? [null, null, null]).map((place) => place ?? NOWHERE));
  } else if (call === 1) {
    answers.push(value(cats.moves(one, other, mouse)), Number(cats.isChasing));
  } else if (call === 2) {
    answers.push(value(level.goHome(one, other)));
  } else {
    answers.push(level.step(one, MOVES[numbers[2]]) ?? NOWHERE);
  }
}
console.log(answers.flat().join(" "));
