// The list of levels.

import { $ } from "dom";
import { PRESETS, wallsOf } from "level";
import { switchTo } from "solving";
import { onUpdate, state } from "state";

const labelOf = ({ name, wrap }) => `${name}${wrap ? ", edges joined" : ""}`;

/** Stands in the list for any level but a preset, so that each preset can be chosen again. */
const own = new Option("", "own");

function presetOnScreen() {
  const { level } = state;
  const isSame = (preset) => wallsOf(preset) === wallsOf(level) && `${preset.animals}` === `${level.animals}`;
  return Object.keys(PRESETS).find((value) => isSame(PRESETS[value]));
}

let shown;

onUpdate(() => {
  // Writing to a list that is open would move its selection.
  if (shown === state.level) return;
  shown = state.level;
  const preset = presetOnScreen();
  own.text = labelOf(state.level);
  if (preset) own.remove();
  else $("levels").prepend(own);
  $("levels").value = preset ?? own.value;
});

$("levels").append(...Object.entries(PRESETS).map(([value, preset]) => new Option(labelOf(preset), value)));
$("levels").onchange = () => {
  const remark = presetOnScreen() ? "" : "Undo brings your level back.";
  switchTo(PRESETS[$("levels").value], { remark });
};
