// Every bundled solver meets these tests unasked. A problem may add further cases to cases.ts.
// The goal best has tests of its own, in best.test.ts.

import { describe, expect, test } from 'vitest';
import { takesConstraints } from '../../src/core/constraints.js';
import { COUNTERS, MAX_SOLUTIONS } from '../../src/core/solver.js';
import { problems, solversNamed } from '../bundled.js';
import { readReference } from '../reference/checks.js';
import { audit } from './audit.js';
import { CASES } from './cases.js';

const counting = Object.entries(problems).filter(([, { goals }]) => goals.includes('first'));

describe.each(counting)('%s', (name, problem) => {
  // Those that know no problem have tests of their own, in csp.test.ts.
  const solvers = problem.solvers.filter((solver) => !takesConstraints(solver));
  const goals = problem.goals.filter((goal) => goal !== 'best').map((goal) => MAX_SOLUTIONS[goal]);
  const several = Math.min(2, Math.max(...goals));
  const {
    known = problem.picks.cases().map(({ input, known }) => [input, known.atLeast]),
    open = [],
    deep = [],
    trees = [[solvers[0].name]],
    partial = [],
  } = CASES[name] ?? {};
  const [plainest] = solversNamed(problem, trees[0]);
  const counted = [...known, ...open.map((input) => [input, audit(problem, plainest, input, Infinity).count])];

  test('the cases have no solution, one and, if a goal asks for them, several', () => {
    const counts = [0, 1, 2].filter((count) => count <= several);
    expect(new Set(counted.map(([, count]) => Math.min(count, several)))).toEqual(new Set(counts));
  });

  describe.each(solvers.map((solver, index) => [solver.name, solver, index]))('%s', (_, solver, index) => {
    test('has its own name and file, an idea, and any parent before it', async () => {
      const earlier = solvers.slice(0, index).map((other) => other.name);
      expect(earlier).not.toContain(solver.name);
      expect((await import(`../../src/solvers/${name}/${solver.name}.ts`)).default).toBe(solver);
      expect(solver.problem).toBe(name);
      expect(solver.idea).toMatch(/\w/);
      if (solver.parent) expect(earlier).toContain(solver.parent);
    });

    test('gives right answers for each goal, and tells the probe the truth', () => {
      const unreported = COUNTERS.filter((counter) => solver.counters?.includes(counter) === false);
      let supported = 0;
      for (const [input, count] of counted) {
        for (const maxSolutions of goals) {
          const result = audit(problem, solver, input, maxSolutions);
          if (!result) continue;
          supported++;
          const where = `${input}, stopping at ${maxSolutions}`;
          expect(result.count, where).toBe(Math.min(count, maxSolutions));
          for (const counter of unreported) expect(result.counters[counter], `${where}: ${counter}`).toBe(0);
          if (!unreported.includes('backtracks') && !partial.includes(solver.name)) {
            expect(result.reported, where).toBe(result.count);
          }
        }
      }
      expect(supported).toBeGreaterThan(0);
    });

    test('keeps nothing from one solve to the next, even one that was cut short', () => {
      const work = () => known.map(([input]) => audit(problem, solver, input, several)?.counters);
      const before = work();
      for (const [input] of known) audit(problem, solver, input, Math.max(...goals), { maxNodes: 5 });
      expect(work()).toEqual(before);
    });
  });

  test.each(trees.map((names) => [names.join(', '), names]))('%s walk one tree', (_, names) => {
    const variants = solversNamed(problem, names);
    expect(variants).toHaveLength(names.length);
    const walk = (solver, input, maxSolutions, maxNodes) => {
      const result = audit(problem, solver, input, maxSolutions, { maxNodes });
      return result && { tree: result.tree, count: result.count };
    };
    const tasks = [...counted.map(([input]) => [input, several, Infinity]), ...deep.map((input) => [input, 1, 150])];
    for (const task of tasks) {
      const [first, ...others] = variants.map((solver) => walk(solver, ...task)).filter(Boolean);
      for (const other of others) expect(other, task[0]).toEqual(first);
    }
  });
});

describe.each(readReference('tricky.csv'))('$what_goes_wrong_elsewhere', ({ puzzle, solutions }) => {
  const problem = problems.sudoku;
  const checkers = problem.picks.checkers({ size: 9 });
  const solvers = problem.solvers.filter((solver) => !takesConstraints(solver));

  test('the givens are refused only if they clash', () => {
    expect(problem.variables.clash(problem.parse(puzzle)) !== undefined).toBe(solutions === 'invalid');
  });

  test.runIf(solutions !== 'invalid')('the best solver is right, and each other right or stopped by a limit', () => {
    const maxSolutions = solutions === '2 or more' ? 2 : Infinity;
    const count = Number.parseInt(solutions, 10);
    for (const solver of solvers) {
      const result = audit(problem, solver, puzzle, maxSolutions, { maxNodes: 20_000, maxChecks: 500_000 });
      expect(solver.name === checkers[0] ? [count] : [count, undefined], solver.name).toContain(result?.count);
    }
  });
});
