// Long work can be seen and stopped, and the page goes on meanwhile.

import assert from "node:assert/strict";

import { Visit, eventually, launch } from "./visit.mjs";

const grid = (side) => `${".".repeat(side)}\n`.repeat(side);

/** In pages of 64 KiB: room to solve 14 by 14, but not to bake its distances, or to solve 32 by 32. */
const LITTLE_MEMORY = "--js-flags=--wasm-max-mem-pages=400";

export const work = {
  async "the mouse can be placed during a solve, and starts no other"(visit) {
    await visit.choose("tabs", "draw");
    await visit.choose("tools", "2");
    const solvesBefore = await visit.solves();
    await visit.hold("solve");
    await visit.openFile("open.map", `type octile\nheight 10\nwidth 10\nmap\n${grid(10)}`);
    await visit.shows("status", /^Solving/);
    for (const col of [3, 4]) {
      await visit.clickCell(5, col);
      await eventually(async () => (await visit.animals())[2], `5,${col}`);
    }
    await visit.release();
    await visit.shows("status", /^Two cats always win/);
    await visit.clickCell(6, 6);
    await eventually(async () => (await visit.animals())[2], "6,6");
    await visit.shows("status", /^Two cats always win/);
    assert.equal(await visit.solves(), solvesBefore + 1);
  },

  async "a bake shows its progress, lets play go on, and leaves the last table if it is cancelled"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "bake");
    await page.click("#bake");
    const table = await visit.download("download");
    await visit.hold("bake");
    await page.click("#bake");
    await visit.shows("status", /^Baking… [1-9]/);
    assert.ok(await page.isVisible("#progress"));
    await visit.choose("tabs", "play");
    await visit.press("ArrowRight");
    await visit.shows("made", "Cats' moves: 2");

    await visit.choose("tabs", "bake");
    await page.click("#cancel");
    await visit.shows("status", /^The table takes/);
    assert.equal(await visit.download("download"), table);
  },

  async "another level, kind or language stops a bake, with a word"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "bake");
    await visit.hold("bake");
    for (const [list, value] of Object.entries({ levels: "grid", kind: "book", language: "rust" })) {
      await page.click("#bake");
      await visit.shows("status", /^Baking/);
      await page.selectOption(`#${list}`, value);
      await visit.shows("status", /^Bake this level/);
      await visit.shows("remark", /^The bake has stopped/);
      assert.ok(await page.isHidden("#progress"), list);
    }
    await visit.release();
    await page.click("#bake");
    assert.match(await visit.download("download"), /4x5[^]*pub const/);
  },

  async "the page recovers from a lack of memory"() {
    const browser = await launch([LITTLE_MEMORY]);
    try {
      const visit = await Visit.open(browser);
      await visit.startAfresh();
      await visit.drop("large.txt", grid(32));
      await visit.shows("remark", /memory/);
      await visit.drop("smaller.txt", grid(14));
      await visit.shows("status", /^Two cats always win/);
      await visit.choose("tabs", "bake");
      await visit.page.selectOption("#kind", "distances");
      await visit.page.click("#bake");
      await visit.shows("refusal", /memory/);
      await visit.page.selectOption("#kind", "hunt");
      await visit.page.click("#bake");
      await visit.shows("status", /^The table takes/);
      assert.deepEqual(visit.faults, []);
    } finally {
      await browser.close();
    }
  },
};
