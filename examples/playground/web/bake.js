// The Take away tab.

import { $, count, offer, sentence, write } from "dom";
import { Engine } from "engine";
import { KINDS, command } from "kinds";
import { essenceOf, wallsOf } from "level";
import { withMarks } from "marks";
import { solved } from "solving";
import { onUpdate, state, update } from "state";

const MAX_PLAIN_CELLS = 256;

const engine = new Engine();

/** All that a table depends on. Without a start, cat 1 still chooses the area. */
function recipe() {
  const { level, kind, language } = state;
  return `${kind} ${language} ${level.animals.slice(0, KINDS[kind].animals ?? 1)} ${wallsOf(level)}`;
}

/** The result of a bake, if it is for what is on screen. */
const ifCurrent = (result) => (state.start && result?.recipe === recipe() ? result : null);

async function bake() {
  const { level, kind, language } = state;
  const order = { recipe: recipe() };
  update({ baking: { ...order, percent: 0 }, failure: null, remark: "" });
  const onProgress = (percent) => update({ baking: { ...order, percent } });
  const request = { ask: "bake", level: essenceOf(level), kind, isRust: language === "rust" };
  const reply = await engine.ask(request, { onProgress });
  engine.stop();
  update({ baking: null, [reply.error ? "failure" : "table"]: { ...order, ...reply } });
}

function tooLarge() {
  const cells = solved()?.layout?.places.length;
  const isTooLarge = KINDS[state.kind].isPlain && cells > MAX_PLAIN_CELLS;
  return isTooLarge
    ? `A plain table takes at most ${MAX_PLAIN_CELLS} cells, and this level has ${cells}. Choose a hunt or a packed table.`
    : "";
}

/** The baker's own warnings once there are any, and until then what the solution tells. */
function warning() {
  const warnings = ifCurrent(state.table)?.warnings ?? [];
  if (warnings.length > 0) return warnings.map(sentence).join(" ");
  if (!state.start || solved().escapes === 0) return "";
  const start = state.start.left === null ? "and this start is one" : "though not from this start";
  return `The mouse can escape from ${count(solved().escapes, "position")}, ${start}. No table catches it there.`;
}

export function scene() {
  const { level, kind, baking, start } = state;
  const board = { animals: level.animals };
  const table = ifCurrent(state.table);
  if (!start) return board;
  if (baking) return { ...board, status: `Baking… ${baking.percent}%`, remark: "You can play while you wait." };
  if (!table) return { ...board, status: "Bake this level for your own game.", remark: KINDS[kind].about };
  const status = `The table takes ${count(table.size, "byte")}.`;
  if (!table.home) return { ...board, status };
  const [cat1, cat2] = table.home.map((place) => `(${place.join(", ")})`);
  return { animals: [...table.home, null], status, remark: `The cats' home is ${cat1} and ${cat2}.` };
}

onUpdate(() => {
  if (state.baking && state.baking.recipe !== recipe()) {
    engine.stop();
    state.baking = null;
    state.remark = `${state.remark} The bake has stopped, since it was for something else.`.trim();
  }
  const { level, language, baking, start } = state;
  const { source, bound } = ifCurrent(state.table) ?? {};
  const failure = ifCurrent(state.failure);
  $("bake").disabled = !start || baking !== null || tooLarge() !== "";
  $("cancel").hidden = $("progress").hidden = baking === null;
  $("progress").value = baking?.percent ?? 0;
  write("bound", bound ? `In strict turns, the cats catch any mouse ${bound}.` : "");
  write("warning", warning());
  write("refusal", tooLarge() || (failure ? sentence(failure.error) : ""));
  offer("download", language === "rust" ? "level.rs" : "level.h", source);
  offer("save-map", "level.txt", start && withMarks(level));
  $("recipe").hidden = !start;
  write("command", start ? command(state) : "");
});

$("kind").onchange = () => update({ kind: $("kind").value, remark: "" });
$("language").onchange = () => update({ language: $("language").value, remark: "" });
$("bake").onclick = bake;
$("cancel").onclick = () => {
  engine.stop();
  update({ baking: null });
};
$("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(command(state));
    update({ remark: "The command is copied." });
  } catch {
    getSelection().selectAllChildren($("command"));
    update({ remark: "The browser would not copy the command, so it is selected for you to copy." });
  }
};
