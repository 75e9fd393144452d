// The page's numbers and tables are the command's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { analyze, runShown, verdict } from "./command.mjs";
import { YARD, YARD_START } from "./visit.mjs";

const KINDS = ["hunt", "book", "free-book", "packed", "mouse", "plain", "distances"];

/** Each order is a kind of table and a language. */
async function bakesAsTheCommand(visit, orders) {
  const { page } = visit;
  for (const [kind, language] of orders) {
    await page.selectOption("#kind", kind);
    await page.selectOption("#language", language);
    await page.click("#bake");
    await visit.shows("status", /^The table takes/);
    const expected = runShown(await visit.text("command"), await visit.download("save-map"));
    assert.ok((await visit.download("download")) === expected, `${kind} in ${language}`);
  }
}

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
    const orders = [["hunt", "rust"], ...KINDS.map((kind, index) => [kind, index % 2 ? "rust" : "c"])];
    await bakesAsTheCommand(visit, orders);
  },

  async "a module is the command's, and takes only a hunt or a packed table"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "bake");
    await bakesAsTheCommand(visit, [
      ["hunt", "js"],
      ["free-hunt", "python"],
      ["packed", "js"],
    ]);
    await page.selectOption("#kind", "book");
    await visit.shows("refusal", /only for C and Rust/);
    assert.ok(await page.isDisabled("#bake"));
  },

  async "a table is the command's if the level's file has a first line"(visit) {
    await visit.choose("tabs", "bake");
    for (const level of ["map=x.._...&wrap=1&at=0.1.0.2.1.0", "map=._._._x&wrap=1&at=0.0.1.0.2.0"]) {
      await visit.follow(`v=2&${level}&end=ok`);
      await bakesAsTheCommand(visit, [
        ["hunt", "python"],
        ["free-hunt", "js"],
      ]);
    }
  },

  async "a table is the command's in the smaller of two rooms, with marks or with cats on one cell"(visit) {
    const rooms = encodeURIComponent("+-+-+-+-+-+-+-+\n|       |     |\n+-+-+-+-+-+-+-+");
    await visit.choose("tabs", "bake");
    for (const [at, start] of [
      ["0.5.0.4.0.6", /--marks/],
      ["0.4.0.4.0.6", /--start/],
    ]) {
      await visit.follow(`v=2&map=${rooms}&wrap=0&at=${at}&end=ok`);
      await visit.page.selectOption("#kind", "book");
      await visit.shows("command", start);
      await bakesAsTheCommand(visit, [
        ["book", "c"],
        ["plain", "c"],
      ]);
    }
  },

  async "a hunt may have the home that the command chooses, and the board shows it"(visit) {
    await visit.choose("tabs", "bake");
    await bakesAsTheCommand(visit, [["free-hunt", "c"]]);
    assert.doesNotMatch(await visit.text("command"), /--start|--marks/);
    const drawing = (await visit.download("download")).match(/(?<=^ \* )[#.12B]{7}$/gm);
    const [cat1, cat2] = (await visit.animals()).map((place) => place.split(","));
    assert.match(drawing[cat1[0]][cat1[1]] + drawing[cat2[0]][cat2[1]], /12|BB/);
    await visit.shows("remark", new RegExp(`home is .${cat1.join(", ")}. and .${cat2.join(", ")}`));
    await visit.shows("bound", /catch any mouse within \d+ moves/);
  },

  async "a button copies the command"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "bake");
    await page.click("#copy");
    await visit.shows("remark", "The command is copied.");
    await visit.choose("tabs", "draw");
    await page.press("#text", "Control+v");
    assert.equal(await page.inputValue("#text"), await visit.text("command"));
  },
};
