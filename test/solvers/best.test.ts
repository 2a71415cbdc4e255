// Every solver that has `optimise`, against brute force on seeded instances.
import assert from 'node:assert';
import { describe, expect, test } from 'vitest';
import { takesConstraints } from '../../src/core/constraints.js';
import { CountingProbe } from '../../src/core/probes.js';
import { problemOf } from '../../src/core/problem.js';
import { Random } from '../../src/core/random.js';
import { declaresSteps } from '../../src/core/solver.js';
import { inputOf, randomGraph } from '../../src/problems/colouring/sets.js';
import { withConstraintSolvers } from '../../src/solvers/csp/index.js';
import { problems, solversNamed } from '../bundled.js';

const listOf = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));

function* assignments(domains: number[][]) {
  if (domains.length === 0) yield [];
  else for (const rest of assignments(domains.slice(1))) for (const value of domains[0]) yield [value, ...rest];
}

/** Its objective, once all that it told the probe has been checked. */
function optimised(problem, solver, input) {
  const instance = problem.parse(input);
  const sign = problem.direction === 'maximise' ? 1 : -1;
  const [probe, standing] = [new CountingProbe(), []];
  let best: number | undefined;
  const objectiveOf = (solution) => {
    assert.equal(problem.verify(instance, solution), undefined, input);
    return problem.objective(instance, solution) + 0;
  };
  Object.assign(probe, {
    place(variable) {
      probe.countNode();
      standing.push(variable);
    },
    undo: (variable) => assert.equal(standing.pop(), variable, input),
    cut: (bound) => assert.ok(sign * bound <= sign * best, `${input}: a cut at ${bound}, with ${best} the best`),
    solution(values) {
      const objective = objectiveOf(values);
      assert.ok(best === undefined || sign * objective > sign * best, `${input}: ${objective} is no improvement`);
      best = objective;
    },
  });
  const { solution } = solver.optimise(solver.prepare?.(problem.parse(input)) ?? problem.parse(input), probe);
  const objective = solution && objectiveOf(solution);
  if (probe.nodes > 0) assert.equal(objective, best, input);
  return { objective, nodes: probe.nodes };
}

/** `cases` are each an input and its best objective. */
function agreeOn(problem, solvers, cases) {
  test.each(solvers.map((solver) => [solver.name, solver]))('%s agrees with brute force', (_, solver) => {
    const taken = cases.filter(([input]) => solver.supports?.(problem.parse(input), 1, 'best') ?? true);
    expect(taken.length).toBeGreaterThanOrEqual(2000);
    expect(taken.filter(([input, best]) => optimised(problem, solver, input).objective !== best)).toEqual([]);
  });
}

describe('knapsack', () => {
  const { knapsack } = problems;
  const random = new Random(1);
  // Small numbers make ties and zeros, and large ones make ratios that a division cannot tell apart.
  const draws = [() => random.below(4), () => random.below(30), () => random.below(1000), () => 9e13 + random.below(9)];
  const cases = listOf(3000, (at) => {
    const draw = draws[at % draws.length];
    const weights = listOf(1 + random.below(10), draw);
    const values = weights.map((weight) => [draw(), weight, weight + 3][at % 3]);
    const capacity = random.below(2 + weights.reduce((sum, weight) => sum + weight));
    const total = (numbers, taken) => numbers.reduce((sum, number, item) => sum + number * taken[item], 0);
    const fitting = [...assignments(weights.map(() => [0, 1]))].filter((taken) => total(weights, taken) <= capacity);
    const input = [capacity, ...values.map((value, item) => `${value}:${weights[item]}`)].join(' ');
    return [input, Math.max(...fitting.map((taken) => total(values, taken)))];
  });
  agreeOn(knapsack, knapsack.solvers, cases);

  test('each bound only ever saves nodes, and naive walks the whole tree', () => {
    for (const [input] of cases.slice(0, 500)) {
      const [naive, fits, bound, sorted, fractional] = knapsack.solvers
        .slice(0, 5)
        .map((one) => optimised(knapsack, one, input).nodes);
      expect(naive).toBe(2 ** input.split(' ').length - 2);
      expect([fits <= naive, bound <= fits, fractional <= sorted], input).toEqual([true, true, true]);
    }
  });

  test('table declines only a capacity that the items could fill, and that is too large', () => {
    const [table] = solversNamed(knapsack, ['table']);
    const takes = (input) => table.supports(knapsack.parse(input));
    expect([takes('1000000000000 1:5 2:7'), takes('1000000000000 1:999999999999 2:7')]).toEqual([true, false]);
  });
});

describe('colouring', () => {
  const { colouring } = problems;
  const random = new Random(2);
  const cases = listOf(2000, (at) => {
    const vertices = 1 + random.below(9);
    const graph = randomGraph(vertices, random.below(1 + (vertices * (vertices - 1)) / 2), random);
    const isColourable = (colours, colourOf = []) =>
      colourOf.length === vertices ||
      listOf(Math.min(colours, colourOf.length + 1), (colour) => [...colourOf, colour]).some(
        (next) =>
          graph.edges.every(([one, other]) => other !== colourOf.length || next[one] !== next[other]) &&
          isColourable(colours, next),
      );
    const allowed = at % 5 === 0 ? 1 + random.below(vertices) : vertices;
    return [inputOf(graph, allowed), listOf(allowed, (below) => below + 1).find((colours) => isColourable(colours))];
  });
  const solvers = colouring.solvers.filter((solver) => solver.optimise && !takesConstraints(solver));
  agreeOn(colouring, solvers, cases);

  test('the cases of check have the fewest colours that they are said to have', () => {
    for (const { input, known } of colouring.picks.cases()) {
      expect(optimised(colouring, solvers[0], colouring.sizing.at(input, 10)).objective, input).toBe(known.best);
    }
  });

  test('a clique ends the search that dsatur has to finish', () => {
    // The hub of a star and its leaves come first for dsatur, and the clique of four lies apart from them.
    const star = listOf(6, (leaf) => [[0, leaf + 1], ...(leaf > 0 ? [[leaf + 1, leaf + 10]] : [])]).flat();
    const clique = [...assignments([listOf(4, (at) => 16 + at), listOf(4, (at) => 16 + at)])].filter(([a, b]) => a < b);
    const input = inputOf({ vertices: 20, edges: [...star, ...clique] }, 20);
    const [dsatur, rung] = solvers.slice(0, 2).map((solver) => optimised(colouring, solver, input));
    expect(rung).toEqual({ objective: 4, nodes: 20 });
    expect(dsatur.nodes).toBeGreaterThan(100);
  });
});

/** Negative and fractional costs, a variable twice in one, costs on no variable, and models with no solution. */
function modelOf(line: string) {
  const random = new Random(Number(line));
  const domains = listOf(1 + random.below(5), () => random.shuffle([-2, -1, 0, 1, 2, 3]).slice(0, 1 + random.below(4)));
  const rule = (most: number) => {
    const [variables, seed] = [listOf(random.below(most + 1), () => random.below(domains.length)), random.below(1e9)];
    return { variables, draw: (values) => new Random(seed, ...values.map((value) => value + 2)).below(20) };
  };
  const constraints = listOf(random.below(6), () => rule(3)).map(({ variables, draw }) => ({
    variables,
    holds: (...values) => draw(values) < 15,
  }));
  const costs = listOf(random.below(7), () => rule(5)).map(({ variables, draw }) => ({
    variables,
    cost: (...values) => (draw(values) - 8) / 4,
  }));
  return { domains, constraints, costs };
}

const totalOf = ({ costs }, values) =>
  costs.reduce((sum, { variables, cost }) => sum + cost(...variables.map((at) => values[at])), 0);

describe.each([
  ['costs', { constraints: (model) => model }, Math.min],
  [
    'costs and maximise',
    { constraints: (model) => model, maximise: (...given) => -totalOf(...given) },
    (...totals) => 0 - Math.min(...totals),
  ],
  ['maximise', { constraints: ({ costs, ...rest }) => rest, maximise: totalOf }, Math.max],
])('constraints with %s', (_, members, bestOf) => {
  const problem = withConstraintSolvers(problemOf({ name: 'model', parse: modelOf, ...members }));
  const cases = listOf(2000, (seed) => {
    const model = modelOf(String(seed));
    const totals = [...assignments(model.domains)]
      .filter((values) =>
        model.constraints.every(({ variables, holds }) => holds(...variables.map((at) => values[at]))),
      )
      .map((values) => totalOf(model, values));
    return [String(seed), totals.length > 0 ? bestOf(...totals) : undefined];
  });
  agreeOn(problem, problem.solvers, cases);

  test('some of the models have no solution, and most have one', () => {
    const unsolvable = cases.filter(([, best]) => best === undefined).length;
    expect([unsolvable > 100, unsolvable < 1000]).toEqual([true, true]);
  });
});

describe('the bound of the constraint solvers', () => {
  const problemWith = (costs, constraints = []) =>
    withConstraintSolvers(
      problemOf({
        name: 'model',
        parse: Number,
        constraints: (n) => ({ domains: listOf(n, () => [0, 1, 2]), constraints, costs }),
      }),
    );

  test('counts the least that an open variable can cost', () => {
    const problem = problemWith(listOf(20, (variable) => ({ variables: [variable], cost: (value) => 5 + value })));
    for (const solver of problem.solvers.filter(declaresSteps)) {
      expect(optimised(problem, solver, '20'), solver.name).toEqual({ objective: 100, nodes: 60 });
    }
  });

  test('is no bound where a cost is too wide to try, since that may be negative', () => {
    const rare = (...values) => (values.every((value) => value === 2) ? -100 : 0);
    const problem = problemWith([
      { variables: listOf(11, (at) => at), cost: rare },
      { variables: [0], cost: (value) => value },
    ]);
    for (const solver of [problem.solvers[0], problem.solvers.at(-1)]) {
      expect(optimised(problem, solver, '11').objective).toBe(-98);
    }
  });

  test('lets a cost be missing where a constraint rules its values out, and nowhere else', () => {
    const costs = [{ variables: [0, 1], cost: (a, b) => [[1, 4, 3], [2], [5, 0, 7]][a][b] }];
    const guarded = problemWith(costs, [{ variables: [0, 1], holds: (a, b) => a !== 1 || b === 0 }]);
    expect(guarded.solvers.map((solver) => optimised(guarded, solver, '2').objective)).toEqual(listOf(9, () => 0));
    const bare = problemWith(costs);
    for (const solver of bare.solvers) {
      expect(() => optimised(bare, solver, '2')).toThrow(/costs\[0\] with x0 = 1, x1 = [12] is undefined/);
    }
  });
});
