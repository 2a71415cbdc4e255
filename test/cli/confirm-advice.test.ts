import { expect, test } from 'vitest';
import { confirmAdvice } from '../../src/cli/advice/confirm.js';
import { problems } from '../bundled.js';

const module = (k) => ({ kind: 'module', path: '/mine.ts', setting: { k } });
const program = (k) => ({ kind: 'program', command: `./mine ${k}`, cwd: '/', setting: { k } });
const OWN = { problem: { name: 'sum', file: { path: '/sum.ts' } }, shuffled: undefined };
const MODULE = '--solvers /mine.ts --param k=1,3';

test.each([
  ['symmetries', {}, `run easy --symmetries 3 --seed 2 ${MODULE}`],
  [
    'the terms of the run',
    { options: { symmetries: 5, head: 9, seed: 7 }, plan: { goal: 'unique' } },
    `run easy --symmetries 5 --head 9 --seed 8 ${MODULE} --goal unique`,
  ],
  [
    'a program',
    { origin: program },
    'run easy --symmetries 3 --seed 2 --exec "mine[k_1]=./mine 1" --exec "mine[k_3]=./mine 3" --solvers "mine[k_1],mine[k_3]"',
  ],
  ['another sample', { plan: OWN, options: { sample: 5 } }, `run easy --sample 5 --seed 2 --problem /sum.ts ${MODULE}`],
  ['the next size', { plan: { ...OWN, bySize: true } }, `run easy --n 10 --problem /sum.ts ${MODULE}`],
  ['a set that has no other instances', { plan: OWN }, `run SET --problem /sum.ts ${MODULE}`],
])('the command that confirms a setting, with %s', (_, { plan, options, origin = module }, command) => {
  const rivals = [1, 3].map((k) => ({ setting: { k }, solver: { name: `mine[k=${k}]`, origin: origin(k) } }));
  const limits = problems.sudoku.defaultLimits;
  const whole = { ref: 'easy', problem: { name: 'sudoku' }, goal: 'first', shuffled: false, limits, ...plan };
  const advice = confirmAdvice({ plan: whole, sizes: [8, 9], best: rivals[1], rivals }, { seed: 1, ...options });
  expect(advice.replace(/^.*?(?=run )/, '').replace(/ --goal first.*/, '')).toBe(command);
});
