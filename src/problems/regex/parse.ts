// The one-line form: a literal, then a JSON string.
import type { AST } from '@eslint-community/regexpp';
import { messageOf, UsageError } from '../../core/errors.js';
import regexpp from '../../solvers/regex/regexpp.cjs';
import { plural, shorten } from '../../text/words.js';

/** As in `new RegExp(source, flags).exec(text)`. */
export type Search = { source: string; flags: string; text: string };

/** Of a pattern whose repeats are written out. */
const MAX_ELEMENTS = 100_000;
const MAX_NESTING = 200;
const TOO_DEEP = `the pattern has groups more than ${MAX_NESTING} deep`;

/** A slash ends it, unless that is escaped or in a class. */
const LITERAL = /^\/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])*\/\w*/s;
const EXAMPLE = 'as in /(a+)+b/i "aaa"';

export function parseRegex(line: string): Search {
  if (!line.startsWith('/')) throw new UsageError(`a pattern between slashes must come first, ${EXAMPLE}`);
  const literal = LITERAL.exec(line)?.[0] ?? line;
  const { pattern, flags } = treeOf(literal);
  if (flags.unicode || flags.unicodeSets) {
    throw new UsageError('the flags u and v are not supported. The flags are d, g, i, m, s and y');
  }
  if (sizeOf(pattern, 0) > MAX_ELEMENTS) {
    const limit = plural(MAX_ELEMENTS, 'element');
    throw new UsageError(`the pattern is too large: with its repeats written out, it has more than ${limit}`);
  }
  return { source: pattern.raw, flags: flags.raw, text: textOf(line.slice(literal.length).trim()) };
}

export function treeOf(literal: string): AST.RegExpLiteral {
  try {
    // The syntax of Node 20, so that a file means the same on every version.
    return regexpp().parseRegExpLiteral(literal, { ecmaVersion: 2024 });
  } catch (error) {
    if (error instanceof RangeError) throw new UsageError(TOO_DEEP);
    throw new UsageError(messageOf(error).replace(literal, () => shorten(literal, 60)));
  }
}

function sizeOf(node: AST.Pattern | AST.Element, nesting: number): number {
  if (node.type === 'Quantifier') {
    const copies = node.max === Infinity ? node.min + 1 : node.max;
    return Math.max(copies, 1) * sizeOf(node.element, nesting);
  }
  if (!('alternatives' in node)) return 1;
  if (nesting > MAX_NESTING) throw new UsageError(TOO_DEEP);
  const elements = node.alternatives.flatMap(({ elements }) => elements);
  return elements.reduce((sum, element) => sum + sizeOf(element, nesting + 1), node.alternatives.length);
}

function textOf(json: string): string {
  if (!json.startsWith('"'))
    throw new UsageError(`a text in straight double quotes must follow the pattern, ${EXAMPLE}`);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UsageError(
      `the text must be one JSON string, with \\" for a quote and \\\\ for a backslash: ${messageOf(error)}`,
    );
  }
}
