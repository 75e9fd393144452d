// Nothing that a user has made is lost, or silently changed.

import assert from "node:assert/strict";

import { verdict } from "./command.mjs";
import { YARD_START, eventually } from "./visit.mjs";

const EDITED_YARD = "...#...\n.##.#..\n.......\n..#.##.\n.......";
const SMALL_GRID = ".....\n.....\n.....\n.....";
const TWO_ROOMS = "....#..\n....#..\n....#..";
const THIN_ROOM =
  "+-+-+-+-+-+\n|         |\n+ + + + + +\n|         |\n+ + + + + +\n|         |\n+ + + + + +\n|         |\n+ + + + + +\n|         |\n+-+-+-+-+-+";

async function editYard(visit) {
  await visit.choose("tabs", "draw");
  await visit.clickCell(0, 3);
  await visit.hasTiles(EDITED_YARD);
}

export const state = {
  async "a hint for cat 2 follows from cat 1's move"(visit) {
    // Cat 1 steps away from the mouse, so that only cat 2 can close in, by going right.
    await visit.follow("v=2&map=.......&wrap=0&at=0.1.0.2.0.6&end=ok");
    await visit.choose("sides", "cats");
    await visit.shows("status", "You can catch it on move 4.");
    await visit.press("h");
    await visit.shows("remark", /^Best for cat 1/);
    await visit.press("ArrowLeft", "h");
    await visit.shows("remark", "Best for cat 2: right.");
    await visit.hasAnimals(["0,0", "0,2", "0,6"]);
    await visit.press("ArrowRight");
    await visit.shows("made", "Cats' moves: 1");
    await visit.shows("status", "You can catch it on move 4.");
  },

  async "the game and the table outlast a visit to another tab"(visit) {
    await visit.press("ArrowRight");
    await visit.shows("made", "Cats' moves: 2");
    const animals = await visit.animals();
    await visit.choose("tabs", "draw");
    await visit.hasAnimals(YARD_START);
    await visit.choose("tabs", "bake");
    await visit.page.click("#bake");
    await visit.shows("status", /^The table takes/);
    await visit.choose("tabs", "play");
    await visit.choose("tabs", "play");
    await visit.shows("made", "Cats' moves: 2");
    await visit.hasAnimals(animals);
    await visit.choose("tabs", "bake");
    assert.match(await visit.download("download"), /level/);
  },

  async "Undo and Ctrl+Z each bring a drawing back"(visit) {
    const { page } = visit;
    await editYard(visit);
    await page.fill("#rows", "");
    await visit.press("Tab");
    assert.equal(await page.inputValue("#rows"), "5");
    await visit.hasTiles(EDITED_YARD);
    for (const goBack of [() => page.click("#undraw"), () => visit.press("Control+z")]) {
      await visit.chooseLevel("grid");
      await visit.hasTiles(SMALL_GRID);
      await goBack();
      await visit.hasTiles(EDITED_YARD);
    }
  },

  async "level.txt is the level on screen, or is not offered"(visit) {
    const { page } = visit;
    await visit.hold("solve");
    await editYard(visit);
    await visit.choose("tabs", "bake");
    await visit.shows("status", /^Solving/);
    assert.ok(await page.isHidden("#save-map"));
    assert.ok(await page.isHidden("#command"));
    await visit.release();
    assert.equal(await visit.download("save-map"), "1..#...\n.##.#..\n.....M.\n..#.##.\n2......\n");

    await visit.choose("tabs", "draw");
    await visit.hold("solve");
    await page.fill("#rows", "20");
    await visit.press("Tab");
    // The end of a solve keeps what is being typed.
    await page.fill("#cols", "60");
    await visit.release();
    await visit.shows("status", /^(Two cats|The mouse)/);
    await visit.press("Tab");
    await visit.shows("remark", /the limit is 1,024/);
    await visit.choose("tabs", "bake");
    assert.ok(await page.isHidden("#save-map"));
  },

  async "an animal that is put on another or walled in moves no other"(visit) {
    await visit.choose("tabs", "draw");
    await visit.choose("tools", "2");
    await visit.clickCell(0, 0);
    await visit.shows("remark", "Cat 1 stands there, so the mouse stays where it was.");
    await visit.hasAnimals(YARD_START);
    await visit.choose("tools", "wall");
    await visit.clickCell(0, 1);
    await visit.clickCell(1, 0);
    await visit.shows("status", "Walls part cat 1 from the others.");
    await visit.hasAnimals(YARD_START);
  },

  async "a map keeps all its rooms, and its thin walls"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "draw");
    await visit.paste(TWO_ROOMS);
    await visit.hasTiles(TWO_ROOMS);
    await visit.shows("status", verdict(TWO_ROOMS));
    await visit.clickCell(1, 4);
    await visit.shows("status", verdict("....#..\n.......\n....#.."));

    await visit.paste(THIN_ROOM);
    await visit.hasTiles(`${SMALL_GRID}\n.....`);
    await visit.shows("status", verdict(THIN_ROOM));
    await page.check("#wrap");
    await visit.shows("status", verdict(THIN_ROOM, "--wrap"));
    await visit.clickCell(0, 1.5);
    const edited = THIN_ROOM.replace("|         |", "|   |     |");
    await visit.shows("status", verdict(edited, "--wrap"));
    await visit.choose("tabs", "bake");
    assert.equal((await visit.download("save-map")).replace(/^;.*\n/, "").replace(/[12M]/g, " "), `${edited}\n`);
  },

  async "one map's options do not reach the next, but outlast a correction"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "draw");
    await page.fill("#blocked", "0");
    await visit.paste("1,1,1\n1,0,1\n1,1,1");
    await visit.hasTiles("...\n.#.\n...");
    await page.press("#text", "Control+End");
    await visit.press("Backspace", "0");
    await page.click("#read");
    await visit.hasTiles("...\n.#.\n..#");
    await visit.paste("0,0,0\n0,1,0");
    await visit.hasTiles("...\n.#.");

    await page.fill("#blocked", "0");
    await visit.paste("1,1\n1,0");
    await visit.hasTiles("..\n.#");
    await visit.openFile("next.csv", "0,0,0,0\n0,1,1,0\n0,0,0,0\n");
    await visit.hasTiles("....\n.##.\n....");
    await visit.hasName("next.csv");
  },

  async "the note, the options and the text are those of the level on screen"(visit) {
    const { page } = visit;
    const fields = async () => [
      (await visit.text("reading")).match(/\d+x\d+/)?.[0],
      await visit.text("problem"),
      await page.inputValue("#blocked"),
      await page.inputValue("#text"),
    ];
    await visit.choose("tabs", "draw");
    await page.fill("#blocked", "0");
    await visit.paste("1,1\n1,0");
    await visit.hasTiles("..\n.#");
    await visit.openFile("rooms.txt", TWO_ROOMS);
    await eventually(fields, ["3x7", "", "", ""]);
    await visit.openFile("bad.csv", "0,1,2\n3,0,1");
    await visit.shows("problem", /neither/);
    await page.click("#undraw");
    await eventually(fields, ["2x2", "", "0", "1,1\n1,0"]);
    await visit.clickCell(1, 1);
    await visit.shows("reading", "");
    await visit.press("Control+z", "Control+z");
    await eventually(fields, [undefined, "", "", ""]);
  },

  async "a map is played in its own area, whatever the last one's was"(visit) {
    const drawing = (row) => `+-+-+-+-+-+-+-+\n${row}\n+-+-+-+-+-+-+-+`;
    await visit.choose("tabs", "draw");
    await visit.paste(drawing("|S      |     |"));
    await visit.shows("status", verdict("...."));
    await visit.hold("solve");
    await visit.paste(drawing("|       |S    |"));
    await visit.shows("status", /^Solving/);
    await visit.page.reload();
    await visit.choose("tabs", "draw");
    await visit.shows("status", verdict("..."));
  },

  async "a map that is read too late does not replace the next level"(visit) {
    await visit.hold("read");
    await visit.drop("late.txt", TWO_ROOMS);
    await eventually(() => visit.page.evaluate(() => window.spy.held.length), 1);
    await visit.chooseLevel("grid");
    await visit.release();
    await visit.shows("status", verdict(SMALL_GRID));
    await visit.hasTiles(SMALL_GRID);
  },

  async "the limit is named before an animal that is walled in"(visit) {
    const { page } = visit;
    const walledIn = ["..x", "xx.", ...Array(38).fill("")].map((row) => row.padEnd(40, ".")).join("_");
    await visit.follow(`v=2&map=${walledIn}&wrap=0&at=0.0.4.0.2.5&end=ok`);
    await visit.shows("status", "This level cannot be played.");
    await visit.shows("remark", "The board has 1595 cells, and the limit is 1,024.");
    await visit.choose("tabs", "draw");
    await visit.choose("tools", "2");
    await visit.clickCell(0, 2);
    await visit.shows("remark", /^The board has 1595 cells.* That is a wall/);
    await page.fill("#rows", "5");
    await visit.press("Enter");
    await visit.shows("status", "Walls part cat 1 from the others.");
  },
};
