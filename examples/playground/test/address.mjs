// The address keeps the level and the game, and is no second history.

import assert from "node:assert/strict";

import { verdict } from "./command.mjs";
import { PAGE, YARD, YARD_START } from "./visit.mjs";

const HOOK = "+-+-+-+\n|   | |\n+ +-+ +\n|     |\n+-+-+-+";
const ROOMS = "+-+-+-+-+-+\n|     |   |\n+ +-+ + + +\n|   |   | |\n+-+ +-+-+ +\n|         |\n+-+-+-+-+-+";

/** As earlier releases wrote them. Those of 0.1.1 have no version, and keep a drawing as it was pasted. */
const OLD_LINKS = [
  { link: "map=.x.._...._..x.&wrap=1&at=0.0.2.0.1.3", map: ".#..\n....\n..#.", wraps: true, at: "0,0 2,0 1,3" },
  { link: "map=.x.._...._..x.&wrap=0&at=", map: ".#..\n....\n..#." },
  {
    link: "map=%2B--%2B--%2B--%2B%0A%7C+++++%7C++%7C%0A%2B++%2B--%2B++%2B%0A%7C++++++++%7C%0A%2B--%2B--%2B--%2B%0A&wrap=0&at=0.0.1.0.0.2",
    map: HOOK,
    at: "0,0 1,0 0,2",
  },
  {
    link: "v=2&map=..x._...._.x..&wrap=1&at=0.0.0.0.0.3&end=ok",
    map: "..#.\n....\n.#..",
    wraps: true,
    at: "0,0 0,0 0,3",
  },
  { link: "v=2&map=..x._...._.x..&wrap=0&at=&end=ok", map: "..#.\n....\n.#.." },
  {
    link: "v=2&map=%2B-%2B-%2B-%2B-%2B-%2B%0A%7C+++++%7C+++%7C%0A%2B+%2B-%2B+%2B+%2B+%2B%0A%7C+++%7C+++%7C+%7C%0A%2B-%2B+%2B-%2B-%2B+%2B%0A%7C+++++++++%7C%0A%2B-%2B-%2B-%2B-%2B-%2B&wrap=0&at=0.0.2.0.0.4&end=ok",
    map: ROOMS,
    at: "0,0 2,0 0,4",
  },
];

const wallsInAddress = (visit) =>
  visit.page.evaluate(() =>
    new URLSearchParams(location.hash.slice(1)).get("map").replaceAll("x", "#").replaceAll("_", "\n"),
  );

export const address = {
  async "Back leaves the page, and Forward finds what Undo left"(visit) {
    const { page } = visit;
    await visit.arriveBy("");
    await visit.choose("tabs", "draw");
    for (const col of [2, 3, 4]) await visit.clickCell(0, col);
    await page.click("#undraw");
    await page.goBack();
    assert.equal(page.url(), "about:blank");
    await page.goForward();
    await visit.hasTiles(YARD.replace(".......", "..##..."));
  },

  async "a flood of changes spares the address, which is still written before the page is left"(visit) {
    const { page } = visit;
    // All in one task, so that no pause ends among them.
    const flood = () => {
      const sides = document.querySelectorAll("#sides button");
      for (let round = 0; round < 60; round += 1) sides.forEach((side) => side.click());
      location.href = "about:blank";
      return window.spy.addressWrites;
    };
    const [writes] = await Promise.all([page.evaluate(flood), page.waitForURL("about:blank")]);
    assert.ok(writes < 100, `${writes} writes`);
    await page.goBack();
    await visit.shows("status", /^You can catch it/);
  },

  async "a reload keeps the side and the moves, even half of the cats' turn"(visit) {
    const { page } = visit;
    const seen = async () => [await visit.animals(), await visit.text("arrows"), await visit.text("status")];
    const reloadsAt = async (made, remark) => {
      await visit.shows("made", made);
      await visit.shows("remark", remark);
      const before = await seen();
      await page.reload();
      await visit.shows("made", made);
      await visit.shows("remark", remark);
      assert.deepEqual(await seen(), before);
    };
    await visit.press("ArrowRight", "ArrowUp");
    await reloadsAt("Cats' moves: 3", /Your move/);
    await visit.choose("sides", "cats");
    await visit.press("ArrowRight", "ArrowUp", "ArrowRight");
    await reloadsAt("Cats' moves: 1", "Move cat 2.");
    await visit.press("u", "u");
    await visit.hasAnimals(YARD_START);
  },

  async "a reload during a solve keeps the animals that have a place"(visit) {
    await visit.choose("tabs", "draw");
    await visit.hold("solve");
    await visit.page.fill("#cols", "5");
    await visit.press("Enter");
    await visit.shows("status", /^Solving/);
    await visit.page.reload();
    await visit.choose("tabs", "draw");
    await visit.shows("status", /^Two cats/);
    assert.deepEqual((await visit.animals()).slice(0, 2), YARD_START.slice(0, 2));
  },

  async "links from earlier releases open whole"(visit) {
    await visit.choose("tabs", "draw");
    for (const { link, map, wraps = false, at } of OLD_LINKS) {
      await visit.follow(link);
      await visit.shows("status", verdict(map, ...(wraps ? ["--wrap"] : [])));
      if (at) await visit.hasAnimals(at.split(" "));
      assert.equal(await visit.text("remark"), "");
      // Any change makes the page write the level that it holds.
      await visit.page.setChecked("#wrap", !wraps);
      assert.equal(await wallsInAddress(visit), map);
    }
  },

  async "a damaged link is reported, and keeps what it can"(visit) {
    const cut = "v=2&map=....._....._..";
    await visit.arriveBy(cut);
    await visit.shows("status", /^You can last/);
    await visit.shows("remark", /cut short/);
    assert.equal(visit.page.url(), `${PAGE}#${cut}`);
    await visit.follow("map=.x..._.....&wrap=0&at=0.0.1.0.0.1");
    await visit.shows("remark", /could not stand/);
    await visit.hasTiles(".#...\n.....");
    await visit.follow("v=2&map=.......&wrap=0&at=0.0.0.0.0.5&moves=414&end=ok");
    await visit.shows("remark", /a move that cannot be made/);
    await visit.shows("arrows", "→");
  },

  async "a long drag is one write of the address, and one step for Undo"(visit) {
    const { page } = visit;
    await visit.choose("tabs", "draw");
    await visit.drag(await visit.pointOf(0, 1), await visit.pointOf(0, 6), 12);
    assert.equal(await wallsInAddress(visit), YARD.replace(".......", ".######"));
    assert.equal(await page.evaluate(() => window.spy.addressWrites), 1);
    await page.click("#undraw");
    await visit.hasTiles(YARD);
  },
};
