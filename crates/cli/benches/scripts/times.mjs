// Times the modules hunt.mjs and packed.mjs. Each time is the best of a few runs.

import { readFileSync, writeFileSync } from "node:fs";

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const CALLS = 50_000;
const RUNS = 7;

const load = async (name) => (await import(`./${name}.mjs`)).levels[0];
const hunt = await load("hunt");
const idOf = (place) => place[0] * hunt.cols + place[1];
const all = Array.from({ length: hunt.rows * hunt.cols }, (_, id) => [Math.floor(id / hunt.cols), id % hunt.cols]);
const around = all.map((place) => STEPS.map((step) => hunt.step(place, step)).filter(Boolean).map(idOf));

let seed = 1;
const choose = (items) => items[(seed = (seed * 48271) % 0x7fffffff) % items.length];

/** The calls of seeded games from home, against a mouse that wanders. */
function record() {
  const cats = hunt.cats();
  const calls = [];
  while (calls.length < CALLS) {
    let [cat1, cat2] = hunt.start;
    let mouse = choose(all);
    for (let moves; (moves = cats.moves(cat1, cat2, mouse)); ) {
      calls.push([cat1, cat2, mouse]);
      [cat1, cat2] = [hunt.step(cat1, moves[0]), hunt.step(cat2, moves[1])];
      if (![idOf(cat1), idOf(cat2)].includes(idOf(mouse))) mouse = all[choose(around[idOf(mouse)])];
    }
  }
  return calls.slice(0, CALLS);
}

const toward = new Int32Array(all.length);
const queue = new Int32Array(all.length);

/** What a game would do instead: one breadth-first search, which stops at the second cat. */
function shortestSteps(cat1, cat2, mouse) {
  const [one, other] = [idOf(cat1), idOf(cat2)];
  toward.fill(-1);
  toward[idOf(mouse)] = queue[0] = idOf(mouse);
  for (let head = 0, tail = 1; toward[one] < 0 || toward[other] < 0; head++) {
    for (const next of around[queue[head]]) {
      if (toward[next] >= 0) continue;
      toward[next] = queue[head];
      queue[tail++] = next;
    }
  }
  return [all[toward[one]], all[toward[other]]];
}

async function report(name, ours, baseline, unit, scale) {
  const best = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    for (const [side, work] of [ours, baseline].entries()) {
      const started = performance.now();
      await work(run);
      best[side] = Math.min(best[side], scale * (performance.now() - started));
    }
  }
  const times = best.map((time) => `${time.toFixed(2).padStart(9)} ${unit}`).join("");
  console.log(`${`Node.js: ${name}`.padEnd(52)}${times}   ${(best[1] / best[0]).toFixed(2)}x as fast`);
}

const calls = record();
const askAll = (ask) => () => calls.reduce((sum, call) => sum + ask(call[0], call[1], call[2])[0][0], 0);
for (const kind of ["hunt", "packed"]) {
  const cats = (await load(kind)).cats();
  await report(`a move of ${kind}.mjs, or a search`, askAll(cats.moves.bind(cats)), askAll(shortestSteps), "µs", 1e3 / CALLS);
}

const table = readFileSync("packed.mjs", "utf8").split("`").at(-2);
writeFileSync("bare.mjs", `export const table = Buffer.from(\`${table}\`, "base64");`);
const importAnew = (name) => (run) => import(`./${name}.mjs?${run}`);
await report("importing packed.mjs, or only its bytes", importAnew("packed"), importAnew("bare"), "ms", 1);
