// A cryptarithm: each letter stands for a digit of its own, no word starts with 0, and the sum must be right.
import { allDifferent, type Constraint, type Constraints, defineProblem, sum } from 'backtrack-bench';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The words of the sum, with the total last. */
function parse(line: string): string[] {
  const text = line.toUpperCase().replace(/\s/g, '');
  if (!/^[A-Z]+(\+[A-Z]+)+=[A-Z]+$/.test(text)) throw new Error('write a sum, as in "SEND + MORE = MONEY"');
  if (/[A-Z]{13}/.test(text)) throw new Error('a word may have at most 12 letters');
  return text.split(/[+=]/);
}

const widthOf = (words: string[]): number => Math.max(...words.map(({ length }) => length));

/** The letters of the last few columns, from the right. Those of all the columns are the variables. */
function lettersIn(words: string[], columns: number): string[] {
  const byColumn = Array.from({ length: columns }, (_, column) => words.flatMap((word) => word.at(-1 - column) ?? []));
  return [...new Set(byColumn.flat())];
}

function constraints(words: string[]): Constraints {
  const width = widthOf(words);
  const letters = lettersIn(words, width);

  /** What a letter's digit is worth in the last few columns. In the total it counts against the others. */
  function weightOf(letter: string, columns: number): number {
    const worth = words.map((word) => Number([...word.slice(-columns)].map((one) => Number(one === letter)).join('')));
    return worth.slice(0, -1).reduce((total, part) => total + part) - worth[words.length - 1];
  }

  /** The last few columns add up, but for what they carry. The sum implies this, but most solvers test that only last. */
  function endAddsUp(columns: number): Constraint {
    const weights = lettersIn(words, columns).map((letter) => weightOf(letter, columns));
    return {
      variables: [...weights.keys()],
      holds: (...digits) => digits.reduce((total, digit, at) => total + digit * weights[at], 0) % 10 ** columns === 0,
    };
  }

  const all = [...letters.keys()];
  const weights = letters.map((letter) => weightOf(letter, width));
  const ends = Array.from({ length: width - 1 }, (_, at) => endAddsUp(at + 1));
  return {
    domains: letters.map((letter) => (words.some((word) => word[0] === letter) ? DIGITS.slice(1) : DIGITS)),
    constraints: [...allDifferent(all), ...ends, sum(all, '=', 0, weights)],
    names: letters,
  };
}

/** The sum in letters, and beside it in the digits that they have so far. */
function draw(words: string[], digits: (number | undefined)[]): string {
  const width = widthOf(words);
  const letters = lettersIn(words, width);
  const spell = (word: string): string => word.replace(/./g, (letter) => `${digits[letters.indexOf(letter)] ?? '.'}`);
  const lines = words.map((word, row) => {
    const sign = row === 0 ? ' ' : row < words.length - 1 ? '+' : '=';
    return `${sign} ${word.padStart(width)}   ${sign} ${spell(word).padStart(width)}`;
  });
  return lines.join('\n');
}

export default defineProblem({
  name: 'cryptarithm',
  parse,
  constraints,
  draw,
  sets: {
    sums: [
      { input: 'SEND + MORE = MONEY', name: 'money', count: 1 },
      { input: 'TWO + TWO = FOUR', name: 'four', count: 7 },
      { input: 'CROSS + ROADS = DANGER', name: 'danger', count: 1 },
      { input: 'FORTY + TEN + TEN = SIXTY', name: 'sixty', count: 1 },
      { input: 'DONALD + GERALD = ROBERT', name: 'robert', count: 1 },
    ],
  },
  picks: { replay: { instance: 'sums/four', solvers: ['csp', 'csp-bounds'] } },
});
