// Small patterns and texts over few letters, so that most rules of matching come into play.
import fc from 'fast-check';

const ATOMS = [
  'a',
  'a',
  'a',
  'b',
  'b',
  'A',
  '.',
  '[ab]',
  '[^a]',
  '\\w',
  '\\W',
  '\\s',
  '\\n',
  '[]',
  '[^]',
  'ſ',
  '[^k]',
  'É',
];
const ANCHORS = ['', '', '^', '$', '\\b', '\\B'];
const REPEATS = ['', '', '', '*', '*', '+', '?', '*?', '+?', '??', '{0}', '{2}', '{0,2}', '{1,2}?', '{2,}'];
const LETTERS = [...'aaaaaabbbbAB \nsSſkKKéÉ', '\u2028', '\ud83d'];

const { pattern } = fc.letrec((tie) => {
  const within = (...openings) =>
    fc.tuple(fc.constantFrom(...openings), tie('pattern')).map(([opening, body]) => `${opening}${body})`);
  const repeated = (atom) => fc.tuple(atom, fc.constantFrom(...REPEATS)).map((parts) => parts.join(''));
  return {
    pattern: fc
      .array(fc.array(tie('term'), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((alternatives) => alternatives.map((terms) => terms.join('')).join('|')),
    term: fc.oneof(
      { maxDepth: 3 },
      { weight: 8, arbitrary: repeated(fc.constantFrom(...ATOMS)) },
      { weight: 8, arbitrary: repeated(within('(', '(', '(?:')) },
      { weight: 2, arbitrary: fc.constantFrom(...ANCHORS) },
      { weight: 2, arbitrary: repeated(fc.constantFrom('\\1', '\\1', '\\2')) },
      { weight: 1, arbitrary: repeated(within('(?=', '(?!')) },
      { weight: 1, arbitrary: within('(?<=', '(?<!') },
    ),
  };
});

/** In the one-line form. An ending makes the search go back into the pattern, which would mostly match at once. */
export const randomInstance = fc
  .tuple(
    pattern,
    fc.constantFrom('', '', '$', 'b', '\\1', '\\1$'),
    fc.subarray([...'imsg']),
    fc.constantFrom('', '', '', 'y'),
    fc.array(fc.constantFrom(...LETTERS), { maxLength: 7 }),
  )
  .map(
    ([body, ending, flags, sticky, letters]) =>
      `/(?:${body})${ending}/${flags.join('')}${sticky} ${JSON.stringify(letters.join(''))}`,
  );
