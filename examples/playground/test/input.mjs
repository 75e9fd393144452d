// Keys, fingers and files, as people give them.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";

import { PHONE, Visit, YARD, eventually } from "./visit.mjs";

/** In milliseconds, from one watched move to the next. */
const WATCHING_PAUSE = 300;

const mouseOf = async (visit) => (await visit.animals())[2];

/** A Tiled map of 4 by 3, whose layers are compressed. Each is a digit for each tile. */
function tiledMap(layers) {
  const layer = ([name, tiles], index) => {
    const data = deflateSync(Uint32Array.from(tiles, Number)).toString("base64");
    return `<layer id="${index + 1}" name="${name}" width="4" height="3"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  };
  return `<?xml version="1.0"?>
    <map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="4" columns="2"><image source="tiles.png" width="16" height="16"/></tileset>
    ${Object.entries(layers).map(layer).join("")}</map>`;
}

async function tabTo(visit, selector) {
  const pressTab = async () => {
    await visit.press("Tab");
    return visit.page.evaluate((selector) => document.activeElement.matches(selector), selector);
  };
  await eventually(pressTab, true);
}

export const input = {
  async "the game's keys always play, and the keyboard reaches the controls"(visit) {
    const { page } = visit;
    await page.click("#hint");
    await visit.press(" ");
    await visit.shows("made", "Cats' moves: 2");
    await visit.press("Shift+D");
    await visit.shows("made", "Cats' moves: 3");
    await page.click("#undo");
    await visit.shows("made", "Cats' moves: 2");
    await visit.press(" ");
    await visit.shows("made", "Cats' moves: 3");
    await visit.press("Shift+N");
    await visit.shows("made", "Cats' moves: 1");
    await visit.press("ArrowDown");
    await visit.shows("remark", "That way is blocked.");

    await tabTo(visit, "#levels");
    await visit.press("ArrowDown");
    await visit.hasName("A small grid");
    await tabTo(visit, '#tabs [value="draw"]');
    await visit.press("Enter");
    await tabTo(visit, "#board");
    await visit.press("ArrowRight", " ");
    await visit.hasTiles(".#...\n.....\n.....\n.....");
  },

  async "the list of levels keeps its keys and its closing tap, and then gives the keys back"(visit) {
    const { page } = visit;
    const isOpen = () => page.locator("#levels").evaluate((list) => list.matches(":open"));
    await page.focus("#levels");
    await visit.press("ArrowUp", " ");
    await eventually(isOpen, true);
    await visit.press("Escape");
    await eventually(isOpen, false);
    await page.click("#levels");
    await eventually(isOpen, true);
    await visit.clickCell(2, 6);
    await eventually(isOpen, false);
    // Moves are played in order, so any stray one would stand before this.
    await visit.press("ArrowLeft");
    await visit.shows("arrows", "←");

    await page.click("#levels");
    await visit.chooseLevel("torus");
    await visit.shows("status", "You can run for ever.");
    await visit.press("ArrowUp");
    await visit.shows("arrows", "↑");
  },

  async "a size that is typed but not entered puts no wall away from the pointer"(visit) {
    await visit.choose("tabs", "draw");
    const from = await visit.pointOf(2, 0);
    const to = await visit.pointOf(2, 1);
    await visit.page.fill("#cols", "14");
    await visit.drag(from, to);
    const origin = await visit.pointOf(0, 0);
    const side = (await visit.pointOf(0, 1)).x - origin.x;
    const [first, last] = [from, to].map(({ x }) => Math.round((x - origin.x) / side));
    const lines = YARD.split("\n");
    lines[2] = `${".".repeat(first)}${"#".repeat(last - first + 1)}`;
    await visit.hasTiles(lines.map((line) => line.padEnd(14, ".")).join("\n"));
  },

  async "a swipe or a tap steps, and a scroll or a right click does nothing"(visit) {
    const { page } = visit;
    await visit.resize(PHONE);
    await eventually(() => page.locator("#legal circle").count(), 3);
    await visit.touch("2,4 1,4 0,4", "touchCancel");
    await visit.clickCell(2, 4, { button: "right" });
    await visit.touch("4,1 4,2 4,3");
    await eventually(() => mouseOf(visit), "2,6");
    await visit.touch("3,6");
    await eventually(() => mouseOf(visit), "3,6");
    await visit.shows("arrows", "→ ↓");

    await visit.choose("tabs", "draw");
    await visit.touch("2,3 1,3 0,3", "touchCancel");
    await visit.clickCell(2, 1, { button: "right" });
    await visit.touch("0,6");
    await visit.hasTiles(YARD.replace(".......", "......#"));
  },

  async "the board keeps still under a stroke, and a quick stroke is whole"(visit) {
    await visit.resize(PHONE);
    await visit.choose("tabs", "draw");
    const before = await visit.pointOf(0, 0);
    await visit.hold("solve");
    await visit.touch("0,1 0,6");
    await visit.hasTiles(YARD.replace(".......", ".######"));
    await visit.shows("status", /^Solving/);
    assert.deepEqual(await visit.pointOf(0, 0), before);
    await visit.release();
    await visit.shows("status", /^Two cats/);
    assert.deepEqual(await visit.pointOf(0, 0), before);
  },

  async "a compressed Tiled map opens by the button, and a dropped one offers its layers"(visit) {
    await visit.choose("tabs", "draw");
    await visit.openFile("one.tmx", tiledMap({ walls: "000001000000" }));
    await visit.hasTiles("....\n.#..\n....");
    await visit.drop("two.tmx", tiledMap({ ground: "222222222222", walls: "000001100000" }));
    await visit.shows("problem", /has the layers/);
    await visit.page.selectOption("#layer", "walls");
    await visit.hasTiles("....\n.##.\n....");
    await visit.shows("problem", "");
  },

  async "an error is beside its control, and stays text"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "draw");
    await visit.paste("; <img src=x onerror=alert(1)>\n#.......#");
    await visit.shows("reading", /1x9, 7 cells; skipped line 1/);
    await visit.paste("0,1,2\n3,0,1\n0,0,0");
    await visit.shows("problem", /--blocked/);
    assert.ok(await page.isVisible("#problem"));

    await visit.chooseLevel("maze");
    await visit.choose("tabs", "bake");
    await page.selectOption("#kind", "plain");
    await visit.shows("refusal", /^A plain table takes at most 256 cells[^-]*$/);
    assert.ok(await page.isDisabled("#bake"));
  },

  async "a double click on Watch plays at one speed"(shared) {
    // A stopped clock cannot be taken out again, so this has a window of its own.
    const visit = await Visit.open(shared.page.context().browser());
    const { page } = visit;
    await page.clock.install({ time: 0 });
    await visit.startAfresh();
    await page.clock.pauseAt(3_600_000);
    await page.dblclick("#watch");
    for (const moves of [2, 3, 4]) {
      await page.clock.runFor(WATCHING_PAUSE);
      // A hint takes its turn after every move that is due.
      await visit.press("h");
      await visit.shows("remark", /^Best/);
      await visit.shows("made", `Cats' moves: ${moves}`);
    }
    await page.close();
  },
};
