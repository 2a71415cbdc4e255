import { expect, test } from 'vitest';
import { UsageError } from '../../src/core/errors.js';
import { problems } from '../bundled.js';

const { queens } = problems;

test('a solution is accepted', () => {
  expect(queens.verify({ n: 4 }, [2, 4, 1, 3])).toBeUndefined();
});

test.each([
  ['one column', [2, 4, 1, 4], 'rows 2 and 4 attack'],
  ['a diagonal down to the right', [1, 4, 3, 2], 'rows 1 and 3 attack'],
  ['a diagonal down to the left', [4, 1, 2, 3], 'rows 1 and 3 attack'],
  ['an empty row', [2, 4, 1, 0], 'row 4'],
  ['a queen off the board', [2, 4, 1, 7], 'row 4'],
  ['a queen between squares', [2, 4, 1, 3.5], 'row 4'],
  ['a missing row', [2, 4, 1], '3 rows, not 4'],
])('the verifier rejects %s', (_, columns, fault) => {
  expect(queens.verify({ n: 4 }, columns)).toContain(fault);
});

test('the one-line forms read back', () => {
  expect(queens.parse('12')).toEqual({ n: 12 });
  expect(queens.solutions.format(Uint8Array.of(2, 4, 1, 3))).toBe('2,4,1,3');
  expect(queens.solutions.parse('2,4,1,3', { n: 4 })).toEqual([2, 4, 1, 3]);
  expect(queens.solutions.parse('2,,1,3', { n: 4 })).toBeUndefined();
});

test.each(['0', '201', 'abc', '8.5', '1e1', '-4', ''])('"%s" is no board', (line) => {
  expect(() => queens.parse(line)).toThrow(UsageError);
});
