// One slip of a key or a finger loses no work.

import assert from "node:assert/strict";

import { PHONE, eventually } from "./visit.mjs";

const isListOpen = (visit) => visit.page.locator("#levels").evaluate((list) => list.matches(":open"));

export const slips = {
  async "an arrow steps after the list of levels was opened and closed"(visit) {
    const { page } = visit;
    const openings = [() => page.click("#levels"), () => page.press("#levels", "Enter")];
    for (const [index, open] of openings.entries()) {
      await page.focus("#hint");
      await open();
      await eventually(() => isListOpen(visit), true);
      await visit.press("Escape");
      await eventually(() => isListOpen(visit), false);
      await visit.press(["ArrowRight", "ArrowDown"][index]);
      await visit.shows("arrows", ["→", "→ ↓"][index]);
    }
    await visit.hasName("A yard");
  },

  async "Undo takes back another level, another side and a restart"(visit) {
    await visit.press("ArrowRight", "ArrowDown");
    await visit.shows("arrows", "→ ↓");
    const animals = await visit.animals();
    for (const slip of [() => visit.chooseLevel("grid"), () => visit.choose("sides", "cats"), () => visit.press("n")]) {
      await slip();
      await visit.shows("arrows", "");
      await visit.page.click("#undo");
      await visit.shows("arrows", "→ ↓");
      await visit.hasAnimals(animals);
    }
    await visit.press("u", "u");
    await eventually(() => visit.page.isDisabled("#undo"), true);
  },

  async "a drawing outlasts a format, an option, and reading an empty box"(visit) {
    const { page } = visit;
    const format = () => page.selectOption("#format", "tiles");
    const cases = [
      { open: () => visit.openFile("a.txt", "#...\n...."), slip: format },
      { open: () => visit.openFile("a.txt", "#...\n...."), slip: () => page.click("#read") },
      { open: () => visit.paste("#...\n...."), slip: format },
      { open: () => visit.paste("#...\n....\n"), slip: () => page.press("#blocked", "Enter") },
    ];
    await visit.choose("tabs", "draw");
    for (const { open, slip } of cases) {
      await open();
      await visit.hasTiles("#...\n....");
      await visit.shows("status", /^Two cats/);
      const animals = await visit.animals();
      const col = [0, 1, 2, 3].find((col) => !animals.includes(`1,${col}`));
      await visit.clickCell(1, col);
      await visit.hasName("Your level");
      const drawn = await visit.tiles();
      await slip();
      await visit.shows("remark", /not read again/);
      assert.equal(await visit.tiles(), drawn);
    }
  },

  async "a broken map's text outlasts an undo"(visit) {
    const broken = "0,1,2\n3,0,1";
    await visit.choose("tabs", "draw");
    await visit.paste(broken);
    await visit.shows("problem", /--blocked/);
    await visit.clickCell(0, 3);
    await visit.hasName("Your level");
    await visit.page.click("#undraw");
    await visit.hasName("A yard");
    assert.equal(await visit.page.inputValue("#text"), broken);
    await visit.chooseLevel("grid");
    await visit.page.click("#undraw");
    await eventually(() => visit.page.inputValue("#text"), broken);
  },

  async "a tap on any part of the mouse stays, though it is larger than its cell"(visit) {
    await visit.resize(PHONE);
    await visit.chooseLevel("maze");
    await visit.shows("status", /^You can last/);
    await visit.touch("16,17.8");
    await visit.shows("made", "Cats' moves: 2");
    assert.equal((await visit.animals())[2], "16,17");
    await visit.touch("16,20");
    await eventually(async () => (await visit.animals())[2], "16,18");
  },
};
