// The Take away tab.

import { $, announce, count, offer, sentence, write } from "dom";
import { Engine } from "engine";
import { KINDS, LANGUAGES, command } from "kinds";
import { MOUSE, essenceOf, isSamePlace, wallsOf } from "level";
import { levelFile } from "marks";
import { solved } from "solving";
import { onUpdate, state, update } from "state";

const MAX_PLAIN_CELLS = 256;

const engine = new Engine();

/** All that a table depends on. Without a start, cat 1 still chooses the area. */
function recipe() {
  const { level, kind, language } = state;
  const topComment = LANGUAGES[language].isModule ? command(state) : "";
  return `${kind} ${language} ${topComment} ${level.animals.slice(0, KINDS[kind].animals ?? 1)} ${wallsOf(level)}`;
}

/** The result of a bake, if it is for what is on screen. */
const ifCurrent = (result) => (state.start && result?.recipe === recipe() ? result : null);

async function bake() {
  const { kind, language } = state;
  const job = { recipe: recipe() };
  update({ baking: { ...job, percent: 0 }, failure: null, remark: "" });
  const onProgress = (percent) => update({ baking: { ...job, percent } });
  const request = { ask: "bake", level: essenceOf(state.level), order: { kind, language, command: command(state) } };
  const reply = await engine.ask(request, { onProgress });
  engine.stop();
  update({ baking: null, [reply.error ? "failure" : "table"]: { ...job, ...reply } });
}

/** Why this table is not worth trying, if so. */
function objection() {
  const { isPlain, fitsModule } = KINDS[state.kind];
  const cells = solved()?.layout?.places.length;
  const cure = "Choose a hunt or a packed table.";
  if (LANGUAGES[state.language].isModule && !fitsModule) return `This kind is only for C and Rust. ${cure}`;
  if (!isPlain || !(cells > MAX_PLAIN_CELLS)) return "";
  return `A plain table takes at most ${MAX_PLAIN_CELLS} cells, and this level has ${cells}. ${cure}`;
}

/** The level with its cats at a home that the baker chose. A mouse that stood there makes room. */
function levelAsBaked() {
  const { level } = state;
  const { home } = ifCurrent(state.table) ?? {};
  if (!home) return level;
  const isFree = (place) => !home.some((cat) => isSamePlace(cat, place));
  return { ...level, animals: [...home, [level.animals[MOUSE], ...solved().layout.places].find(isFree)] };
}

const commandLine = () => `${command(state)} < level.txt`;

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
  const { language, baking, start } = state;
  const { source, bound } = ifCurrent(state.table) ?? {};
  const failure = ifCurrent(state.failure);
  $("bake").disabled = !start || baking !== null || objection() !== "";
  $("cancel").hidden = $("progress").hidden = baking === null;
  $("progress").value = baking?.percent ?? 0;
  write("bound", bound ? `In strict turns, the cats catch any mouse ${bound}.` : "");
  write("warning", warning());
  announce("refusal", objection() || (failure ? sentence(failure.error) : ""));
  offer("download", LANGUAGES[language].file, source);
  offer("save-map", "level.txt", start && levelFile(levelAsBaked()));
  $("recipe").hidden = !start || objection() !== "";
  write("command", start ? commandLine() : "");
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
    await navigator.clipboard.writeText(commandLine());
    update({ remark: "The command is copied." });
  } catch {
    getSelection().selectAllChildren($("command"));
    update({ remark: "The browser would not copy the command, so it is selected for you to copy." });
  }
};
