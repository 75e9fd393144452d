// Reads a map from a file, a drop, a paste or an old link. Its source has a `name`, a promise of its `bytes`,
// any pasted `text`, the `options` that it was read with, and the reader's `layers` and `note`.

import { $, sentence, write } from "dom";
import { Engine } from "engine";
import { UNPLACED, standing, wallsOf } from "level";
import { withoutMarks } from "marks";
import { replace } from "solving";
import { onUpdate, state, update } from "state";

/** The reader's limit, and a byte more for it to refuse. */
const MOST_BYTES = (16 << 20) + 1;
/** Each of the reader's options: its field, and what its messages and this page call it. */
const OPTIONS = [
  { field: "blocked", flag: "--blocked", label: "“Its walls”" },
  { field: "open", flag: "--open", label: "“Its floor”" },
  { field: "format", flag: "--map-format", label: "the format" },
  { field: "layer", flag: "--layer", label: "“Layer”" },
];

const SEVERAL_LAYERS = "This map has several layers. Choose the one with the walls.";

const engine = new Engine();

const inOwnWords = (message) =>
  sentence(OPTIONS.reduce((text, { flag, label }) => text.replaceAll(flag, label), message));

/** The source that the fields speak of. */
const onScreen = () => state.draft ?? state.level.source ?? {};

const pasted = (name, text) => ({ name, text, bytes: new Blob([text]).arrayBuffer() });

async function read({ name, text, bytes }, { wrap = state.level.wrap, animals = UNPLACED } = {}) {
  const options = Object.fromEntries(OPTIONS.map(({ field }) => [field, $(field).value || null]));
  const draft = { name, text, bytes, options, layers: onScreen().layers };
  update({ draft });
  const file = await bytes.catch(() => null);
  if (state.draft !== draft) return;
  if (!file) return refuse(draft, "The browser cannot read that as a file.");
  const marked = !options.blocked && !options.open && withoutMarks(new TextDecoder().decode(file));
  const map = marked ? new TextEncoder().encode(marked.text) : new Uint8Array(file);
  engine.stopIfBusy();
  const reply = await engine.ask({ ask: "read", options: { wrap, ...options } }, { file: map });
  if (state.draft !== draft) return;

  const { error, note, near, layers = [] } = reply;
  const source = { ...draft, layers };
  if (layers.length > 1 && !options.layer) return refuse(source, SEVERAL_LAYERS);
  if (error) return refuse(source, inOwnWords(error));
  const level = standing({ name, text: reply.text, wrap, near, animals: marked ? marked.animals : animals });
  replace({ ...level, source: { ...source, note: inOwnWords(note), walls: wallsOf(level) } });
}

function refuse(source, error) {
  update({ draft: { ...source, error } });
  $("problem").scrollIntoView({ block: "nearest" });
}

/** The fields that still hold what was said of the map on screen, which must not be taken for the next. */
const spent = new Set();

function forgetOptions() {
  for (const field of spent) $(field).value = "";
  spent.clear();
}

function open(file) {
  forgetOptions();
  update({ tab: "draw" });
  read({ name: file.name, bytes: file.slice(0, MOST_BYTES).arrayBuffer() });
}

export async function readLinked(map) {
  for (const { field } of OPTIONS) $(field).value = "";
  await read(pasted("A linked level", map.text), map);
  if (state.draft?.error) update({ tab: "draw" });
}

function readAgain() {
  const source = onScreen();
  if ($("text").value) read(pasted("A pasted map", $("text").value));
  else if (source.bytes && !source.text) read(source);
}

let shown = {};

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
    for (const { field } of OPTIONS) {
      $(field).value = options?.[field] ?? "";
      spent.add(field);
    }
  }
  shown = source;
});

for (const { field } of OPTIONS) $(field).oninput = () => spent.delete(field);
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
