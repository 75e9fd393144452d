// A level is more than its text: its edges and its animals leave and come back with it.

import assert from "node:assert/strict";

import { verdict } from "./command.mjs";
import { YARD, YARD_START, eventually } from "./visit.mjs";

const GRID = ".....\n".repeat(5);
const MARKED_YARD = "1......\n.##.#..\n.....M.\n..#.##.\n2......\n";

const wraps = (visit, expected) => eventually(() => visit.page.isChecked("#wrap"), expected);

/** Opens a file over another level, so that nothing of the last can pass for it. */
async function openAfresh(visit, file) {
  await visit.chooseLevel("rooms");
  await visit.hasAnimals(["0,0", "2,0", "0,4"]);
  await visit.drop("level.txt", file);
  await visit.hasName(/^level\.txt/);
}

export const files = {
  async "another map has closed edges, and a corrected one keeps its own"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "draw");
    for (const open of [() => visit.openFile("grid.txt", GRID), () => visit.paste(GRID)]) {
      await visit.chooseLevel("torus");
      await wraps(visit, true);
      await open();
      await visit.shows("status", verdict(GRID));
      await wraps(visit, false);
    }
    await page.check("#wrap");
    await page.press("#text", "Control+End");
    await page.keyboard.type("#....");
    await page.click("#read");
    await visit.shows("status", verdict(`${GRID}#....`, "--wrap"));
  },

  async "level.txt opens as the level that it was"(visit) {
    const links = [
      "map=....._....._.....&wrap=1&at=0.0.0.1.2.3",
      "map=...._.x..&wrap=0&at=1.2.1.2.0.0",
      "map=...&wrap=0&at=0.0.0.1.0.2",
      "map=._._._x&wrap=1&at=2.0.1.0.0.0",
      `map=${encodeURIComponent("+-+-+-+\n       \n+-+-+-+")}&wrap=1&at=0.2.0.0.0.1`,
    ];
    for (const link of links) {
      await visit.follow(`v=2&${link}&end=ok`);
      await visit.choose("tabs", "bake");
      await openAfresh(visit, await visit.download("save-map"));
      await eventually(() => visit.page.url().split("#")[1].replaceAll("+", "%20"), `v=2&${link}&end=ok`);
    }
  },

  async "a marked file is played in its animals' area, and is one level"(visit) {
    const hall = `${".".repeat(40)}\n`.repeat(30);
    const row = (start) => `${start.padEnd(40, "#")}\n`;
    for (const room of [row("1.2M"), `; gridbake --start '0,0 0,0 0,3'\n${row("....")}`]) {
      await openAfresh(visit, room + row("") + hall);
      await visit.shows("status", verdict("...."));
    }
    await visit.drop("two.txt", "#####\n#12M#\n#####\n\n#####\n#...#\n#####\n");
    await visit.shows("problem", /empty line/);
  },

  async "the animals are on their marks, however the file was saved"(visit) {
    const saved = [
      `Level 1\n${MARKED_YARD}`,
      `; my yard\r\n${MARKED_YARD.replaceAll("\n", "\r\n")}`,
      `${MARKED_YARD}\n`,
      [...Buffer.from(`\ufeff${MARKED_YARD}`, "utf16le")],
    ];
    await visit.choose("tabs", "draw");
    for (const file of saved) {
      await visit.chooseLevel("grid");
      await visit.openFile("level.txt", file);
      await visit.hasTiles(YARD);
      await visit.hasAnimals(YARD_START);
    }
  },

  async "level.txt has its marks at the home that the baker chose"(visit) {
    await visit.choose("tabs", "bake");
    await visit.page.selectOption("#kind", "free-hunt");
    await visit.page.click("#bake");
    await visit.shows("remark", /^The cats' home/);
    const home = (await visit.animals()).slice(0, 2);
    assert.notDeepEqual(home, YARD_START.slice(0, 2));
    await openAfresh(visit, await visit.download("save-map"));
    await visit.hasAnimals([...home, YARD_START[2]]);
  },
};
