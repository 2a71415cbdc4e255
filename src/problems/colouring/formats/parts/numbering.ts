// From what a file calls its vertices to their numbers.

import type { Warn } from '../../../../core/errors.js';
import { Misfit } from '../../../../core/reader.js';
import { isNumber } from '../../../../sets/delimited.js';
import { shorten } from '../../../../text/words.js';
import { countOfVertices, MAX_VERTICES, requireCount } from '../../graph.js';
import type { Listing } from './listing.js';

/** What a file announces. */
export interface Sizes {
  vertices?: number;
  edges?: number;
  line?: number;
}

export interface Numbering {
  vertices: number;
  /** For each name of the listing, its vertex, from 0. */
  vertexOf: number[];
  labels?: string[];
}

const LABELS_SHOWN = 12;
/** What another syntax leaves of a row, as in `A:`, `->` or `1 2 0`; nothing at all; or a puzzle. */
const NO_NAME = /:$|^[-=>:]*$|^[\d.]+ [\d. ]+$|[\d.]{36}/;

const isName = (word: string): boolean =>
  !NO_NAME.test(word) && word.split(/[[({]/).length === word.split(/[\])}]/).length;

/** The vertices' numbers, if the names are such. In a text without quotes, `01` and `1.0` are both vertex 1. */
export function numbersOf({ names, lines, ends }: Listing, areExact = false): number[] | undefined {
  if (areExact) return names.every((name) => /^(?:0|[1-9]\d{0,14})$/.test(name)) ? names.map(Number) : undefined;
  // Ids too long for a number are names.
  if (names.some((name) => /^\d{16,35}$/.test(name)) && names.every((name) => /^\d{1,35}$/.test(name)))
    return undefined;
  const areNumbers = names.map(isNumber);
  const uses = ends.length > 0 ? ends.map((end) => areNumbers[end]) : areNumbers;
  const isNumbered = uses.filter(Boolean).length > uses.length / 2;
  const isVertex = (name: string): boolean => isNumber(name) && Number.isSafeInteger(Number(name)) && Number(name) >= 0;
  const stray = names.findIndex((name) => (isNumbered ? !isVertex(name) : !isName(name)));
  if (stray < 0) return isNumbered ? names.map(Number) : undefined;
  const cause = isNumbered ? 'a vertex: the others are whole numbers from 0 or 1' : 'the name of a vertex';
  throw new Misfit(lines[stray], `"${shorten(names[stray], 30)}" is not ${cause}`);
}

/** How many vertices it takes to have all these numbers. */
export function spanOf(numbers: number[]): number {
  return numbers.reduce((highest, number) => Math.max(highest, number), 0) + Number(numbers.includes(0));
}

/** Numbers are kept, moved up by one if there is a 0. Where they have gaps, only an announced size fills those. */
export function byNumber(numbers: number[], sizes: Sizes, warn: Warn): Numbering {
  const ordered = [...new Set(numbers)].sort((one, other) => one - other);
  const { vertices = ordered.length } = sizes;
  if (spanOf(ordered) <= vertices) {
    const first = ordered[0] === 0 ? 0 : 1;
    if (first === 0) warn('its vertices count from 0, so each is shown with a number one higher.');
    return { vertices: requireCount('vertices', vertices, MAX_VERTICES), vertexOf: numbers.map((one) => one - first) };
  }
  if (vertices !== ordered.length) throw tooFew(sizes, spanOf(ordered));
  const positions = new Map(ordered.map((number, vertex) => [number, vertex]));
  const labels = ordered.map(String);
  sayNumbers(labels, warn);
  return { vertices, vertexOf: numbers.map((number) => positions.get(number) as number), labels };
}

/** Vertices that are announced and never named go by their numbers. */
export function byAppearance(names: string[], sizes: Sizes, warn: Warn): Numbering {
  const { vertices = names.length } = sizes;
  if (vertices < names.length) throw tooFew(sizes, names.length);
  const length = requireCount('vertices', vertices, MAX_VERTICES);
  const labels = Array.from({ length }, (_, vertex) => names[vertex] ?? `#${vertex + 1}`);
  sayNumbers(labels, warn);
  return { vertices, vertexOf: [...names.keys()], labels };
}

function tooFew({ vertices = 0, line }: Sizes, found: number): Misfit {
  return new Misfit(line, `it announces ${countOfVertices(vertices)}, but the file has ${countOfVertices(found)}`);
}

function sayNumbers(labels: string[], warn: Warn): void {
  const shown = labels.slice(0, LABELS_SHOWN).map((label, vertex) => `${vertex + 1} = ${shorten(label, 24)}`);
  warn(`where its vertices are shown by number, ${shown.join(', ')}${labels.length > LABELS_SHOWN ? ', …' : '.'}`);
}
