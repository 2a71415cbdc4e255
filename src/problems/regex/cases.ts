import { exactly, type SetInstance } from '../../core/instance-set.js';
import { Random } from '../../core/random.js';
import { bySize, countedCase, range } from '../exhaustive.js';
import { parseRegex } from './parse.js';
import { verifyMatch } from './verify.js';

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

/** Terms and a seed. Each was picked for a pattern on which a matcher has to go back in some way. */
const SEEDED: [number, number][] = [
  [2, 199],
  [2, 22],
  [2, 362],
  [3, 16],
  [3, 103],
  [3, 196],
  [4, 316],
  [4, 56],
  [5, 89],
  [6, 177],
];

const ATOMS = ['a', 'b', 'a', 'b', '.', '(a|b)', '(a|ab)', '(ab|a)', '(ab|b)', '(ba)'];
const REPEATS = ['', '', '*', '+', '?'];

function seeded(terms: number, seed: number): SetInstance {
  const random = new Random(terms, seed);
  const oneOf = (choices: string[]): string => choices[random.below(choices.length)];
  const pattern =
    range(1, terms)
      .map(() => oneOf(ATOMS) + oneOf(REPEATS))
      .join('') + oneOf(['', '$']);
  const text = range(0, terms)
    .map(() => oneOf(['a', 'b']))
    .join('');
  const input = `/${pattern}/ "${text}"`;
  const [instance, positions] = [parseRegex(input), range(0, text.length)];
  return countedCase(
    `${terms}-terms-${seed}`,
    input,
    [positions, positions],
    (ends) => ends.length < 2 || !verifyMatch(instance, ends),
  );
}

export function cases(): SetInstance[] {
  const listed = CASES.map(([name, input, count]) => ({ name, input, known: exactly(count) }));
  return bySize([...listed, ...SEEDED.map((size) => seeded(...size))], ({ length }) => length);
}
