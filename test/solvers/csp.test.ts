// The solvers that know no problem: their exact counts, and their answers against brute force.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkedConstraints } from '../../src/core/constraints.js';
import { CountingProbe } from '../../src/core/probes.js';
import { declaresSteps } from '../../src/core/solver.js';
import { allDifferent } from '../../src/define.js';
import { constraintSolvers } from '../../src/solvers/csp/index.js';
import { problems } from '../bundled.js';
import { CASES } from './cases.js';

const NAMES = constraintSolvers.map(({ name }) => name);
const STEPPING = constraintSolvers.filter(declaresSteps).map(({ name }) => name);

/** Follows a search by its calls alone, and throws at one that makes no sense. */
class Follower extends CountingProbe {
  found = [];
  log = [];
  /** The root, and then each placement that stands, with what it has pruned. */
  private levels = [{ variable: -1, value: 0, pruned: [] }];

  place(variable, value) {
    super.place(variable, value);
    this.requireLeft(variable, value);
    this.levels.push({ variable, value, pruned: [] });
    this.log.push(`x${variable}=${value}`);
  }

  prune(variable, value) {
    this.requireLeft(variable, value);
    this.levels.at(-1).pruned.push(`${variable} ${value}`);
  }

  undo(variable) {
    super.undo(variable);
    if (this.levels.pop().variable !== variable) throw new Error(`${variable} is not the latest placed`);
  }

  backjump(variable) {
    if (!this.levels.some((level) => level.variable === variable)) throw new Error(`${variable} is not placed`);
    this.log.push(`back to x${variable}`);
  }

  solution(values) {
    const placed = this.levels.slice(1).sort((a, b) => a.variable - b.variable);
    if (String(placed.map(({ value }) => value)) !== String(values)) throw new Error(`${values} was not placed`);
    this.found.push(String(values));
  }

  private requireLeft(variable, value) {
    if (this.levels.some((level) => level.variable === variable || level.pruned.includes(`${variable} ${value}`))) {
      throw new Error(`${variable} is placed, or has lost ${value}`);
    }
  }
}

function solve(name, stated, maxSolutions = Infinity, probe = new Follower()) {
  const answer = constraintSolvers[NAMES.indexOf(name)].solve(checkedConstraints(stated), maxSolutions, probe);
  return { ...probe, ...answer };
}

const range = (length) => Array.from({ length }, (_, index) => index);

test.each([
  ['csp', 6, 152, 2016],
  ['csp', 8, 2056, 46_752],
  ['csp', 10, 35_538, 1_297_558],
  ['csp-forward', 6, 130, 964],
  ['csp-forward', 8, 1724, 13_024],
  ['csp-forward', 10, 27_832, 242_174],
  ['csp-backjump', 6, 148, 1828],
  ['csp-backjump', 8, 1947, 41_128],
  ['csp-backjump', 10, 33_214, 1_099_796],
])('%s on %i queens takes %i nodes and %i checks, in whatever order the constraints come', (name, n, nodes, checks) => {
  const { domains, constraints } = problems.queens.constraints({ n });
  for (const listed of [constraints, constraints.toReversed()]) {
    expect(solve(name, { domains, constraints: listed }, Infinity, new CountingProbe())).toMatchObject({
      nodes,
      checks,
    });
  }
});

describe('on random problems', () => {
  const domain = fc.uniqueArray(fc.integer({ min: -2, max: 3 }), { minLength: 1, maxLength: 4 });
  const ruleOn = (size) =>
    fc.record({
      variables: fc.array(fc.nat(size - 1), { minLength: 1, maxLength: 5 }),
      salt: fc.nat(),
      looseness: fc.integer({ min: 3, max: 7 }),
    });
  const drawn = fc
    .array(domain, { minLength: 1, maxLength: 7 })
    .chain((domains) => fc.tuple(fc.constant(domains), fc.array(ruleOn(domains.length), { maxLength: 9 })));

  /** It forbids a share of all tuples, by their hash. */
  const constraintOf = ({ variables, salt, looseness }) => ({
    variables,
    holds: (...values) =>
      values.reduce((hash, value) => Math.imul(hash ^ (value + 9), 0x9e3779b1) >>> 7, salt) % looseness > 0,
  });

  function bruteForce({ domains, constraints }) {
    return domains
      .reduce((starts, domain) => starts.flatMap((start) => domain.map((value) => [...start, value])), [[]])
      .filter((values) => constraints.every(({ variables, holds }) => holds(...variables.map((at) => values[at]))))
      .map(String);
  }

  const cases = fc.sample(drawn, { seed: 1, numRuns: 300 }).map(([domains, rules]) => {
    const stated = { domains, constraints: rules.map(constraintOf) };
    return { stated, solutions: bruteForce(stated) };
  });

  test('the cases have no solution, one and several', () => {
    expect(new Set(cases.map(({ solutions }) => Math.min(solutions.length, 2))).size).toBe(3);
  });

  test.each(STEPPING)('%s finds what brute force finds, and counts each call of holds', (name) => {
    for (const { stated, solutions } of cases) {
      let calls = 0;
      const constraints = stated.constraints.map(({ variables, holds }) => ({
        variables,
        holds: (...values) => ++calls > 0 && holds(...values),
      }));
      const all = solve(name, { ...stated, constraints });
      expect(all.found.toSorted()).toEqual(solutions.toSorted());
      expect(all).toMatchObject({ count: solutions.length, checks: calls, backtracks: all.nodes });
      for (const most of [1, 2]) {
        const { count, solution } = solve(name, stated, most);
        expect(count).toBe(Math.min(most, solutions.length));
        if (count > 0) expect(solutions).toContain(String(solution));
      }
    }
  });

  test('backjumping and forward checking never add a node, and the order of values changes no whole search', () => {
    for (const { stated } of cases) {
      const nodes = (name) => solve(name, stated, Infinity, new CountingProbe()).nodes;
      expect(Math.max(nodes('csp-backjump'), nodes('csp-forward'))).toBeLessThanOrEqual(nodes('csp'));
      expect(nodes('csp-lcv')).toBe(nodes('csp-mrv'));
    }
  });
});

describe('each idea', () => {
  const BIT = [0, 1];

  test('csp-backjump skips the variables that are not to blame, past the width of a word too', () => {
    const stated = {
      domains: range(70).map(() => BIT),
      constraints: [{ variables: [69, 33], holds: (_, b) => b === 1 }],
    };
    const { log, nodes } = solve('csp-backjump', stated, 1);
    expect(log.slice(68, 71)).toEqual(['x68=0', 'back to x33', 'x33=1']);
    expect(nodes).toBe(69 + 37);
  });

  test('csp-mrv takes the smallest domain, and of those the highest degree', () => {
    const constraints = [
      ...allDifferent([0, 2]),
      ...allDifferent([2, 3]),
      ...allDifferent([0, 1]),
      ...allDifferent([0, 3]),
    ];
    expect(solve('csp-mrv', { domains: [range(5), BIT, BIT, range(5)], constraints }, 1).log[0]).toBe('x2=0');
  });

  test('csp-lcv tries first the value that prunes least', () => {
    const stated = { domains: [range(3), range(4)], constraints: [{ variables: [0, 1], holds: (a, b) => b <= a }] };
    expect(['csp-mrv', 'csp-lcv'].map((name) => solve(name, stated, 1).log[0])).toEqual(['x0=0', 'x0=2']);
  });

  test('csp-ac3 refutes a circle of inequalities with no node', () => {
    const constraints = range(4).map((at) => ({ variables: [at, (at + 1) % 4], holds: (a, b) => a < b }));
    expect(solve('csp-ac3', { domains: range(4).map(() => range(9)), constraints })).toMatchObject({
      count: 0,
      nodes: 0,
    });
  });

  test('csp-ac3 lets a wide constraint wait', () => {
    const constraints = [{ variables: range(40), holds: (...digits) => digits.reduce((a, b) => a + b) === 18 }];
    const { count, checks } = solve('csp-ac3', { domains: range(40).map(() => range(10)), constraints }, 1);
    expect(count).toBe(1);
    expect(checks).toBeLessThan(200);
  });
});

describe.each(NAMES)('%s', (name) => {
  test('an empty domain is no solution, at once, and no variables are one solution', () => {
    expect(solve(name, { domains: [[1], [1], []], constraints: [] })).toMatchObject({ count: 0, nodes: 0 });
    expect(solve(name, { domains: [], constraints: [] }).count).toBe(1);
    expect(solve(name, { domains: [[1]], constraints: [{ variables: [], holds: () => false }] }).count).toBe(0);
  });

  test('takes any integers, and a repeated value once', () => {
    const stated = { domains: [[2 ** 40, 0, 0], [-(2 ** 40)]], constraints: allDifferent([0, 1]) };
    expect(solve(name, stated, Infinity, new CountingProbe())).toMatchObject({
      count: 2,
      solution: [2 ** 40, -(2 ** 40)],
    });
    const huge = {
      domains: [
        [1e300, 2 ** 60],
        [2 ** 60, 2 ** 60 + 256],
        [2 ** 60, 1e300],
      ],
      constraints: allDifferent([0, 1, 2]),
    };
    expect(solve(name, huge, Infinity, new CountingProbe()).count).toBe(2);
  });

  test('says where a holds threw, or gave no verdict', () => {
    const withRule = (holds) => ({
      domains: [[1], [2]],
      names: ['a', 'b'],
      constraints: [{ variables: [1, 0], holds }],
    });
    const throws = () => JSON.parse('');
    expect(() => solve(name, withRule(throws))).toThrow(/JSON.*, in constraints\[0\] with b = 2, a = 1$/);
    expect(() =>
      solve(
        name,
        withRule(() => {}),
      ),
    ).toThrow('holds returned undefined, and must return true or false');
  });

  test.each(['sudoku', 'queens', 'colouring'])('gives the known counts of %s', (problemName) => {
    const problem = problems[problemName];
    for (const [input, known] of CASES[problemName].known) {
      const instance = problem.parse(input);
      const { count, solution } = solve(name, problem.constraints(instance), Infinity, new CountingProbe());
      expect(count, input).toBe(known);
      if (count > 0) expect(problem.verify(instance, solution)).toBeUndefined();
    }
  });
});
