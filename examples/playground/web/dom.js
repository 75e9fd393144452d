// Small helpers for the page's text and controls.

export const $ = (id) => document.getElementById(id);

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** As `write`, and scrolls new text into view. */
export function announce(id, text) {
  const isNew = $(id).textContent !== text;
  write(id, text);
  if (isNew && text) $(id).scrollIntoView({ block: "nearest" });
}

/** Marks the one of some buttons that has this value. */
export function press(group, value) {
  for (const button of $(group).querySelectorAll("button")) button.setAttribute("aria-pressed", button.value === value);
}

export function onChoice(group, choose) {
  for (const button of $(group).querySelectorAll("button")) button.onclick = () => choose(button.value);
}

const offered = new Map();

/** Makes a link download some text, or hides it if there is none. */
export function offer(id, name, text) {
  const link = Object.assign($(id), { hidden: !text, download: name });
  if (offered.get(id) === text) return;
  offered.set(id, text);
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text ?? ""]));
}
