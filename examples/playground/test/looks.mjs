// What can be measured of how the page looks.

import assert from "node:assert/strict";

import { PAGE, PHONE, eventually } from "./visit.mjs";

const LANDSCAPE = { width: PHONE.height, height: PHONE.width };

/** Those of some elements that are not wholly in the window. */
function outOfSight(ids) {
  const isInSight = ({ left, top, right, bottom }) =>
    left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return ids.filter((id) => !isInSight(document.getElementById(id).getBoundingClientRect()));
}

/** How much brighter the floor is, out of 255. */
function floorOverWalls() {
  const brightness = (id) => {
    const [red, green, blue] = getComputedStyle(document.getElementById(id)).fill.match(/\d+/g).map(Number);
    return (red + green + blue) / 3;
  };
  return brightness("floor") - brightness("solid");
}

export const looks = {
  async "a maze and its controls fit a phone either way up"(visit) {
    const { page } = visit;
    await visit.chooseLevel("maze");
    await visit.shows("level-name", "An arcade maze, edges joined");
    await visit.shows("status", /^You can last/);
    for (const size of [PHONE, LANDSCAPE]) {
      await visit.resize(size);
      await eventually(
        () => page.evaluate(outOfSight, ["status", "board", "mouse", "pad", "undo", "hint", "record"]),
        [],
      );
      await eventually(async () => (await page.locator("#cat1").boundingBox()).width >= 20, true);
    }
    await visit.resize({ width: 360, height: 720 });
    for (const tab of ["draw", "bake", "play"]) {
      await visit.choose("tabs", tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
    }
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

  async "a step slides, unless motion is turned down"(visit) {
    const { page } = visit;
    const duration = () => page.evaluate(() => getComputedStyle(document.getElementById("mouse")).transitionDuration);
    await visit.press("ArrowRight");
    await visit.shows("made", "Cats' moves: 2");
    assert.equal(await duration(), "0s");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await eventually(duration, "0.16s");
  },

  async "a game ends on the move that was promised, with a result"(visit) {
    await visit.page.goto(`${PAGE}#v=2&map=.....&wrap=0&at=0.0.0.0.0.3&end=ok`);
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
