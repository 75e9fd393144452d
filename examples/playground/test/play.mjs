// What the page says of a game is true.

import assert from "node:assert/strict";

export const play = {
  async "a mouse that has got away is told so, and plays on"(visit) {
    await visit.chooseLevel("torus");
    await visit.shows("status", "You can run for ever.");
    await visit.press("ArrowUp", "ArrowDown", "ArrowUp");
    await visit.shows("made", "Cats' moves: 4");
    await visit.shows("remark", /^You have got away/);
    await visit.press("ArrowDown");
    await visit.shows("made", "Cats' moves: 5");
  },

  async "cats that cannot win are told so, and not praised"(visit) {
    await visit.chooseLevel("torus");
    await visit.choose("sides", "cats");
    await visit.shows("status", "Two cats cannot win here.");
    await visit.press(" ", " ");
    await visit.shows("made", "Cats' moves: 1");
    assert.equal(await visit.text("status"), "Two cats cannot win here.");
    assert.equal(await visit.text("remark"), "The mouse has got away, but play goes on. Move cat 1.");
  },
};
