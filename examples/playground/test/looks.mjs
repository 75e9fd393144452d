// What can be measured of how the page looks.

import assert from "node:assert/strict";

import { PAGE, PHONE, eventually } from "./visit.mjs";

const LANDSCAPE = { width: PHONE.height, height: PHONE.width };

/** Those of some elements that are not wholly in the window. */
function outOfSight(ids) {
  const isInSight = ({ left, top, right, bottom }) => left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return ids.filter((id) => !isInSight(document.getElementById(id).getBoundingClientRect()));
}

export const looks = {
  async "a maze and its controls fit a phone either way up"(visit) {
    const { page } = visit;
    await visit.chooseLevel("maze");
    await visit.shows("level-name", "An arcade maze, edges joined");
    await visit.shows("status", /^You can last/);
    for (const size of [PHONE, LANDSCAPE]) {
      await page.setViewportSize(size);
      await eventually(() => page.evaluate(outOfSight, ["status", "board", "mouse", "pad", "undo", "hint", "record"]), []);
      await eventually(async () => (await page.locator("#cat1").boundingBox()).width >= 20, true);
    }
    await page.setViewportSize({ width: 360, height: 720 });
    for (const tab of ["draw", "bake", "play"]) {
      await visit.choose("tabs", tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
    }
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
