import { expect, test } from 'vitest';
import { solversCalled } from '../../src/load/solvers.js';
import { solverModule, workspace } from '../bench/small-solvers.js';
import { problems } from '../bundled.js';
import { cli, parseCsv, scratch } from '../cli/harness.js';

test.each(['sudoku', 'queens', 'colouring'])('%s has the constraint solvers by name, and not in all', (name) => {
  const called = (word) => solversCalled(word, [problems[name]]).map((solver) => solver.name);
  expect(called('CSP-Forward')).toEqual(['csp-forward']);
  expect(called('all')).toContain('naive');
  expect([...called('all'), ...problems[name].defaultSolvers].join()).not.toContain('csp');
});

test("a user's folder wins over a solver's name, unless release 1.0.0 had that name", async () => {
  const cwd = scratch({ ...workspace(1), 'csp/a.js': solverModule('mine'), 'mrv/a.js': solverModule('hidden') });
  const { stdout } = await cli(['set.txt', '--solvers', 'csp,mrv,csp-mrv', '--count-only', '--format', 'csv'], { cwd });
  expect(parseCsv(stdout).map(({ solver, status }) => `${solver} ${status}`)).toEqual([
    'mine ok',
    'mrv ok',
    'csp-mrv ok',
  ]);
});
