import type { AST } from '@eslint-community/regexpp';
import type { MatchLayout } from '../../core/layout.js';
import type { BundledInstances } from '../../define.js';
import regexpp from '../../solvers/regex/regexpp.cjs';
import { printable, shorten } from '../../text/words.js';

type Instance = BundledInstances['regex'];

/** Of the text on either side of a match, and of the match itself. */
const MOST_SHOWN = { around: 20, within: 60 };
/** A trace asks for the layout at each step. */
const LAYOUTS = new WeakMap<Instance, MatchLayout>();

function escaped(text: string): string {
  return printable(JSON.stringify(text).slice(1, -1));
}

/** The text, with a mark under the match. */
export function drawMatch({ text }: Instance, match: ArrayLike<number>): string {
  const [start, end] = Array.from(match);
  const from = Math.max(0, start - MOST_SHOWN.around);
  const before = `"${from > 0 ? '…' : ''}${escaped(text.slice(from, start))}`;
  const within = escaped(shorten(text.slice(start, end), MOST_SHOWN.within));
  const after = escaped(shorten(text.slice(end), MOST_SHOWN.around));
  const mark = start === end ? '^ (empty)' : '^'.repeat(within.length);
  return `${before}${within}${after}"\n${' '.repeat(before.length)}${mark} ${start},${end}`;
}

export function layoutOf(instance: Instance): MatchLayout {
  const known = LAYOUTS.get(instance);
  if (known) return known;
  const { source, flags, text } = instance;
  const layout: MatchLayout = { kind: 'match', pattern: `/${source}/${flags}`, text, lengths: {}, readings: 1 };
  const note = ({ start, raw }: AST.Node): void => {
    layout.lengths[start] = raw.length;
  };
  regexpp().visitRegExpAST(regexpp().parseRegExpLiteral(layout.pattern), {
    onCharacterEnter: note,
    onCharacterSetEnter: note,
    onCharacterClassEnter: note,
    onBackreferenceEnter: note,
    onAssertionEnter: ({ kind }) => {
      if (kind.startsWith('look')) layout.readings++;
    },
  });
  LAYOUTS.set(instance, layout);
  return layout;
}

/** `\s on " " at 4 (column 1)` */
export function describeTest(instance: Instance, position: number, column: number): string {
  const { pattern, lengths, text } = layoutOf(instance);
  const element = shorten(pattern.slice(column, column + (lengths[column] ?? 1)), MOST_SHOWN.around);
  const character = position < text.length ? `"${escaped(text.charAt(position))}" at ${position}` : 'the end';
  return `${printable(element)} on ${character} (column ${column})`;
}
