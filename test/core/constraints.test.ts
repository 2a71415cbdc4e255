import { expect, test } from 'vitest';
import { checkersOn } from '../../src/core/opinions.js';
import { defaultSolversOf, problemOf } from '../../src/core/problem.js';
import { allDifferent, sum, table } from '../../src/define.js';
import { complaintOf } from '../../src/sets/line-format.js';
import { withConstraintSolvers } from '../../src/solvers/csp/index.js';

const PAIR = {
  domains: [
    [0, 1],
    [0, 1],
  ],
  constraints: allDifferent([0, 1]),
};
const NAMED = { ...PAIR, names: ['WA', 'NT'], valueNames: ['red', 'green'] };

const problemWith = (stated, members = {}) =>
  withConstraintSolvers(problemOf({ name: 'p', parse: Number, constraints: () => stated, ...members }));

test('allDifferent gives a constraint for each pair', () => {
  const constraints = allDifferent([4, 2, 7]);
  expect(constraints.map(({ variables }) => String(variables))).toEqual(['4,2', '4,7', '2,7']);
  expect([constraints[0].holds(1, 1), constraints[0].holds(1, 0)]).toEqual([false, true]);
});

test.each([
  [[1, 0], undefined],
  [[1], 'it has 1 value, not 2'],
  [[1, 2], 'NT has 2, which is not in its domain'],
  [[1, 1], 'it breaks constraints[0] with WA = green, NT = green'],
])('the constraints verify %j', (solution, flaw) => {
  expect(problemWith(NAMED).verify(0, solution)).toBe(flaw);
});

test('each instance is verified by its own constraints, unless the problem has a verify', () => {
  const constraints = (n) => ({ domains: [[n]], constraints: [] });
  const { verify } = problemWith(PAIR, { constraints });
  expect([1, 2, 1].map((n) => verify(n, [1]) === undefined)).toEqual([true, false, true]);
  expect(problemWith(PAIR, { verify: () => 'no' }).verify(0, [0, 1])).toBe('no');
});

test("a solution is drawn in the problem's words, which stay text", () => {
  const drawn = (stated) => problemWith(stated).draw(0, [1, 0]);
  expect(drawn(PAIR)).toBe('x0 = 1\nx1 = 0');
  expect(drawn(NAMED)).toBe('WA = green\nNT = red');
  expect(drawn({ ...PAIR, draw: ([a, b]) => `${a}\u001b[2J\n${b}` })).toBe('1 [2J\n0');
  expect(() => drawn({ ...PAIR, draw() {} })).toThrow("the problem's draw failed: it must return a string");
});

const on = (variables, holds = () => true) => ({ ...PAIR, constraints: [{ variables, holds }] });

test.each([
  [undefined, 'constraints must return two lists'],
  [{ ...PAIR, domains: [3, 3] }, 'domains[0] must be a list of integers'],
  [{ ...PAIR, domains: [[1], ['red']] }, 'domains[1] holds "red", and must hold integers. Put the words in a list'],
  [{ ...PAIR, names: ['WA'] }, 'there are 2 domains, but 1 name'],
  [{ ...PAIR, constraints: [allDifferent([0, 1])] }, 'constraints[0] is a list. Spread it'],
  [{ ...PAIR, constraints: [{ variables: [0] }] }, 'constraints[0] needs a list "variables" and a function "holds"'],
  [on([0, 2]), 'constraints[0] is on variable 2, but the variables are numbered 0 to 1'],
  [on([-1]), 'is on variable -1'],
  [on(['WA']), 'is on variable "WA"'],
  [on([0], (a, b) => a < b), 'constraints[0] is on 1 variable, but its holds takes 2 values'],
  [{ ...PAIR, constraints: [sum([0, 2], '=', 1)] }, 'constraints[0] is on variable 2'],
  [{ ...PAIR, constraints: [sum([0, 1], '=', 1, [3])] }, 'constraints[0] is on 2 variables, but has 1 weight'],
  [{ ...PAIR, constraints: [sum([0, 1], '<=', 1, [2 ** 52, 2 ** 52])] }, 'can add up to 2^53 or more'],
])('a line whose constraints have the wrong form is refused: %#', (stated, message) => {
  expect(complaintOf(problemWith(stated), '1')).toContain(message);
});

test.each([
  [() => sum([0, 1], '<', 1), 'on [0, 1] has the relation "<", and must have "=", "<=" or ">=". Write "<="'],
  [() => sum([0, 1], 3), 'sum(variables, relation, total, weights?) on [0, 1] has the relation 3'],
  [() => sum([0, 1], '=', '3'), /has the total "3", which is not an integer$/],
  [() => sum([0, 1], '=', 1, [1, 0.5]), 'has the weight 0.5, which is not an integer. To add up fractions'],
  [() => sum([0, 1], '=', 1, 2), 'needs a list of weights'],
  [() => sum(0, '=', 1), 'on 0 needs a list of variables first'],
  [() => allDifferent(0, 1), 'allDifferent(variables) on 0 needs a list of variables first'],
  [() => allDifferent([[0, 1]]), 'has [0, 1] as a variable, which must be a number'],
  [() => table([0], [['7']]), 'must hold integers, not text. Number() reads one'],
  [() => table([0, 1]), 'table(variables, rows) on [0, 1] needs a list of rows'],
  [() => table([0], [1, 2]), 'has 1 as rows[0], which must be a list'],
  [() => table([0, 1], [[1, 2], [1]]), 'has 1 value in rows[1], not 2'],
  [() => table([0], [['cat']]), /has "cat" in rows\[0\], and must hold integers.*valueNames/],
])('a constraint of the wrong form is refused: %#', (state, message) => {
  expect(state).toThrow(message);
});

test('a sum and a table keep what they were given, though the lists change later', () => {
  const [variables, weights, rows] = [
    [0, 1],
    [2, 3],
    [
      [5, 1],
      [1, 1],
    ],
  ];
  const both = [sum(variables, '=', 5, weights), table(variables, rows)];
  expect(rows[0]).toEqual([5, 1]);
  for (const list of [variables, weights, ...rows]) list.fill(9);
  expect(both.map(({ variables, holds }) => [variables, holds(1, 1), holds(9, 9)])).toEqual(
    Array(2).fill([[0, 1], true, false]),
  );
});

test("a problem's own solvers come first and keep their names, and the ladder checks their counts", () => {
  const own = { name: 'csp-forward', solve: () => ({ count: 0 }) };
  const problem = problemWith(PAIR, { solvers: [own] });
  expect(problem.solvers[0]).toBe(own);
  expect(defaultSolversOf(problem)).toEqual([
    'csp-forward',
    'csp',
    'csp-backjump',
    'csp-mrv',
    'csp-lcv',
    'csp-ac3',
    'csp-bounds',
    'csp-wdeg',
    'csp-fast',
  ]);
  expect(checkersOn(problem, 0).map(({ solver }) => solver)).toEqual(['csp-fast', 'csp-wdeg', 'csp-forward']);
});
