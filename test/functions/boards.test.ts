// The forms in which a function may give its queens.
import { expect, it } from 'vitest';
import { functions } from '../../src/problems/queens/functions.js';

const SOLUTIONS = {
  1: [[1]],
  2: [],
  4: [
    [2, 4, 1, 3],
    [3, 1, 4, 2],
  ],
};
const read = (returned, n) => functions.shapes.n.read(returned, n, { n });
const squares = (board, queen, empty) =>
  board.map((at) => board.map((_, column) => (column + 1 === at ? queen : empty)));

const FORMS = {
  'columns from 1': (board) => board,
  'columns from 0': (board) => board.map((column) => column - 1),
  'a typed array': (board) => Uint8Array.from(board),
  'a map from rows': (board) => ({ ...board }),
  pairs: (board) => board.map((column, row) => [row, column - 1]).reverse(),
  'rows of text': (board) => squares(board, 'Q', '.').map((row) => row.join('')),
  'spaced rows': (board) => squares(board, 'Q', '-').map((row) => row.join(' ')),
  'one text': (board) =>
    squares(board, '♛', '·')
      .map((row) => `${row.join('')}\n`)
      .join(''),
  'lists of signs': (board) => squares(board, 'Q', 'X'),
  'noughts and ones': (board) => squares(board, 1, 0),
  'truth values': (board) => squares(board, true, false),
};

it.each(Object.entries(FORMS))('reads one board, or a list of them, as %s', (_, form) => {
  expect(read(form(SOLUTIONS[4][0]), 4)).toEqual({ solution: SOLUTIONS[4][0] });
  expect(read(SOLUTIONS[4].map(form), 4)).toEqual({ solutions: SOLUTIONS[4] });
  // For N = 1 a board and a list of one may look alike, and mean the same.
  for (const returned of [form([1]), [form([1])]]) {
    const { solution, solutions = [solution] } = read(returned, 1);
    expect(solutions).toEqual(SOLUTIONS[1]);
  }
});

it.each([
  [[]],
  [null],
  [false],
  [0],
  [-1],
  ['No solution'],
  [[-1, -1]],
  [['..', '..']],
  [
    [
      [0, 0],
      [0, 0],
    ],
  ],
])('reads %j as no solution', (returned) => {
  expect(read(returned, 2)).toEqual({});
});

it('reads a count, and nothing that is no answer', () => {
  expect([read(2, 4), read(2n, 4)]).toEqual([{ count: 2 }, { count: 2 }]);
  expect([true, 2.5, { count: 2 }].map((returned) => read(returned, 4))).toEqual([undefined, undefined, undefined]);
});
