// Where the names of a search tree's nodes stand, in CSS pixels.
import { shorten } from '../../text/words.js';

export interface Label {
  x: number;
  y: number;
  text: string;
  /** Whether it starts at `x`. Otherwise it is centred there. */
  isBeside?: boolean;
}

/** Of the tree's type, which is 10 px. */
const LETTER = 5.8;
const LINE = 11;
/** A longer name does not fit in a node, and stands beside it. */
const LONGEST_INSIDE = 2;
const LONGEST_BESIDE = 22;
const LEAST_RADIUS = 6;
const GAP = 3;

/** The room that a node needs on its right for the longest of these names. */
export function roomFor(names: string[]): number {
  const longest = names.reduce((most, { length }) => Math.max(most, length), 0);
  return longest <= LONGEST_INSIDE ? 0 : LETTER * Math.min(longest, LONGEST_BESIDE) + 2 * GAP;
}

/**
 * Names the nodes that have room for it, among `obstacles`, which are all that is drawn.
 * Where the levels are closer than a line of text, the later nodes are named first.
 */
export function labelsOf(
  nodes: Label[],
  obstacles: { x: number; y: number }[],
  radius: number,
  width: number,
): Label[] {
  if (roomFor(nodes.map(({ text }) => text)) === 0) return radius >= LEAST_RADIUS ? nodes : [];
  const labels: Label[] = [];
  for (const { x, y, text } of nodes.toSorted((one, other) => other.x - one.x || other.y - one.y)) {
    const start = x + radius + GAP;
    const inTheWay = [
      ...obstacles
        .filter((other) => other.x > x + 0.5 && Math.abs(other.y - y) < LINE / 2 + radius)
        .map((other) => other.x - radius),
      ...labels.filter((other) => Math.abs(other.y - y) < LINE).map((other) => other.x),
    ];
    const name = shorten(text, LONGEST_BESIDE);
    if (start + LETTER * name.length <= Math.min(width, ...inTheWay))
      labels.push({ x: start, y, text: name, isBeside: true });
  }
  return labels;
}
