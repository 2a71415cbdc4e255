import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { cli, scratch } from './cli/harness.js';
import { describeUnless, lackOf } from './needs.js';

const example = (name: string) => resolve('examples', name);
const EVERY_GOAL = 'first, unique, all';

/** A test that needs a program. */
function itWith(program: string, title: string, test: () => Promise<void>) {
  describeUnless(lackOf(program), `with ${program}`, () => it(title, test));
}

/** By solver, the goals under which `check` passed it. */
async function passed(...args: string[]) {
  const { stdout, status } = await cli(['check', '--timeout', '60s', ...args]);
  expect(status, stdout).toBe(0);
  return Object.fromEntries([...stdout.matchAll(/^(\S+) +\w+ +passed +\d+ +(.*)$/gm)].map((row) => row.slice(1)));
}

function compiled(name: string) {
  const program = join(scratch(), name);
  execFileSync('cc', ['-O1', '-Wall', '-Werror', '-o', program, example(`${name}.c`)]);
  return `c="${program}"`;
}

itWith('python3', 'the modules and the functions pass check', async () => {
  expect(await passed(example('template.ts'), example('leetcode'), example('peers'))).toEqual({
    'n_queens.py': EVERY_GOAL,
    'solve-sudoku.ts': 'first',
    template: EVERY_GOAL,
    'algorithm-ts': 'first',
    'dancing-links': EVERY_GOAL,
  });
});

it('the problems with an objective pass check', async () => {
  expect(await passed('--problem', example('problems/salesman.ts'))).toEqual({ plain: 'best', bounded: 'best' });
  const rota = await passed('--problem', example('problems/rota.ts'), '--solvers', 'csp,csp-ac3');
  expect(rota).toEqual({ csp: `${EVERY_GOAL}, best`, 'csp-ac3': `${EVERY_GOAL}, best` });
});

itWith('python3', 'sudoku.py passes check', async () => {
  expect(await passed('--exec', `python=python3 "${example('sudoku.py')}"`)).toEqual({ python: EVERY_GOAL });
});

itWith('cc', 'sudoku.c passes check', async () => {
  expect(await passed('--exec', compiled('sudoku'))).toEqual({ c: EVERY_GOAL });
});

itWith('cc', 'queens.c passes check', async () => {
  expect(await passed('--exec', compiled('queens'), '--problem', 'queens')).toEqual({ c: EVERY_GOAL });
});

itWith('qqwing', 'qqwing passes check unchanged', async () => {
  expect(await passed('--exec', 'qqwing=qqwing --solve --one-line')).toEqual({ qqwing: 'first' });
});
