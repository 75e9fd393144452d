// Makes the pieces of the board's picture.

export function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

/** A path, from the top left corner. */
export const square = ([row, col], side = 1) => `M${col} ${row}h${side}v${side}h-${side}z`;

export const squares = (places) => places.map((place) => square(place)).join("");
