import { expect, test } from 'vitest';
import { replayAdvice } from '../../src/cli/advice/replay.js';
import type { SetPlan } from '../../src/record/entries.js';
import type { ReplayedSolve, ReplaySolver } from '../../src/report/html/losses.js';

const GRID = '1..4.4....4.4..1';
const bundled = (name: string, hasSteps = true): ReplaySolver => ({
  name,
  code: '',
  origin: { kind: 'bundled' },
  hasSteps,
});
const tuned = (setting): ReplaySolver => ({
  ...bundled('mine'),
  origin: { kind: 'module', path: '/mine.ts', setting },
});
const problem = (name: string) => ({ name, title: name, noun: 'one', sizeLabel: 'size' });
const instance = { id: 0, name: '7', input: GRID, size: 4 };

type Case = Partial<Omit<ReplayedSolve, 'plan'>> & { plan?: Partial<SetPlan> };

test.each<[string, Case, string | undefined]>([
  ['a named set', {}, 'replay easy/7 --solvers naive,mrv'],
  ['a symmetry', { instance: { ...instance, symmetry: 2 }, seed: 5 }, `replay ${GRID} --solvers naive,mrv --seed 5`],
  ['a file', { plan: { ref: './easy', goal: 'unique' } }, `replay ${GRID} --solvers naive,mrv --goal unique`],
  ['a baseline without steps', { baseline: bundled('fast', false) }, 'replay easy/7 --solvers mrv'],
  [
    'a solver without steps',
    { solver: bundled('fast', false) },
    'solve easy/7 --solver fast --max-nodes 9 --timeout none',
  ],
  [
    'two settings',
    { baseline: tuned({ k: 1, order: 'up' }), solver: tuned({ k: 3, order: 'up' }) },
    'replay easy/7 --solvers /mine.ts --param k=1,3 --param order=up',
  ],
  [
    'settings with more combinations than the page can race',
    { baseline: tuned({ a: 1, b: 1, c: 1 }), solver: tuned({ a: 2, b: 2, c: 2 }) },
    'replay easy/7 --solvers /mine.ts --param a=2 --param b=2 --param c=2',
  ],
  [
    'a program',
    { solver: { ...bundled('c', false), origin: { kind: 'program', command: './c $X', cwd: '/' } } },
    `solve easy/7 --exec 'c=./c $X' --max-nodes 9 --timeout none`,
  ],
  [
    "a user's problem",
    {
      plan: { problem: { ...problem('sum'), file: { path: '/sum.ts', code: '' } } },
      instance: { ...instance, input: '9 2 7' },
    },
    'replay "9 2 7" --solvers naive,mrv --problem /sum.ts --goal first',
  ],
  [
    'a file of one long instance',
    {
      plan: { name: 'g', ref: 'g.col', problem: problem('colouring') },
      instance: { ...instance, input: '1'.repeat(2000) },
      isAlone: true,
    },
    'replay g.col --colours 4 --solvers naive,mrv --problem colouring',
  ],
  [
    'a long one among others',
    { plan: { ref: 'a.txt' }, instance: { ...instance, input: '1'.repeat(2000) } },
    undefined,
  ],
])('the command for %s', (_, { plan, ...solve }, command) => {
  const advice = replayAdvice({
    ...{ seed: 1, instance, isAlone: false, solver: bundled('mrv'), baseline: bundled('naive'), ...solve },
    plan: {
      ...{ type: 'set', name: 'easy', ref: 'easy', problem: problem('sudoku'), goal: 'first', bySize: false },
      ...{ limits: { maxNodes: 9 }, solvers: [], ...plan },
    } as SetPlan,
  });
  expect(advice?.replace(/^.*?(?=replay |solve )/, '')).toBe(command);
});
