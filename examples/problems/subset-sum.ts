// Which of these numbers add up to the target? Does it pay to see early that the rest cannot reach it?
//
//   npm run bench -- --problem ./examples/problems/subset-sum.ts --n 12..20
import { type Answer, defineProblem, type Probe } from 'backtrack-bench';

type Sum = { target: number; numbers: number[] };

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** Variable `index` is 1 if that number is taken, and 0 if not. */
function search({ target, numbers }: Sum, maxSolutions: number, probe: Probe, isBounded: boolean): Answer {
  const answer: Answer = { count: 0 };
  const taken: number[] = [];

  function decide(index: number, missing: number, rest: number): boolean {
    if (missing < 0 || (isBounded && missing > rest)) return false;
    if (index === numbers.length) {
      if (missing > 0) return false;
      probe.solution(taken);
      answer.solution ??= [...taken];
      return ++answer.count === maxSolutions;
    }
    for (let value = 1; value >= 0; value--) {
      taken[index] = value;
      probe.place(index, value);
      if (decide(index + 1, missing - value * numbers[index], rest - numbers[index])) return true;
      probe.undo(index);
    }
    return false;
  }

  decide(0, target, total(numbers));
  return answer;
}

const WORDS = ['left out', 'taken'];

/** Each number, and beside it whether it is taken. */
function draw({ target, numbers }: Sum, taken: (number | undefined)[]): (string | number)[][] {
  const sum = total(numbers.filter((_, index) => taken[index] === 1));
  const rows = numbers.map((number, index) => [number, WORDS[taken[index] ?? -1] ?? '?']);
  return [...rows, ['sum', `${sum} of ${target}`]];
}

export default defineProblem({
  name: 'subset-sum',
  parse(line): Sum {
    if (!/^\d+(\s+\d+)+$/.test(line)) throw new Error('a line is the target and then the numbers, as in "9 1 2 7"');
    const [target, ...numbers] = line.split(/\s+/).map(Number);
    return { target, numbers };
  },
  verify({ target, numbers }, solution) {
    const taken = Array.from(solution);
    const isShaped = taken.length === numbers.length && taken.every((value) => value === 0 || value === 1);
    if (!isShaped) return 'it needs a 0 or a 1 for each number';
    const sum = total(numbers.filter((_, index) => taken[index] === 1));
    return sum === target ? undefined : `it adds up to ${sum}, not ${target}`;
  },
  draw,
  describe: ({ numbers }, index, value) => `${numbers[index]} ${WORDS[value]}`,
  picks: { replay: { instance: 'growing/6' } },
  sets: {
    small: ['9 1 2 7', { input: '5 1 2 3 4', name: 'two-ways', count: 2 }, { input: '4 1 2', name: 'none', count: 0 }],
    // Even numbers never make an odd target, so the whole tree is searched.
    growing({ n, random }) {
      const numbers = Array.from({ length: n }, () => 2 + 2 * Math.floor(500 * random()));
      return [[Math.floor(0.7 * total(numbers)) | 1, ...numbers].join(' ')];
    },
  },
  solvers: [
    {
      name: 'plain',
      idea: 'Takes or leaves each number, and goes back once the sum is too large.',
      counters: ['nodes', 'backtracks'],
      solve: (sum, maxSolutions, probe) => search(sum, maxSolutions, probe, false),
    },
    {
      name: 'bounded',
      idea: 'Also goes back once the remaining numbers are too few.',
      parent: 'plain',
      counters: ['nodes', 'backtracks'],
      solve: (sum, maxSolutions, probe) => search(sum, maxSolutions, probe, true),
    },
  ],
});
