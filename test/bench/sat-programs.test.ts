// Debian's SAT solvers, run as they are.
import { expect, test } from 'vitest';
import { cli, readCsv, scratch } from '../cli/harness.js';
import { describeUnless, lackOf } from '../needs.js';

const COMMANDS = ['minisat=minisat {file} {out}', 'picosat=picosat {file}', 'cadical=cadical {file}'];

/** Each in a form that one of the three refuses or misreads, with its number of models up to 1. */
const FILES = {
  'empty-clause': ['p cnf 2 2\n1 2 0\n0\n', '0'],
  'lost-zeros': ['p cnf 2 4\n1 2\n1 -2\n-1 2\n-1 -2 0\n', '0'],
  'no-clauses': ['p cnf 3 0\n', '1'],
  trailer: ['p cnf 40 2\n1 -2 1 0 2 3 0\n%\n0\n', '1'],
};

async function rowsOf(...commands) {
  const cwd = scratch(Object.fromEntries(Object.entries(FILES).map(([name, [text]]) => [`some/${name}.cnf`, text])));
  const programs = commands.flatMap((command) => ['--exec', command]);
  await cli(['some', '--solvers', 'fast', ...programs, '--count-only', '--out', 'out'], { cwd });
  return readCsv(cwd, 'out', 'results.csv');
}

describeUnless(lackOf('minisat') || lackOf('picosat') || lackOf('cadical'), 'real SAT solvers', () => {
  test('get clean DIMACS, and their answers are confirmed', async () => {
    const expected = Object.entries(FILES).flatMap(([instance, [, solutions]]) =>
      ['fast', 'minisat', 'picosat', 'cadical'].map((solver) => ({ instance, solver, solutions, confirmed: 'true' })),
    );
    expect(await rowsOf(...COMMANDS)).toMatchObject(expected);
  });

  test('check credits them with the goal first, though they can also say that a count is 0', async () => {
    const { stdout } = await cli(['check', '--problem', 'sat', '--exec', COMMANDS[1]], { cwd: scratch({}) });
    expect(stdout).toMatch(/^picosat +sat +passed +\d+ +first$/m);
  });

  test('a partial model is right', async () => {
    const { stdout } = await cli(['check', '--problem', 'sat', '--exec', 'partial=picosat --partial {file}']);
    expect(stdout).toMatch(/^partial +sat +passed +\d+ +first$/m);
  });

  test('a parse error is no answer, and a false "unsatisfiable" is wrong', async () => {
    const rows = await rowsOf('garbled=sed s/cnf/dnf/ {file} | picosat', 'denier=cat {file} >/dev/null; exit 20');
    const statusesOf = (name) => rows.filter(({ solver }) => solver === name).map(({ status }) => status);
    expect(statusesOf('garbled')[0]).toBe('error');
    expect(statusesOf('denier')).toEqual(['ok', 'ok', 'wrong', 'wrong']);
  });
});
