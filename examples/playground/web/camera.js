// Which part of the board is shown, and how large.

/** In pixels. A game on smaller cells could not be read, so the view comes closer and follows the animals. */
const LEAST_CELL = 19;
const FOLLOWED_CELL = 28;
const LARGEST_CELL = 88;
/** In cells: the room around the board, and around the animal that is followed. */
const MARGIN = 0.35;
const SIGHT = 2.5;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** The pixels to a cell, the row and column of the top left corner, and where to show an animal. */
export function aim({ width, height }, size, { animals, follows }) {
  const pixels = [height, width].map((side) => Math.max(side, 1));
  const whole = Math.min(LARGEST_CELL, ...pixels.map((side, axis) => side / (size[axis] + 2 * MARGIN)));
  const isFollowing = whole < LEAST_CELL && follows !== undefined && !animals.includes(null);
  const scale = isFollowing ? FOLLOWED_CELL : whole;
  const span = pixels.map((side) => side / scale);

  const cornerOn = (axis) => {
    if (!isFollowing || span[axis] >= size[axis] + 2 * MARGIN) return (size[axis] - span[axis]) / 2;
    const middles = animals.map((place) => place[axis] + 0.5);
    const reach = Math.max(0, span[axis] / 2 - SIGHT);
    const centre = clamp(
      (Math.min(...middles) + Math.max(...middles)) / 2,
      middles[follows] - reach,
      middles[follows] + reach,
    );
    return clamp(centre - span[axis] / 2, -MARGIN, size[axis] + MARGIN - span[axis]);
  };
  const corner = [cornerOn(0), cornerOn(1)];
  // An animal that is out of sight waits at the edge of the view.
  const withinSight = (place) => place.map((at, axis) => clamp(at, corner[axis], corner[axis] + span[axis] - 1));
  return { scale, corner, withinSight };
}
