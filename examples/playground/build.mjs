// Builds playground.html, one file with the wasm inside: `node build.mjs`.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
execFileSync("cargo", ["build", "--release", "--target", TARGET], { stdio: "inherit" });
const wasm = `${process.env.CARGO_TARGET_DIR ?? "target"}/${TARGET}/release/playground.wasm`;

// An import map gives each module an address of its own, so they need no bundling.
const modules = readdirSync("web").filter((name) => name.endsWith(".js") && name !== "worker.js");
const entry = (name) => [basename(name, ".js"), `data:text/javascript;base64,${readFileSync(`web/${name}`, "base64")}`];
const data = (id, path, encoding) => `<script type="text/plain" id="${id}">${readFileSync(path, encoding)}</script>`;
const style = (path) => `<style>\n${readFileSync(path, "utf8")}</style>`;
const embedded = [
  style("web/style.css"),
  style("web/board.css"),
  `<script type="importmap">${JSON.stringify({ imports: Object.fromEntries(modules.map(entry)) })}</script>`,
  data("worker", "web/worker.js", "utf8"),
  data("maze", "../arduino/level3.txt", "utf8"),
  data("wasm", wasm, "base64"),
];
writeFileSync(
  "playground.html",
  readFileSync("web/index.html", "utf8").replace("<!-- embedded -->", () => embedded.join("\n")),
);
console.log(`open ${resolve("playground.html")} in a browser`);
