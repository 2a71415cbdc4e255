import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CountingProbe } from '../../src/core/probes.js';
import { problemOf } from '../../src/core/problem.js';
import { search } from '../../src/core/solver.js';
import { pageProblems } from '../../src/replay/page-problems.js';
import { withConstraintSolvers } from '../../src/solvers/csp/index.js';
import { replaying } from './modules.js';

/** A minute, at the first delay. */
const MOST_STEPS = 600;

/** The counters of the solvers that a page opens with. */
function countsOf({ source, start }) {
  const problem = withConstraintSolvers(problemOf(new Function(`return (${source})()`)().definition));
  return start.solvers.map((name) => {
    const [solver, probe] = [problem.solvers.find((one) => one.name === name), new CountingProbe()];
    const instance = problem.parse(start.input);
    search(solver, solver.prepare?.(instance) ?? instance, start.goal, probe);
    return probe;
  });
}

test('each bundled problem opens on a short race of solvers that differ, and offers few', async () => {
  for (const page of await replaying(pageProblems)) {
    const [one, other] = countsOf(page);
    expect(one.nodes, page.start.input).toBeGreaterThan(1.2 * other.nodes);
    expect(one.nodes + one.backtracks + one.forced, page.start.input).toBeLessThan(MOST_STEPS);
    expect(page.offered.length).toBeLessThanOrEqual(6);
    expect(page.offered).toEqual(expect.arrayContaining(page.start.solvers));
  }
});

test.each(readdirSync('examples/problems').filter((name) => name.endsWith('.ts')))(
  '%s opens on solvers that differ',
  async (name) => {
    const [page] = await replaying(pageProblems, { problem: `examples/problems/${name}` });
    const [one, other] = countsOf(page);
    expect(one.nodes).toBeGreaterThan(1.1 * other.nodes);
  },
);
