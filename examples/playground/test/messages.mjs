// A message can be seen, and each flag that it names is on a control.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { verdict } from "./command.mjs";
import { SMALL_PHONE, eventually } from "./visit.mjs";

const TWO_ARRAYS = "EASY = ['#...', '....', '....']\nHARD = ['#....', '..#..', '.....']\n";
const TUNNEL = "#####\n.....\n#.#.#\n#...#\n#####";
const RIM_OF_0 = "0,0,0,0,0\n0,1,1,1,0\n0,1,0,1,0\n0,1,1,1,0\n0,0,0,0,0";

/** The flags in the strings of some Rust sources. */
function flagsIn(folder) {
  const root = new URL(`../../../${folder}/`, import.meta.url);
  const sources = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(".rs"));
  const code = sources.map((name) => readFileSync(new URL(name, root), "utf8").replace(/^ *\/\/.*/gm, ""));
  return code.join("").match(/--[a-z][a-z-]+/g);
}

const control = (visit, flag) => visit.page.locator(`label:has(code:text-is("${flag}")) :is(input, select)`);

export const messages = {
  async "each flag that the reader or the baker can name is on a label"(visit) {
    const labels = (await visit.page.locator("label, #kind option").allTextContents()).join(" ").split(/\s+/);
    const named = new Set(["crates/core/src/two_cats/map", "crates/build/src/encode"].flatMap(flagsIn));
    assert.ok(named.size >= 9);
    assert.deepEqual([...named].filter((flag) => !labels.includes(flag)), []);
  },

  async "the control with a message's flag is its cure"(visit) {
    await visit.choose("tabs", "draw");
    await visit.paste(TUNNEL);
    await visit.shows("reading", /--wrap/);
    await control(visit, "--wrap").check();
    await visit.shows("status", verdict(TUNNEL, "--wrap"));

    const cures = [
      { map: RIM_OF_0, flag: "--blocked", value: "0", tiles: "#####\n#...#\n#.#.#\n#...#\n#####" },
      { map: "level = [0,0,0,0,1,0]", flag: "--width", value: "3", tiles: "...\n.#." },
      { map: "oooo\noooo", flag: "--blocked", value: "''", tiles: "....\n...." },
    ];
    for (const { map, flag, value, tiles } of cures) {
      await visit.paste(map);
      await visit.shows("problem", new RegExp(flag));
      await control(visit, flag).fill(value);
      await visit.press("Enter");
      await visit.hasTiles(tiles);
    }
  },

  async "an area and marks can be named"(visit) {
    const rooms = "....#G.\n....#.G\n....#P.";
    await visit.choose("tabs", "draw");
    await visit.paste(rooms);
    await visit.shows("status", verdict(rooms));
    await control(visit, "--area").fill("north");
    await visit.press("Enter");
    await visit.shows("problem", /--area takes a row and a column/);
    await control(visit, "--area").fill("0, 6");
    await visit.press("Enter");
    await visit.shows("status", verdict(rooms, "--area", "0,6"));
    await control(visit, "--marks").fill("GGP");
    await visit.press("Enter");
    await visit.hasAnimals(["0,5", "1,6", "2,5"]);
  },

  async "a file's arrays are in the list of layers, which a small phone scrolls to"(visit) {
    await visit.resize(SMALL_PHONE);
    await visit.drop("game.py", TWO_ARRAYS);
    await visit.shows("problem", /several arrays.*--layer/);
    await eventually(() => visit.isInSight("layer"), true);
    await control(visit, "--layer").selectOption("HARD");
    await visit.hasTiles("#....\n..#..\n.....");

    await visit.paste("icon = ['####', '#..#', '#..#', '####']\nlevel = ['WWWW', 'W..W', 'WWWW']");
    await visit.hasTiles("####\n#..#\n#..#\n####");
    await control(visit, "--blocked").fill("W");
    await visit.press("Enter");
    await control(visit, "--layer").selectOption("level");
    await visit.hasTiles("####\n#..#\n####");
  },

  async "a small phone scrolls to a bake's refusal, whose flag is in the list of kinds"(visit) {
    const { page } = visit;
    await visit.resize(SMALL_PHONE);
    await visit.chooseLevel("torus");
    await visit.choose("tabs", "bake");
    await page.selectOption("#kind", "free-hunt");
    await page.click("#bake");
    await visit.shows("refusal", /--start/);
    await eventually(() => visit.isInSight("refusal"), true);
    await page.selectOption("#kind", { label: await page.locator("#kind option", { hasText: "--start" }).textContent() });
    await page.click("#bake");
    await visit.shows("status", /^The table takes/);
  },
};
