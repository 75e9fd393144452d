// Reads a map from a file, a drop, a paste or an old link. Its source has a `name`, a promise of its `bytes`,
// any pasted `text`, the `options` that it was read with, and the reader's `layers` and `note`.

import { $, sentence, write } from "dom";
import { Engine } from "engine";
import { UNPLACED, standing, wallsOf } from "level";
import { replace } from "solving";
import { onUpdate, state, update } from "state";

/** The reader's limit, and a byte more for it to refuse. */
const MOST_BYTES = (16 << 20) + 1;
/** The fields of the reader's options. Its messages name flags, and each field's label shows its own. */
const FIELDS = ["blocked", "open", "format", "layer", "width", "area", "marks"];
const IS_EDITED = "You have changed this level, so its map is not read again. Undo goes back to it.";

const engine = new Engine();

/** The fields that still hold what was said of the map on screen, which must not be taken for the next. */
const spent = new Set();
/** Whether the edges too are still those of the last map. */
let isAnotherMap = false;

function forgetOptions() {
  for (const field of spent) $(field).value = "";
  spent.clear();
  isAnotherMap = true;
}

/** The source that the fields speak of. */
const onScreen = () => state.draft ?? state.level.source ?? {};

const pasted = (name, text) => ({ name, text, bytes: new Blob([text]).arrayBuffer() });

/** An empty field gives no option, so naming no walls takes two quotes, as in a shell. */
const unquoted = (value) => value?.match(/^'(.*)'$/)?.[1] ?? value;

async function read({ name, text, bytes }, { wrap = isAnotherMap ? null : state.level.wrap, animals = UNPLACED } = {}) {
  const options = Object.fromEntries(FIELDS.map((field) => [field, $(field).value || null]));
  const draft = { name, text, bytes, options, layers: onScreen().layers };
  update({ draft });
  const file = await bytes.catch(() => null);
  if (state.draft !== draft) return;
  if (!file) return refuse(draft, "The browser cannot read that as a file.");
  engine.stopIfBusy();
  const given = { ...options, blocked: unquoted(options.blocked), open: unquoted(options.open) };
  const reply = await engine.ask({ ask: "read", wrap, options: given }, { file: new Uint8Array(file) });
  if (state.draft !== draft) return;

  const { error, note, near } = reply;
  const source = { ...draft, layers: layersOf(reply, options) };
  if (error) return refuse(source, sentence(error));
  const level = standing({ name, text: reply.text, wrap: reply.wrap, near, animals: reply.animals ?? animals });
  replace({ ...level, source: { ...source, note: sentence(note), walls: wallsOf(level) } });
}

/** Walls that are named can make more arrays look like a level, and only the error lists those. */
function layersOf({ layers = [], error = "" }, { layer }) {
  const listed = Array.from(error.matchAll(/"([^"]*)" \(line \d+/g), ([, name]) => name);
  return [...new Set([...layers, ...listed, !error && layer].filter(Boolean))];
}

function refuse(source, error) {
  update({ draft: { ...source, error } });
  $("question").scrollIntoView({ block: "nearest" });
}

function open(file) {
  forgetOptions();
  update({ tab: "draw" });
  read({ name: file.name, bytes: file.slice(0, MOST_BYTES).arrayBuffer() });
}

export async function readLinked(map) {
  for (const field of FIELDS) $(field).value = "";
  await read(pasted("A linked level", map.text), map);
  if (state.draft?.error) update({ tab: "draw" });
}

/** Any edit renames a level. */
const hasBeenEdited = ({ name, source }) => source !== undefined && source.name !== name;

/** A drawing is replaced only by text in the box that is new, or that is asked for by the button. */
function readAgain({ target }) {
  const source = onScreen();
  const text = $("text").value;
  const isEdited = !state.draft && hasBeenEdited(state.level);
  const isWanted = text && (text !== source.text || target === $("read"));
  if (isEdited && !isWanted) update({ remark: IS_EDITED });
  else if (text) read(pasted("A pasted map", text));
  else if (source.bytes && !source.text) read(source);
}

let shown = {};
let levelsSource;

/** Writes a field only when its source changes, so that what is being typed stays. */
onUpdate(() => {
  const source = onScreen();
  const { text = "", options, layers = [], error = "", note, walls } = source;
  write("problem", error);
  write("reading", walls === wallsOf(state.level) ? note : "");
  $("layer").parentElement.hidden = layers.length < 2;
  if (source.layers !== shown.layers) {
    const choice = (layer) => new Option(layer, layer, false, layer === options.layer);
    $("layer").replaceChildren(new Option("Choose…", ""), ...layers.map(choice));
  }
  if (options !== shown.options) {
    $("text").value = text;
    for (const field of FIELDS) {
      $(field).value = options?.[field] ?? "";
      spent.add(field);
    }
  }
  shown = source;
  if (levelsSource !== state.level.source) isAnotherMap = false;
  levelsSource = state.level.source;
});

for (const field of FIELDS) $(field).oninput = () => spent.delete(field);
$("wrap").addEventListener("change", () => (isAnotherMap = false));
$("options").onkeydown = (event) => {
  if (event.key === "Enter" && event.target.matches("input")) readAgain(event);
};
$("read").onclick = $("layer").onchange = $("format").onchange = readAgain;
// Text that takes the place of all that was there is another map, and any less is a correction.
$("text").onbeforeinput = ({ target }) => {
  if (target.selectionEnd - target.selectionStart === target.value.length) forgetOptions();
};
$("browse").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  if (target.files[0]) open(target.files[0]);
  // Otherwise the same file could not be opened twice.
  target.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  open(file);
});
