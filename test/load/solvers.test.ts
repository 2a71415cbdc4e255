import { expect, test } from 'vitest';
import { defaultSolversOf } from '../../src/core/problem.js';
import { solversCalled } from '../../src/load/solvers.js';
import { solverModule, workspace } from '../bench/small-solvers.js';
import { problems } from '../bundled.js';
import { cli, parseCsv, scratch } from '../cli/harness.js';

test.each(['sudoku', 'queens', 'colouring'])(
  '%s has the constraint solvers by name and in all, not by default',
  (name) => {
    const called = (word) => solversCalled(word, [problems[name]]).map((solver) => solver.name);
    expect(called('CSP-Forward')).toEqual(['csp-forward']);
    expect(called('all')).toEqual(problems[name].solvers.map((solver) => solver.name));
    expect(called('all')).toContain('csp');
    expect(defaultSolversOf(problems[name]).join()).not.toContain('csp');
  },
);

test("a solver's name wins over a folder's, with a warning, and a program's over both", async () => {
  const cwd = scratch({ ...workspace(1), 'csp/a.js': solverModule('mine'), 'mrv/a.js': solverModule('hidden') });
  const args = ['--solvers', 'csp,./csp,mrv', '--exec', 'mrv=echo count=0 # {instance}', '--count-only'];
  const { stdout, stderr } = await cli(['set.txt', ...args, '--format', 'csv'], { cwd });
  expect(parseCsv(stdout).map(({ solver, status }) => `${solver} ${status}`)).toEqual([
    'csp ok',
    'mine ok',
    'mrv wrong',
  ]);
  expect(stderr.match(/^warning: .*/gm)).toEqual([
    'warning: "csp" is taken as a solver\'s name. For the folder, write ./csp',
  ]);
});
