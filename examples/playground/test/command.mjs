// The command, whose answers the page must match.

import { execFileSync } from "node:child_process";

const gridbake = process.argv[2];

/** Runs a command line that the page shows, with this text as its `level.txt`. */
export function runShown(line, level) {
  const script = line.replace("gridbake", '"$0"').replace("< level.txt", "");
  return execFileSync("sh", ["-c", script, gridbake], {
    input: level,
    stdio: "pipe",
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

export function analyze(map, ...flags) {
  const words = ["analyze", "--map", "-", "--format", "json", ...flags];
  return JSON.parse(execFileSync(gridbake, words, { input: map, stdio: "pipe" }));
}

/** What Draw must say of a map. */
export function verdict(map, ...flags) {
  const { escapes, longest } = analyze(map, ...flags);
  if (escapes === 0) return `Two cats always win, within ${longest} moves.`;
  return `The mouse escapes from ${escapes.toLocaleString("en")} positions.`;
}
