import type { AST } from '@eslint-community/regexpp';
import regexpp from '../../solvers/regex/regexpp.cjs';
import { printable, shorten } from '../../text/words.js';
import type { Search } from './parse.js';

/** Where the parts of a pattern stand. */
interface Elements {
  /** With its slashes, so that columns count from 1. */
  literal: string;
  /** By column, how long the element is that starts there: 5 for `[a-z]`. */
  lengths: Record<number, number>;
  /** How often one path can test a position: once, and again in each look-around. */
  readings: number;
}

/** Of the text on either side of a match, and of the match itself. */
const MOST_SHOWN = { around: 20, within: 60 };
/** A trace asks for them at each step. */
const ELEMENTS = new WeakMap<Search, Elements>();

function escaped(text: string): string {
  return printable(JSON.stringify(text).slice(1, -1));
}

/** The text, with a mark under the match. */
export function drawMatch({ text }: Search, match: ArrayLike<number>): string {
  const [start, end] = Array.from(match);
  const from = Math.max(0, start - MOST_SHOWN.around);
  const before = `"${from > 0 ? '…' : ''}${escaped(text.slice(from, start))}`;
  const within = escaped(shorten(text.slice(start, end), MOST_SHOWN.within));
  const after = escaped(shorten(text.slice(end), MOST_SHOWN.around));
  const mark = start === end ? '^ (empty)' : '^'.repeat(within.length);
  return `${before}${within}${after}"\n${' '.repeat(before.length)}${mark} ${start},${end}`;
}

export function elementsOf(search: Search): Elements {
  const known = ELEMENTS.get(search);
  if (known) return known;
  const { source, flags } = search;
  const elements: Elements = { literal: `/${source}/${flags}`, lengths: {}, readings: 1 };
  const note = ({ start, raw }: AST.Node): void => {
    elements.lengths[start] = raw.length;
  };
  regexpp().visitRegExpAST(regexpp().parseRegExpLiteral(elements.literal), {
    onCharacterEnter: note,
    onCharacterSetEnter: note,
    onCharacterClassEnter: note,
    onBackreferenceEnter: note,
    onAssertionEnter: ({ kind }) => {
      if (kind.startsWith('look')) elements.readings++;
    },
  });
  ELEMENTS.set(search, elements);
  return elements;
}

/** The part of the pattern that starts at this column. */
export function elementAt(search: Search, column: number): string {
  const { literal, lengths } = elementsOf(search);
  return printable(shorten(literal.slice(column, column + (lengths[column] ?? 1)), MOST_SHOWN.around));
}

/** `\s on " " at 4 (column 1)` */
export function describeTest(search: Search, position: number, column: number): string {
  const { text } = search;
  const character = position < text.length ? `"${escaped(text.charAt(position))}" at ${position}` : 'the end';
  return `${elementAt(search, column)} on ${character} (column ${column})`;
}
