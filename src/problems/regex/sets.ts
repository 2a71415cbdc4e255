import type { Definition } from '../../core/definition.js';
import { exactly, type NamedSet, type SetInstance } from '../../core/instance-set.js';

/** The largest sizes take `naive` a few hundred thousand nodes at most, so that a default run is short. */
const EXPONENTIAL_SIZES = [6, 8, 10, 12, 14];
const QUADRATIC_SIZES = [25, 50, 100, 200, 400];

function family(
  description: string,
  sizes: number[],
  count: 0 | 1,
  input: (n: number) => string,
): Omit<NamedSet, 'name'> {
  return { description, sizes, size: sizes.length, make: ({ n }) => [{ input: input(n), count }] };
}

export const sets: Definition['sets'] = {
  'nested-plus': family('/(a+)+b/ on n letters', EXPONENTIAL_SIZES, 0, (n) => `/(a+)+b/ "${'a'.repeat(n)}"`),
  'optional-letters': family(
    'a? n times, then a n times, on n letters',
    EXPONENTIAL_SIZES,
    1,
    (n) => `/${'a?'.repeat(n)}${'a'.repeat(n)}/ "${'a'.repeat(n)}"`,
  ),
  'trailing-spaces': family('/\\s+$/ on n spaces, then y', QUADRATIC_SIZES, 0, (n) => `/\\s+$/ "${' '.repeat(n)}y"`),
  'dot-stars': family('/.*.*=.*/ on x=, then n letters', QUADRATIC_SIZES, 1, (n) => `/.*.*=.*/ "x=${'x'.repeat(n)}"`),
};

/** Name, instance and whether it matches. Each is a rule that a matcher may get wrong. */
const CASES: [string, string, 0 | 1][] = [
  ['letters', '/bc/ "abcd"', 1],
  ['no-match', '/ac/ "abc"', 0],
  ['empty-text', '/a*/ ""', 1],
  ['greedy', '/a.*b/ "xabab"', 1],
  ['lazy', '/a.*?b/ "xabab"', 1],
  ['first-alternative', '/a|ab/ "ab"', 1],
  ['leftmost', '/b|abc/ "abc"', 1],
  ['gives-back', '/(a|ab)+c/ "aabc"', 1],
  ['class', '/[^a-c\\d]+/ "a1xyb"', 1],
  ['counted', '/a{2,3}/ "abaaaa"', 1],
  ['anchors', '/^b|a$/ "a\\nb"', 0],
  ['match-at-end', '/$/ "ab"', 1],
  ['boundary', '/\\bat\\b/ "cat at"', 1],
  ['empty-loop', '/(a*)*b/ "aac"', 0],
  ['empty-turn', '/(|a)*/ "aa"', 1],
  ['empty-lazy-turn', '/(a?b??)*/ "ab"', 1],
  ['ignore-case', '/[a-z]é/i "1AÉ"', 1],
  ['multiline', '/^b$/m "a\\nb\\nc"', 1],
  ['dot', '/a.b/ "a\\nb"', 0],
  ['dot-all', '/a.b/s "a\\nb"', 1],
  ['back-reference', '/(a|b)\\1/ "abba"', 1],
  ['cleared-group', '/(?:(a)|b)*\\1/ "aba"', 1],
  ['look-ahead', '/a(?!b)(?=.)/ "abac"', 1],
  ['look-behind', '/(?<=a+)b/ "baab"', 1],
];

export const cases: SetInstance[] = CASES.map(([name, input, count]) => ({ name, input, known: exactly(count) }));
