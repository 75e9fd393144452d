// One visit to the page: what a user can do there, and see. Whatever it expects, it waits for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";

import { installSpy } from "./spy.mjs";

export const PAGE = new URL("../playground.html", import.meta.url).href;
export const DESKTOP = { width: 1000, height: 700 };
export const PHONE = { width: 390, height: 720 };
export const SMALL_PHONE = { width: 360, height: 640 };
export const YARD = ".......\n.##.#..\n.......\n..#.##.\n.......";
/** Cat 1, cat 2 and the mouse. */
export const YARD_START = ["0,0", "4,0", "2,5"];

/** In milliseconds. Only a failure waits this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
/** Chromium drops downloads past ten in a second. */
const DOWNLOAD_PAUSE = 120;

export function launch(args = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args });
}

/** Reads until the value equals what is expected, or matches it if that is a pattern. */
export async function eventually(read, expected) {
  const isPattern = expected instanceof RegExp;
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const value = await read();
    if (isPattern ? expected.test(value) : isDeepStrictEqual(value, expected)) return;
    if (Date.now() > deadline) assert[isPattern ? "match" : "deepEqual"](value, expected);
    await sleep(15);
  }
}

export class Visit {
  /** The page's errors, and any request to a server. */
  faults = [];

  static async open(browser) {
    const page = await browser.newPage({ viewport: DESKTOP, hasTouch: true });
    await page.addInitScript(installSpy);
    return new Visit(page);
  }

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || this.faults.push(request.url()));
  }

  /** Loads the page anew, with the yard. */
  async startAfresh() {
    this.faults = [];
    await this.page.setViewportSize(DESKTOP);
    await this.page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light", forcedColors: "none" });
    await this.page.goto(PAGE);
    await this.shows("status", /^You can last/);
  }

  /** Opens a link, given as what follows its `#`, in the page that is open. */
  async follow(fields) {
    await this.page.goto(`${PAGE}#${fields}`);
  }

  /** Opens a link in a page that has not been loaded yet. */
  async arriveBy(fields) {
    await this.page.goto("about:blank");
    await this.follow(fields);
  }

  /** Returns once the board has been drawn for the new size. */
  async resize(size) {
    await this.page.setViewportSize(size);
    await eventually(() => this.page.evaluate(() => ({ width: innerWidth, height: innerHeight })), size);
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  text(id) {
    return this.page.evaluate((id) => document.getElementById(id).textContent, id);
  }

  shows(id, expected) {
    return eventually(() => this.text(id), expected);
  }

  animals() {
    return this.page.evaluate(() => [...document.querySelectorAll(".animal")].map((animal) => animal.dataset.place));
  }

  hasAnimals(expected) {
    return eventually(() => this.animals(), expected);
  }

  /** The board on screen, as tiles. */
  tiles() {
    return this.page.evaluate(() => {
      const { width, height } = document.getElementById("solid").getBBox();
      const isFloor = (row, col) => document.getElementById("floor").isPointInFill(new DOMPoint(col + 0.5, row + 0.5));
      const line = (row) => Array.from({ length: width }, (_, col) => (isFloor(row, col) ? "." : "#")).join("");
      return Array.from({ length: height }, (_, row) => line(row)).join("\n");
    });
  }

  hasTiles(expected) {
    return eventually(() => this.tiles(), expected);
  }

  /** Whether an element of a panel can be seen without scrolling. */
  isInSight(id) {
    const check = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const frame = element.closest(".panel").getBoundingClientRect();
      return left < right && top >= frame.top - 1 && bottom <= Math.min(frame.bottom, innerHeight) + 1;
    };
    return this.page.locator(`#${id}`).evaluate(check);
  }

  /** Where the middle of a cell is on screen. */
  pointOf(row, col) {
    const locate = ([row, col]) => {
      const toScreen = document.getElementById("board").getScreenCTM();
      const { x, y } = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(toScreen);
      return { x, y };
    };
    return this.page.evaluate(locate, [row, col]);
  }

  async clickCell(row, col, options) {
    const { x, y } = await this.pointOf(row, col);
    await this.page.mouse.click(x, y, options);
  }

  /** One finger goes through cells, as in "0,1 0,2". It then lifts, or with `touchCancel` the browser takes it. */
  async touch(cells, ending = "touchEnd") {
    const points = await Promise.all(cells.split(" ").map((cell) => this.pointOf(...cell.split(",").map(Number))));
    const session = await this.page.context().newCDPSession(this.page);
    const [first, ...rest] = points;
    const events = [
      { type: "touchStart", touchPoints: [first] },
      ...rest.map((point) => ({ type: "touchMove", touchPoints: [point] })),
      { type: ending, touchPoints: [] },
    ];
    // All are sent at once, or a busy machine would make a long press of them.
    await Promise.all(events.map((event) => session.send("Input.dispatchTouchEvent", event)));
    await session.detach();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks the button that has this value in a group, such as `tabs`. */
  choose(group, value) {
    return this.page.click(`#${group} [value="${value}"]`);
  }

  chooseLevel(name) {
    return this.page.selectOption("#levels", name);
  }

  hasName(expected) {
    return eventually(() => this.page.locator("#levels").evaluate((list) => list.selectedOptions[0].text), expected);
  }

  /** Drags the mouse's pointer between two points of the window. */
  async drag(from, to, steps = 4) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps });
    await this.page.mouse.up();
  }

  async paste(map) {
    await this.page.fill("#text", map);
    await this.page.click("#read");
  }

  async openFile(name, contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.click("#browse")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  drop(name, contents) {
    const drop = ([name, contents]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    return this.page.evaluate(drop, [name, contents]);
  }

  async download(id) {
    await sleep(DOWNLOAD_PAUSE);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(`#${id}`)]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Until `release`, work of this kind seems not to end. */
  hold(kind) {
    return this.page.evaluate((kind) => (window.spy.heldKind = kind), kind);
  }

  release() {
    return this.page.evaluate(() => window.spy.release());
  }

  solves() {
    return this.page.evaluate(() => window.spy.asked.filter((kind) => kind === "solve").length);
  }
}
