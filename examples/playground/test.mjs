// Drives playground.html in Chromium: `node test.mjs GRIDBAKE [PART_OF_A_NAME]`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { agreement } from "./test/agreement.mjs";
import { input } from "./test/input.mjs";
import { looks } from "./test/looks.mjs";
import { state } from "./test/state.mjs";
import { Visit, launch } from "./test/visit.mjs";
import { work } from "./test/work.mjs";

const wanted = process.argv[3] ?? "";
const browser = await launch();

for (const [name, steps] of Object.entries({ ...agreement, ...state, ...work, ...input, ...looks })) {
  if (!name.includes(wanted)) continue;
  await test(name, async () => {
    const visit = await Visit.open(browser);
    try {
      await steps(visit);
      assert.deepEqual(visit.faults, []);
    } finally {
      await visit.page.close();
    }
  });
}
await browser.close();
