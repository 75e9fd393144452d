// The page's numbers and tables are the command's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { analyze, runShown, verdict } from "./command.mjs";
import { YARD, YARD_START } from "./visit.mjs";

const KINDS = ["hunt", "book", "free-book", "packed", "mouse", "plain", "distances"];

export const agreement = {
  async "each level has the command's verdict"(visit) {
    const { moves } = analyze(YARD, "--start", YARD_START.join(" "));
    await visit.shows("status", `You can last until move ${moves}.`);
    await visit.choose("tabs", "draw");
    await visit.shows("status", verdict(YARD));
    await visit.chooseLevel("torus");
    await visit.shows("status", verdict(".....\n".repeat(5), "--wrap"));
    await visit.chooseLevel("maze");
    await visit.shows("status", verdict(readFileSync(new URL("../../arduino/level3.txt", import.meta.url)), "--wrap"));
  },

  async "each table is the command's, and the hunt is offered first"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "bake");
    assert.equal(await page.inputValue("#kind"), "hunt");
    const level = await visit.download("save-map");
    const orders = [["hunt", "rust"], ...KINDS.map((kind, index) => [kind, index % 2 ? "rust" : "c"])];
    for (const [kind, language] of orders) {
      await page.selectOption("#kind", kind);
      await page.selectOption("#language", language);
      await page.click("#bake");
      await visit.shows("status", /^The table takes/);
      const expected = runShown(await visit.text("command"), level);
      assert.ok((await visit.download("download")) === expected, `${kind} in ${language}`);
    }
  },
};
