// Sums, tables and allDifferent under every general solver, against a brute force that calls none of their code.
import { describe, expect, test } from 'vitest';
import { golomb, langford, magicSquare, queens, range } from '../../scripts/csp/models.js';
import { checkedConstraints } from '../../src/core/constraints.js';
import { CountingProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { allDifferent, sum, table } from '../../src/define.js';
import { constraintSolvers } from '../../src/solvers/csp/index.js';

const NAMES = constraintSolvers.map(({ name }) => name);
const solverNamed = (name) => constraintSolvers[NAMES.indexOf(name)];

function solve(name, stated, maxSolutions = Infinity) {
  const [probe, found] = [new CountingProbe(1e6), []];
  probe.solution = (values) => found.push(String(values));
  return { ...solverNamed(name).solve(checkedConstraints(stated), maxSolutions, probe), found, probe };
}

const costOf = ({ costs }, values) =>
  costs.reduce((total, { variables, cost }) => total + cost(...variables.map((at) => values[at])), 0);

function leastCost(name, stated) {
  const { solution } = solverNamed(name).optimise(checkedConstraints(stated), new CountingProbe());
  return solution && costOf(stated, solution);
}

const hashOf = (salt, values) =>
  values.reduce((hash, value) => Math.imul(hash ^ (value % 1009), 0x9e3779b1) >>> 7, salt);

/** Narrow, in several words of bits, or far apart. */
function domainOf(random: Random, room: number) {
  const pick = (span: number, size: number, from: number) => range(size).map(() => from + random.below(span));
  const shape = random.below(8);
  if (shape === 0 && room >= 150) return range(65 + random.below(85), -random.below(80));
  if (shape === 1) return pick(200, 5, -100);
  if (shape === 2) return pick(7, 3, -3).map((value) => value * (random.below(2) ? 1000 : 2 ** 40) + random.below(2));
  if (shape === 3) return pick(70, 6, 0);
  return pick(7, 1 + random.below(6), -3);
}

/** Each rule comes with a test of its own. Most hold for one hidden assignment, so that many models have solutions. */
function modelOf(seed: number) {
  const random = new Random(seed);
  const any = (items) => items[random.below(items.length)];
  const domains = [];
  for (let room = 4000, left = 1 + random.below(6); left > 0 && room >= 3; left--) {
    domains.push([...new Set(domainOf(random, room))]);
    room /= domains.at(-1).length;
  }
  const hidden = domains.map(any);
  const scope = (most) => range(random.below(most + 1)).map(() => random.below(domains.length));
  const sumOn = (variables, relation, weights) => {
    const reach = (values) => variables.reduce((all, variable, at) => all + (weights?.[at] ?? 1) * values[variable], 0);
    const total = reach(hidden) + (random.below(4) === 0 ? random.below(5) - 2 : 0);
    const test = (values) =>
      ({ '=': [0], '<=': [0, -1], '>=': [0, 1] })[relation].includes(Math.sign(reach(values) - total) + 0);
    return { constraints: [sum(variables, relation, total, weights)], test };
  };
  const kinds = [
    () => {
      const variables = scope(5);
      const weights = any([undefined, variables.map(() => any([1, -1])), variables.map(() => random.below(13) - 6)]);
      return sumOn(variables, any(['=', '=', '<=', '>=']), weights);
    },
    () =>
      sumOn(
        range(2).map(() => random.below(domains.length)),
        '=',
        any([
          [1, -1],
          [-2, 2],
          [1, 1],
        ]),
      ),
    () => {
      const variables = scope(4);
      const rows = range(any([0, 3, 20, 20, 400, 400])).map((row) =>
        variables.map((variable) =>
          row === 1 ? hidden[variable] : any(domains[variable]) + (random.below(20) ? 0 : 1),
        ),
      );
      const allowed = new Set(rows.map(String));
      const test = (values) => allowed.has(String(variables.map((variable) => values[variable])));
      return { constraints: [table(variables, rows)], test };
    },
    () => {
      const variables = random.below(10) ? random.permutation(domains.length).slice(0, 2 + random.below(5)) : scope(3);
      const constraints = allDifferent(variables).filter(() => random.below(12) > 0);
      return { constraints, test: (values) => constraints.every(({ variables: [a, b] }) => values[a] !== values[b]) };
    },
    () => {
      const [variables, salt] = [scope(4), random.below(1e9)];
      const holds = (...values) => hashOf(salt, values) % 5 > 0;
      return { constraints: [{ variables, holds }], test: (values) => holds(...variables.map((at) => values[at])) };
    },
  ];
  const rules = range(1 + random.below(4)).map(() => any(kinds)());
  const costs = range(random.below(5)).map((salt) => ({
    variables: scope(3),
    cost: (...values) => (hashOf(seed + salt, values) % 20) - 8,
  }));
  const solutions = domains
    .reduce((starts, domain) => starts.flatMap((start) => domain.map((value) => [...start, value])), [[]])
    .filter((values) => rules.every(({ test }) => test(values)));
  return { seed, stated: { domains, constraints: rules.flatMap(({ constraints }) => constraints), costs }, solutions };
}

describe('on seeded models', () => {
  const cases = range(4000).map(modelOf);

  test('many have no solution, one, and several', () => {
    const sizes = cases.map(({ solutions }) => Math.min(solutions.length, 2));
    for (const size of [0, 1, 2]) expect(sizes.filter((one) => one === size).length).toBeGreaterThan(400);
  });

  test.each(NAMES)('%s finds the solutions that brute force finds, and the cheapest', (name) => {
    const isOlder = !['csp-bounds', 'csp-wdeg', 'csp-fast'].includes(name);
    for (const { seed, stated, solutions } of isOlder ? cases.slice(0, 500) : cases) {
      const all = solutions.map(String);
      const least = solutions.length > 0 ? Math.min(...solutions.map((values) => costOf(stated, values))) : undefined;
      const { count, found } = solve(name, stated);
      const two = solve(name, stated, 2);
      expect([seed, count, found.sort().join(' '), leastCost(name, stated)]).toEqual([
        seed,
        all.length,
        all.sort().join(' '),
        least,
      ]);
      expect([seed, new Set(two.found.filter((one) => all.includes(one))).size]).toEqual([
        seed,
        Math.min(2, all.length),
      ]);
    }
  });

  test('csp-bounds differs from csp-mrv only where there is a sum or a table', () => {
    const plain = cases.filter(({ stated }) =>
      stated.constraints.every(({ holds }) => !/sum|table/.test(holds.meaning?.kind)),
    );
    expect(plain.length).toBeGreaterThan(400);
    for (const { stated } of plain) {
      expect(solve('csp-bounds', stated).probe.counters()).toEqual(solve('csp-mrv', stated).probe.counters());
    }
  });
});

describe.each(['csp-bounds', 'csp-wdeg', 'csp-fast'])('%s', (name) => {
  // OEIS A006052 times 8 symmetries, A000170, A014552 times 2, and the five shortest rulers of A036501 with their mirror images.
  test.each([
    ['magic squares of order 3', magicSquare(3), 8],
    ['8 queens', queens(8), 92],
    ['Langford pairs of 7', langford(7), 52],
    ['Golomb rulers with 7 marks, up to 25', golomb(7, 25), 10],
  ])('counts the %s', (_, stated, count) => {
    expect(solve(name, stated).count).toBe(count);
  });

  test('finds a magic square of order 5', () => {
    const stated = magicSquare(5);
    const { solution } = solve(name, stated, 1);
    expect(stated.constraints.filter(({ variables, holds }) => !holds(...variables.map((at) => solution[at])))).toEqual(
      [],
    );
  });

  test('refutes a sum or a table with no node', () => {
    const domains = range(20).map(() => range(10));
    for (const constraints of [
      [sum(range(20), '>=', 181)],
      [sum(range(20), '<=', 8), sum([0, 1], '>=', 9)],
      [table([0, 1, 2], [[1, 2, 3]]), table([2, 3, 4], [[4, 4, 4]])],
      [table([0, 1, 2], [])],
    ]) {
      const { count, nodes, probe } = solve(name, { domains, constraints });
      expect([count, nodes ?? probe.nodes]).toEqual([0, 0]);
    }
  });

  test('goes by a holds that replaces that of a sum, and by variables that replace its own', () => {
    const [domains, two] = [range(3).map(() => range(3)), sum([0, 1], '=', 2)];
    expect(solve(name, { domains, constraints: [{ ...two, holds: (a, b) => !two.holds(a, b) }] }).count).toBe(18);
    expect(solve(name, { domains, constraints: [{ ...two, variables: [2, 2] }] }).count).toBe(9);
  });
});

test('csp-wdeg turns to the variables that keep failing', () => {
  // Ten loose variables with small domains, and then five that must differ and have four values.
  const domains = [...range(10).map(() => range(2)), ...range(5).map(() => range(4))];
  const loose = range(9).map((at) => sum([at, at + 1], '<=', 2));
  const [plain, weighted] = ['csp-bounds', 'csp-wdeg'].map(
    (name) => solve(name, { domains, constraints: [...loose, ...allDifferent(range(5, 10))] }).probe.nodes,
  );
  expect(weighted).toBeLessThan(plain / 20);
});

describe('csp-fast', () => {
  test('counts the magic squares of order 4', () => {
    expect(solve('csp-fast', magicSquare(4)).count).toBe(7040);
  });

  test('takes 10,000 variables', () => {
    const variables = range(10_000);
    const chain = variables.slice(1).flatMap((at) => allDifferent([at - 1, at]));
    const stated = { domains: variables.map(() => range(3)), constraints: [...chain, sum(variables, '>=', 5000)] };
    const { solution } = solve('csp-fast', stated, 1);
    expect(stated.constraints.every(({ variables, holds }) => holds(...variables.map((at) => solution[at])))).toBe(
      true,
    );
  });

  test.each([20, 200])('sees at once that %i pigeons need as many holes', (n) => {
    const stated = { domains: range(n).map(() => range(n - 1)), constraints: allDifferent(range(n)) };
    expect(solve('csp-fast', stated)).toMatchObject({ count: 0, nodes: 0 });
  });

  test('tries values in the order of their domain', () => {
    expect(
      solve(
        'csp-fast',
        {
          domains: [
            [2, 7, 1],
            [5, -900, 9000],
          ],
          constraints: [],
        },
        1,
      ).solution,
    ).toEqual([2, 5]);
  });

  test('cuts a tie whose fractions add up otherwise in another order', () => {
    const costs = range(24).flatMap((at) => [
      { variables: [at], cost: (value) => (value === 2 ? 0.9 : 0.1) },
      { variables: [at], cost: () => 0.2 },
    ]);
    const probe = new CountingProbe();
    probe.solution = () => expect(++probe.solutions).toBeLessThan(5);
    const stated = { domains: range(24).map(() => range(3)), constraints: [], costs };
    expect(solverNamed('csp-fast').optimise(stated, probe).nodes).toBeLessThan(100);
  });

  test('keeps apart variables that have the same values, far apart', () => {
    const spread = range(70).map((at) => 2000 * at);
    const domains = [spread, spread, spread.map((value) => value + 2000)];
    expect(solve('csp-fast', { domains, constraints: allDifferent([0, 1, 2]) }).count).toBe(69 * 69 * 68 + 70 * 69);
  });

  test.each([
    [3, 64],
    [3, 65],
    [4, 300],
    [7, 26],
    [10, 26],
    [16, 26],
    [17, 26],
    [24, 3],
    [2, 200],
  ])('finds the rows that tables of %i columns and %i values have in common', (width, values) => {
    for (const seed of range(6)) {
      const random = new Random(width, values, seed);
      const rows = range([50, 700, 3000][seed % 3]).map(() => range(width).map(() => random.below(values)));
      const last = [width - 1, ...range(width - 1)];
      const others = rows.filter(() => random.below(4) > 0).map((row) => last.map((at) => row[at]));
      const domains = range(width).map(() => range(values).filter(() => random.below(4 * width) > 0));
      const allowed = new Set(others.map((row) => String([...row.slice(1), row[0]])));
      const expected = rows.filter(
        (row) => allowed.has(String(row)) && row.every((value, at) => domains[at].includes(value)) && row[0] <= row[1],
      );
      const constraints = [table(range(width), rows), table(last, others), sum([0, 1], '<=', 0, [1, -1])];
      expect(solve('csp-fast', { domains, constraints }).found.sort()).toEqual(
        [...new Set(expected.map(String))].sort(),
      );
    }
  });

  test('finds two magic squares of order 7, with the help of restarts', () => {
    const { found, stats } = solve('csp-fast', magicSquare(7), 2);
    expect([new Set(found).size, stats.restarts > 0]).toEqual([2, true]);
  });

  test('counts each solution once where its scout has taken part', () => {
    expect(solve('csp-fast', golomb(9, 44))).toMatchObject({
      count: 2,
      stats: { restarts: expect.toSatisfy((count) => count > 0) },
    });
  });

  test('agrees with csp-wdeg where its scout takes part', () => {
    let scouted = 0;
    for (const seed of range(30)) {
      const random = new Random(seed);
      const variables = range(18);
      const constraints = range(2).map(() => {
        const weights = variables.map(() => random.below(200));
        return sum(variables, '=', weights.reduce((total, weight) => total + weight) >> 1, weights);
      });
      const costs = variables.map((at) => ({ variables: [at, (at + 5) % 18], cost: (a, b) => hashOf(at, [a, b]) % 9 }));
      const stated = { domains: variables.map(() => [0, 1]), constraints, costs };
      const all = solve('csp-wdeg', stated).found.sort();
      const { found, stats } = solve('csp-fast', stated, 2);
      expect(solve('csp-fast', stated).found.sort()).toEqual(all);
      expect(new Set(found).size).toBe(Math.min(2, all.length));
      expect(leastCost('csp-fast', stated)).toBe(leastCost('csp-wdeg', stated));
      if (stats.restarts > 0) scouted++;
    }
    expect(scouted).toBeGreaterThan(10);
  });
});
