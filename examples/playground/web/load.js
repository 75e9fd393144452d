// Reads a map from a file, a drop, a paste or an old link.

import { canStand } from "address";
import { $, sentence, write } from "dom";
import { Engine } from "engine";
import { UNPLACED } from "level";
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

const engine = new Engine();

const inOwnWords = (message) =>
  sentence(OPTIONS.reduce((text, { flag, label }) => text.replaceAll(flag, label), message));

async function read({ name, bytes }, wrap = state.level.wrap, animals = UNPLACED) {
  const options = { wrap, ...Object.fromEntries(OPTIONS.map(({ field }) => [field, $(field).value || null])) };
  engine.stopIfBusy();
  const { error, note, text, near, layers = [] } = await engine.ask({ ask: "read", options }, { file: bytes });
  const needsLayer = layers.length > 1 && !options.layer;
  const problem = needsLayer
    ? "This map has several layers. Choose the one with the walls."
    : error && inOwnWords(error);
  update({ file: { name, bytes, layers, error: problem, note: note && inOwnWords(note) } });
  if (problem) return $("problem").scrollIntoView({ block: "nearest" });
  const level = { name, text, wrap, near, animals };
  replace(canStand(level) ? level : { ...level, animals: UNPLACED });
}

/** What was said of one map must not be taken for the next. */
function forgetOptions() {
  for (const { field } of OPTIONS) $(field).value = "";
}

async function open(file) {
  forgetOptions();
  $("text").value = "";
  update({ tab: "draw" });
  read({ name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) });
}

const textFile = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });

export function readLinked({ text, wrap, animals }) {
  forgetOptions();
  update({ tab: "draw" });
  read(textFile("A linked level", text), wrap, animals);
}

function readAgain() {
  const file = $("text").value ? textFile("A pasted map", $("text").value) : state.file;
  if (file) read(file);
}

let shownLayers = "";

onUpdate(() => {
  const { error = "", note = "", layers = [] } = state.file ?? {};
  write("problem", error);
  write("reading", note);
  $("layer").parentElement.hidden = layers.length < 2;
  if (shownLayers === JSON.stringify(layers)) return;
  shownLayers = JSON.stringify(layers);
  $("layer").replaceChildren(new Option("Choose…", ""), ...layers.map((layer) => new Option(layer, layer)));
});

$("read").onclick = $("layer").onchange = $("format").onchange = readAgain;
$("text").oninput = () => ($("layer").value = "");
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
