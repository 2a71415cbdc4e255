import assert from 'node:assert';
import { expect, test } from 'vitest';
import { problemOf } from '../../src/core/problem.js';
import { Random } from '../../src/core/random.js';

const digits = (line) => (/^\d+$/.test(line) ? Number(line) : assert.fail('digits only'));

function defined(members) {
  const warnings = [];
  const problem = problemOf({ name: 'mine', parse: digits, verify() {}, ...members }, (text) => warnings.push(text));
  return { problem, warnings };
}

test('a problem may have members of its own, under any name, and is told that they are ignored', () => {
  const { problem, warnings } = defined({
    size: 3,
    describe: 'Magic squares',
    drow() {},
    sizing: { lable: 'days' },
    parse() {
      return { side: this.size };
    },
  });
  expect(problem.parse('')).toEqual({ side: 3 });
  expect(problem.sizing.of({ side: 3 })).toBe(0);
  expect(problem.describe({ side: 3 }, 0, 1)).toBe('x0 = 1');
  expect(warnings).toEqual([
    '"describe" is ignored, since it is not a function.',
    '"sizing.lable" is not a member of a problem, and is ignored.',
    '"size" is not a member of a problem, and is ignored. Did you mean "sizes"?',
    '"drow" is not a member of a problem, and is ignored. Did you mean "draw"?',
  ]);
});

test('the methods of a class are members too', () => {
  class Halves {
    name = 'halves';
    parse = digits;
    verify() {}
    describe(_, variable) {
      return `${this.name} ${variable}`;
    }
  }
  expect(problemOf(new Halves()).describe(4, 1, 2)).toBe('halves 1');
});

test.each([
  [{ defaultGoal: 'every' }, 'needs "defaultGoal" to be one of first, unique, all'],
  [{ goals: ['first'], defaultGoal: 'all' }, 'not among its goals'],
  [{ goals: [] }, 'needs "goals" to be a list with a goal in it'],
  [{ sizes: [4, 0.5] }, 'needs "sizes[1]" to be a whole number'],
  [{ defaultLimits: { maxNodes: '10M' } }, 'needs "defaultLimits.maxNodes" to be a whole number'],
  [{ defaultLimits: { maxNodes: 2.5 } }, 'to be a whole number'],
  [{ sizing: { option: '--days' } }, 'with no dashes'],
  [{ sets: { few: { make() {}, sizes: 3 } } }, 'needs "sets.few.sizes" to be a list'],
  [{ sets: { few: { make() {}, known: { atLeast: 'x' } } } }, 'needs "sets.few.known.atLeast" to be a whole number'],
  [{ solver: [] }, 'it has "solver", where "solvers" is expected'],
  [{ solvers: [() => assert.fail('no k')] }, 'solvers[0] is a function, which threw "no k" for no --param'],
])('%j is refused', (members, message) => {
  expect(() => defined(members)).toThrow(message);
});

test('a default that is given in part keeps the rest', () => {
  const { problem } = defined({
    goals: ['all'],
    defaultLimits: { timeoutMs: 5, maxNodes: undefined },
    picks: { sets: null },
    sizes: [2],
    sets: { made: () => [] },
  });
  expect(problem).toMatchObject({
    defaultGoal: 'all',
    defaultLimits: { timeoutMs: 5, maxNodes: 10_000_000 },
    sets: [{ name: 'made', sizes: [2] }],
    picks: { sets: ['made'] },
  });
});

test('rows of cells stand in columns, and what is drawn or described stays text', () => {
  const { problem } = defined({
    constraints: () => ({ domains: [[1]], constraints: [], draw: () => 'overruled' }),
    draw: (_, values) => [['Mon', 'Ann\u001b[2J', values[0]], ['Tuesday', 'Bo', 10], ['Wed']],
    describe: () => 'one\ntwo',
  });
  expect(problem.draw(1, Uint8Array.of(7))).toBe('Mon     Ann [2J  7\nTuesday Bo      10\nWed');
  expect(problem.describe(1, 0, 1)).toBe('one two');
});

test('a symmetry follows from its seed, even through Math.random, and must be an instance', () => {
  const { problem } = defined({ symmetry: (n, random) => String(n + Math.floor(1e6 * (random() + Math.random()))) });
  const [one, again, other] = [1, 1, 2].map((seed) => problem.symmetry(5, new Random(seed)));
  expect([again === one, other === one]).toEqual([true, false]);
  for (const symmetry of [() => 5, () => 'five']) {
    expect(() => defined({ symmetry }).problem.symmetry(5, new Random(1))).toThrow("the problem's symmetry failed");
  }
});
