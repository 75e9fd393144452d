// Drives playground.html in Chromium: `node test.mjs GRIDBAKE [FOLDER_FOR_SCREENSHOTS]`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [gridbake, screenshots] = process.argv.slice(2);
const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1100, height: 760 } });
page.setDefaultTimeout(120_000);
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));

const shows = (id, text) => page.locator(`#${id}`).filter({ hasText: text }).waitFor();
const cell = (row, col) => page.locator(`[data-row="${row}"][data-col="${col}"]`);
const shoot = (name) => screenshots && page.screenshot({ path: `${screenshots}/${name}.png`, fullPage: true });
async function downloaded(id) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#${id}`)]);
  return readFileSync(await download.path());
}
async function paste(text) {
  await page.fill("#text", text);
  await page.click("#read");
}

await page.goto(new URL("playground.html", import.meta.url).href);
await shows("status", /You can last \d+ more moves/);
await shoot("play");

// On a corridor, the mouse lasts longest by running right.
await page.click("#tab-draw");
await paste("; <img src=x onerror=alert(1)>\n#.......#");
await shows("reading", "1x9, 7 cells; skipped line 1");
await shows("status", "Two cats always win, within 6 moves.");
await page.check('[name=tool][value="2"]');
await cell(0, 5).click();
await cell(0, 5).locator(".mouse").waitFor();
await page.reload();
await shows("status", "You can last 5 more moves.");
for (const key of ["ArrowLeft", " "]) await page.keyboard.press(key);
await shows("remark", "That threw away");
for (const key of ["u", "u", "h"]) await page.keyboard.press(key);
await shows("remark", "Best: stay.");
await page.keyboard.press("ArrowUp");
await shows("remark", "That way is blocked.");
await page.click("#watch");
await shows("status", "Caught in 6 moves.");

await page.check("#side-cats");
await shows("status", "Catch it in 6.");
await page.click('#pad [value="4"]');
await shows("remark", "Move cat 2.");
await cell(0, 2).click();
await shows("status", "Catch it in 5.");

await page.click("#tab-draw");
await page.check("#tool-wall");
await cell(0, 7).click();
await shows("status", "within 5 moves");
await page.focus("#board");
for (const key of ["ArrowLeft", " "]) await page.keyboard.press(key);
await shows("status", "within 4 moves");
await paste("#..\n\n<b>#..");
await shows("reading", "line 2: an empty line");
await paste("+-+-+\n| | |\n+ + +\n|   |\n+-+-+");
await page.locator("#board .right").waitFor();
await page.selectOption("#preset", "grid");
await shows("status", "within 7 moves");
for (const [field, side] of [["#rows", "20"], ["#cols", "60"]]) {
  await page.fill(field, side);
  // A redraw, as at the end of a solve, keeps what is being typed.
  await page.dispatchEvent("#tab-draw", "click");
  assert.equal(await page.inputValue(field), side);
  await page.press(field, "Tab");
}
await shows("remark", "the limit is 1,024");
await page.selectOption("#preset", "torus");
await shows("status", "The mouse escapes from");

await page.selectOption("#preset", "yard");
await shows("status", "Two cats always win");
await page.click("#tab-bake");
// Fetched only once, since Chromium drops downloads past ten in a second.
const map = await downloaded("save-map");
for (const [index, kind] of ["book", "free-book", "packed", "mouse", "plain", "distances"].entries()) {
  await page.selectOption("#kind", kind);
  await page.selectOption("#language", index % 2 ? "rust" : "c");
  await page.click("#bake");
  await shows("status", "The table takes");
  const command = (await page.textContent("#command")).replace("gridbake", '"$0"').replace("< level.txt", "");
  const expected = execFileSync("sh", ["-c", command, gridbake], { input: map, stdio: "pipe" });
  assert.ok(expected.equals(await downloaded("download")), kind);
}
await shoot("bake");

await page.click("#tab-draw");
await page.selectOption("#preset", "maze");
await shows("status", "Two cats always win");
await page.emulateMedia({ colorScheme: "dark" });
await shoot("draw");
// A figure to read, not a check: it depends on the machine.
const edit = () =>
  new Promise((resolve) => {
    const started = performance.now();
    const observer = new MutationObserver(() => document.querySelector(".heat") && resolve(performance.now() - started));
    observer.observe(document.getElementById("board"), { childList: true });
    document.getElementById("wrap").click();
  });
const times = [await page.evaluate(edit), await page.evaluate(edit), await page.evaluate(edit)];
console.log(`from an edit of the maze to its heat map: ${times.map(Math.round).join(", ")} ms`);

await page.setViewportSize({ width: 360, height: 720 });
for (const tab of ["draw", "bake", "play"]) {
  await page.click(`#tab-${tab}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
}
await shows("status", "Catch it in");
await shoot("phone");
assert.deepEqual(faults, []);
await browser.close();
