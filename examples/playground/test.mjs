// Drives playground.html in Chromium: `node test.mjs GRIDBAKE [PART_OF_A_NAME]`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { address } from "./test/address.mjs";
import { agreement } from "./test/agreement.mjs";
import { files } from "./test/files.mjs";
import { input } from "./test/input.mjs";
import { looks } from "./test/looks.mjs";
import { messages } from "./test/messages.mjs";
import { play } from "./test/play.mjs";
import { slips } from "./test/slips.mjs";
import { state } from "./test/state.mjs";
import { Visit, launch } from "./test/visit.mjs";
import { work } from "./test/work.mjs";

const wanted = process.argv[3] ?? "";
const browser = await launch();
// The tests share a window, since a new one costs more than most of them do.
const visit = await Visit.open(browser);

const tests = { ...agreement, ...play, ...address, ...state, ...files, ...messages, ...slips, ...work, ...input, ...looks };

for (const [name, steps] of Object.entries(tests)) {
  if (!name.includes(wanted)) continue;
  await test(name, async () => {
    await visit.startAfresh();
    await steps(visit);
    assert.deepEqual(visit.faults, []);
  });
}
await browser.close();
