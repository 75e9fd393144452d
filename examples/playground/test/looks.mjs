// What can be measured of how the page looks.

import assert from "node:assert/strict";

import { PHONE, eventually } from "./visit.mjs";

const LANDSCAPE = { width: PHONE.height, height: PHONE.width };

/** Those of some elements that are not wholly in the window. */
function outOfSight(ids) {
  const isInSight = ({ left, top, right, bottom, width }) =>
    width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return ids.filter((id) => !isInSight(document.getElementById(id).getBoundingClientRect()));
}

/** Those of some shapes that the board's frame cuts. */
function outOfFrame(ids) {
  const frame = document.getElementById("board").getBoundingClientRect();
  const isInFrame = ({ left, top, right, bottom }) =>
    left >= frame.left && top >= frame.top && right <= frame.right && bottom <= frame.bottom;
  return ids.filter((id) => !isInFrame(document.getElementById(id).getBoundingClientRect()));
}

const styleOf = (visit, id, property) =>
  visit.page.locator(`#${id}`).evaluate((element, property) => getComputedStyle(element)[property], property);

/** How much brighter the floor is, out of 255. */
function floorOverWalls() {
  const brightness = (id) => {
    const [red, green, blue] = getComputedStyle(document.getElementById(id)).fill.match(/\d+/g).map(Number);
    return (red + green + blue) / 3;
  };
  return brightness("floor") - brightness("solid");
}

export const looks = {
  async "the whole maze and its controls fit a phone either way up"(visit) {
    const { page } = visit;
    await visit.chooseLevel("maze");
    await visit.hasName("An arcade maze, edges joined");
    await visit.shows("status", /^You can last/);
    for (const size of [PHONE, LANDSCAPE]) {
      await visit.resize(size);
      await eventually(
        () => page.evaluate(outOfSight, ["status", "board", "mouse", "pad", "undo", "hint", "record", "rules"]),
        [],
      );
      assert.deepEqual(await page.evaluate(outOfFrame, ["solid", "tunnels"]), []);
      const { x, y, width, height } = await page.locator("#cat1").boundingBox();
      const [cat1] = await visit.animals();
      const cell = await visit.pointOf(...cat1.split(",").map(Number));
      assert.ok(width >= 19, `a cat is ${width} pixels wide`);
      assert.ok(Math.hypot(x + width / 2 - cell.x, y + height / 2 - cell.y) < 2, "a cat is on its cell");
    }
    assert.notEqual(await styleOf(visit, "cat1", "fill"), await styleOf(visit, "cat2", "fill"));
    await visit.resize({ width: 360, height: 720 });
    for (const tab of ["draw", "bake", "play"]) {
      await visit.choose("tabs", tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
    }
  },

  async "a hint through a tunnel, and a large animal at the edge, are in view"(visit) {
    await visit.resize(PHONE);
    await visit.follow(`v=2&map=${".".repeat(60)}&wrap=1&at=0.2.0.9.0.0&end=ok`);
    await visit.shows("status", /^You can last/);
    await visit.press("h");
    await visit.shows("remark", "Best: left.");
    assert.deepEqual(await visit.page.evaluate(outOfFrame, ["mouse", "best", "legal"]), []);
  },

  async "each button of the pad can be clicked"(visit) {
    for (const value of [1, 2, 3, 4, 0]) await visit.page.click(`#pad [value="${value}"]`, { trial: true });
  },

  async "the floor is lighter than the walls in both themes, and unlike them in forced colours"(visit) {
    const { page } = visit;
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      assert.ok((await page.evaluate(floorOverWalls)) > 100, colorScheme);
    }
    await page.emulateMedia({ forcedColors: "active" });
    assert.ok(Math.abs(await page.evaluate(floorOverWalls)) > 200);
  },

  async "Take away warns of an escape before the bake, on a colour of its own"(visit) {
    await visit.resize(PHONE);
    await visit.choose("tabs", "bake");
    assert.ok(await visit.page.isHidden("#warning"));
    await visit.chooseLevel("torus");
    await visit.shows("warning", /^The mouse can escape from [\d,]+ positions, and this start is one/);
    assert.deepEqual(await visit.page.evaluate(outOfSight, ["warning", "bake"]), []);
    assert.match(await styleOf(visit, "warning", "backgroundColor"), /^rgb\(/);
  },

  async "the heat has a legend where its cells are too small for numbers"(visit) {
    const { page } = visit;
    await visit.resize(PHONE);
    assert.ok(await page.isHidden("#legend"));
    await visit.follow(`v=2&map=${".".repeat(40)}&wrap=0&at=0.0.0.0.0.9&end=ok`);
    await visit.choose("tabs", "draw");
    await visit.shows("hottest", "39 moves");
    assert.ok(await page.isHidden("#heat text >> nth=0"));
    assert.equal(await page.innerText("#legend"), "A mouse lasts 1  39 moves");
    await visit.chooseLevel("torus");
    await eventually(() => page.isVisible("#for-ever"), true);
  },

  async "a step slides, unless motion is turned down"(visit) {
    const { page } = visit;
    const duration = () => styleOf(visit, "mouse", "transitionDuration");
    await visit.press("ArrowRight");
    await visit.shows("made", "Cats' moves: 2");
    assert.equal(await duration(), "0s");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await eventually(duration, "0.16s");
  },

  async "a game ends on the move that was promised, with a result"(visit) {
    await visit.follow("v=2&map=.....&wrap=0&at=0.0.0.0.0.3&end=ok");
    await visit.shows("status", "You can last until move 4.");
    await visit.page.click("#watch");
    await visit.shows("status", "You lost: caught on move 4.");
    await visit.shows("remark", /^A perfect game/);
    await visit.press("n");
    await visit.shows("status", "You can last until move 4.");
    await visit.press("ArrowLeft");
    await visit.shows("status", "You lost: caught on move 2.");
    await visit.shows("remark", /^Not perfect/);
  },
};
