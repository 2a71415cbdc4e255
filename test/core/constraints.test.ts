import { expect, test } from 'vitest';
import { checkersOn } from '../../src/core/opinions.js';
import { defaultSolversOf, problemOf } from '../../src/core/problem.js';
import { allDifferent } from '../../src/define.js';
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
  [{ ...PAIR, domains: [[1], ['red']] }, 'domains[1] holds "red", and must hold integers'],
  [{ ...PAIR, names: ['WA'] }, 'there are 2 domains, but 1 name'],
  [{ ...PAIR, constraints: [allDifferent([0, 1])] }, 'constraints[0] is a list. Spread it'],
  [{ ...PAIR, constraints: [{ variables: [0] }] }, 'constraints[0] needs a list "variables" and a function "holds"'],
  [on([0, 2]), 'constraints[0] is on variable 2, but the variables are numbered 0 to 1'],
  [on([-1]), 'is on variable -1'],
  [on(['WA']), 'is on variable "WA"'],
  [on([0], (a, b) => a < b), 'constraints[0] is on 1 variable, but its holds takes 2 values'],
])('a line whose constraints have the wrong form is refused: %#', (stated, message) => {
  expect(complaintOf(problemWith(stated), '1')).toContain(message);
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
