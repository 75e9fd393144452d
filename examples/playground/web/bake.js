// The Take away tab.

import { $, count, offer, sentence, write } from "dom";
import { Engine } from "engine";
import { essenceOf, isThin } from "level";
import { solved } from "solving";
import { onUpdate, state, update } from "state";

const MAX_PLAIN_CELLS = 256;
/** For each kind of table: its flags, how many animals its start has, and what it promises. */
const KINDS = {
  hunt: {
    flags: " --hunt",
    animals: 3,
    about: "Small, and wins from any position, so your game may pause or respawn.",
  },
  book: {
    flags: " --book",
    animals: 3,
    about: "The smallest. Its cats stop chasing if the game leaves this start's chase.",
  },
  "free-book": { flags: " --book", animals: 2, about: "A book for these cats, wherever the mouse starts." },
  packed: { flags: " --packed", about: "The quickest win from every position. Large, and slow to bake." },
  mouse: { flags: " --side mouse", about: "A perfect mouse, for a player who moves the cats." },
  plain: { flags: "", isPlain: true, about: "A byte for every position: the quickest look-up." },
  distances: {
    flags: " --distances",
    isPlain: true,
    about: "A plain table, and the moves to capture from every position.",
  },
};

const engine = new Engine();

function command() {
  const { level, kind, language } = state;
  const { flags, animals } = KINDS[kind];
  const format = isThin(level) ? "drawing" : "tiles";
  const board = `--map - --map-format ${format}${level.wrap ? " --wrap" : ""} --area ${level.animals[0]}`;
  const start = animals ? ` --start '${level.animals.slice(0, animals).join(" ")}'` : "";
  return `gridbake bake two-cats ${board}${flags}${start} --lang ${language} < level.txt`;
}

/** All that a table depends on. */
const recipe = () => `${command()}\n${state.level.text}`;

/** The last table, if it is for what is on screen. */
const table = () => (state.start && state.table?.recipe === recipe() ? state.table : null);

async function bake() {
  const { level, kind, language } = state;
  const ordered = recipe();
  update({ baking: { percent: 0 }, table: null, remark: "" });
  const onProgress = (percent) => update({ baking: { percent } });
  const request = { ask: "bake", level: essenceOf(level), kind, isRust: language === "rust" };
  const reply = await engine.ask(request, { onProgress });
  engine.stop();
  update({ baking: null, table: { ...reply, recipe: ordered } });
}

function tooLarge() {
  const cells = solved()?.layout?.places.length;
  const isTooLarge = KINDS[state.kind].isPlain && cells > MAX_PLAIN_CELLS;
  return isTooLarge
    ? `A plain table takes at most ${MAX_PLAIN_CELLS} cells, and this level has ${cells}. Choose a hunt or a packed table.`
    : "";
}

export function scene() {
  const { level, kind, baking, start } = state;
  const board = { animals: level.animals };
  if (!start) return board;
  if (baking) return { ...board, status: `Baking… ${baking.percent}%`, remark: "You can play while you wait." };
  if (!table()?.source) return { ...board, status: "Bake this level for your own game.", remark: KINDS[kind].about };
  const { size, bound, warnings } = table();
  const remarks = bound ? [`the cats catch any mouse ${bound}`] : warnings;
  return { ...board, status: `The table takes ${count(size, "byte")}.`, remark: remarks.map(sentence).join(" ") };
}

onUpdate(() => {
  const { level, language, baking, start } = state;
  const { source, error } = table() ?? {};
  $("bake").disabled = !start || baking !== null || tooLarge() !== "";
  $("cancel").hidden = $("progress").hidden = baking === null;
  $("progress").value = baking?.percent ?? 0;
  write("refusal", tooLarge() || (error ? sentence(error) : ""));
  offer("download", language === "rust" ? "level.rs" : "level.h", source);
  offer("save-map", "level.txt", start && `${level.text}\n`);
  $("recipe").hidden = !start;
  write("command", start ? command() : "");
});

$("kind").onchange = () => update({ kind: $("kind").value });
$("language").onchange = () => update({ language: $("language").value });
$("bake").onclick = bake;
$("cancel").onclick = () => {
  engine.stop();
  update({ baking: null });
};
