import { describe, expect, test } from 'vitest';
import { CountChecker } from '../../src/bench/count-checker.js';
import { problems } from '../bundled.js';

const found = (solutions) => ({ id: 0, status: 'ok', solutions, witnessed: solutions > 0 });

/** What becomes of a solver's count, when the checkers `mrv` and `stack` answer like this. */
function confirmed(solver, solutions, replies, file?) {
  const launch = async ({ name }) => ({ ask: async () => replies[name] });
  const problem = { ...problems.colouring, checkers: ['mrv', 'stack'], file };
  const checker = new CountChecker(problem, { goal: 'all', limits: {} }, launch);
  return checker.confirm({ name: solver, origin: { kind: 'module' } }, { id: 0, input: '2 2 1-2' }, found(solutions));
}

test('a checker that overflows its stack gives way to the next, and one at the node limit does not', async () => {
  const after = (status, count) => confirmed('mine', 2, { mrv: { status }, stack: found(count) });
  expect(await after('stack-overflow', 2)).toMatchObject({ status: 'ok', confirmed: true });
  expect(await after('stack-overflow', 3)).toMatchObject({ status: 'wrong' });
  expect(await after('node-limit', 2)).toMatchObject({ status: 'ok', confirmed: false });
});

describe("among a user's own solvers", () => {
  test.each([
    ['the first overrules a later one', 'stack', 3, { mrv: found(2) }, { status: 'wrong' }],
    ['a later one confirms the first', 'mrv', 2, { stack: found(2) }, { status: 'ok', confirmed: true }],
    ['a later one only casts doubt on it', 'mrv', 2, { stack: found(3) }, { status: 'ok', confirmed: false }],
    ['but its solution refutes "no solution"', 'mrv', 0, { stack: found(2) }, { status: 'wrong' }],
    ['and "no solution" refutes no solution', 'stack', 2, { mrv: found(0) }, { status: 'ok', confirmed: false }],
  ])('%s', async (_, solver, solutions, replies, result) => {
    expect(await confirmed(solver, solutions, replies, { path: 'problem.ts' })).toMatchObject(result);
  });
});
