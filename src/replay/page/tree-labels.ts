// Which nodes of a search tree are named, and where their names stand, in CSS pixels.
import { longestOf, shorten } from '../../text/words.js';
import type { Shape } from './tree-shapes.js';

export interface Point {
  x: number;
  y: number;
}

export interface Label extends Point {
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
const LEAST_RADIUS_WITH_NAME = 6;
const GAP = 3;

/** Where the levels are closer than a line of text, only some of the guesses that stand, down to the one at `depth`. */
export function worthNaming(guesses: Shape[], level: number, depth: number): Shape[] {
  const every = Math.ceil(LINE / level);
  if (every === 1) return guesses;
  return guesses.filter((shape) => shape.kind === 'standing' && (depth - shape.depth) % every === 0);
}

/** The room that a node needs on its right for the longest of these names. */
export function roomFor(names: string[]): number {
  const longest = longestOf(names);
  return longest <= LONGEST_INSIDE ? 0 : LETTER * Math.min(longest, LONGEST_BESIDE) + 2 * GAP;
}

/** Names the nodes that have room for it, among `obstacles`, which are all that is drawn. */
export function labelsOf(nodes: Label[], obstacles: Point[], radius: number, width: number): Label[] {
  if (roomFor(nodes.map(({ text }) => text)) === 0) return radius >= LEAST_RADIUS_WITH_NAME ? nodes : [];
  return nodes.flatMap(({ x, y, text: name }) => {
    const [text, start] = [shorten(name, LONGEST_BESIDE), x + radius + GAP];
    const end = start + LETTER * text.length;
    const isInTheWay = (other: Point): boolean =>
      other.x > x + 0.5 && other.x - radius < end && Math.abs(other.y - y) < LINE / 2 + radius;
    return end > width || obstacles.some(isInTheWay) ? [] : { x: start, y, text, isBeside: true };
  });
}
