import { describe, expect, test } from 'vitest';
import { silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { SIZES } from '../../src/problems/sudoku/grid.js';
import propagate from '../../src/solvers/sudoku/propagate.js';
import { problems } from '../bundled.js';
import { dugGrid } from '../solvers/cases.js';

const { sudoku } = problems;

const digits = (text) => [...text.replaceAll(' ', '')].map(Number);

describe('the verifier', () => {
  const empty = sudoku.parse('.'.repeat(16));

  test('accepts a solution', () => {
    expect(sudoku.verify(sudoku.parse('1..4............'), digits('1234 3412 2143 4321'))).toBeUndefined();
  });

  test.each([
    ['rows', '3234 1412 2143 4321', 'r1c1 and r1c3 both hold 3, in one row'],
    ['columns', '2134 3412 2143 4321', 'r1c1 and r3c1 both hold 2, in one column'],
    ['boxes', '1234 2341 3412 4123', 'r1c2 and r2c1 both hold 2, in one box'],
  ])('rejects a grid that breaks only the rule of %s', (_, grid, fault) => {
    expect(sudoku.verify(empty, digits(grid))).toBe(fault);
  });

  test('rejects a sound grid that changes a given', () => {
    const puzzle = sudoku.parse('...............2');
    expect(sudoku.verify(puzzle, digits('1234 3412 2143 4321'))).toBe('the given 2 at r4c4 became 1');
  });

  test.each([0, 5, 1.5, Number.NaN, '1'])('rejects a cell that holds %j', (value) => {
    expect(sudoku.verify(empty, digits('1234 3412 2143 4321').with(0, value))).toContain('r1c1 holds');
  });

  test('rejects a grid that is cut short', () => {
    expect(sudoku.verify(empty, digits('1234 3412 2143'))).toBe('it has 12 cells, not 16');
  });

  test('knows which way a rectangular box lies', () => {
    expect(sudoku.variables.clash(sudoku.parse('1.......1'.padEnd(36, '.')))).toBe(
      'r1c1 and r2c3 both hold 1, in one box of a 6x6 grid',
    );
    expect(sudoku.variables.clash(sudoku.parse('1............1'.padEnd(36, '.')))).toBeUndefined();
  });
});

describe('the one-line form', () => {
  test.each(SIZES)('reads back at size %i', (size) => {
    const puzzle = dugGrid(size, 0.3, new Random(1));
    expect(sudoku.parse(sudoku.solutions.format(puzzle.cells))).toEqual(puzzle);
    const { cells } = dugGrid(size, 0, new Random(1));
    expect(sudoku.solutions.parse(sudoku.solutions.format(cells), puzzle)).toEqual([...cells]);
  });

  test.each([
    [6, 2, 3],
    [12, 3, 4],
    [18, 3, 6],
    [22, 2, 11],
    [25, 5, 5],
  ])('gives size %i boxes of %i by %i', (size, boxRows, boxCols) => {
    expect(sudoku.parse('.'.repeat(size * size))).toMatchObject({ size, boxRows, boxCols });
  });

  test('takes 0 for empty, and small letters', () => {
    expect(sudoku.solutions.format(sudoku.parse('0ag'.padEnd(256, '0')).cells)).toBe('.AG'.padEnd(256, '.'));
  });

  test('says what is wrong', () => {
    expect(() => sudoku.parse('.'.repeat(80))).toThrow('80 cells, a 9x9 puzzle needs 81');
    expect(() => sudoku.parse('....5'.padEnd(16, '.'))).toThrow('"5" at r2c1 is not a digit of a 4x4 puzzle');
  });
});

test.each([4, 6, 8, 9, 10, 12])('symmetries at size %i keep the givens and the number of solutions', (size) => {
  const solutions = (puzzle) => propagate.solve(structuredClone(puzzle), Infinity, silentProbe).count;
  const random = new Random(size);
  const puzzle = dugGrid(size, size > 9 ? 0.6 : 0.65, random);
  const symmetric = Array.from({ length: 8 }, () => sudoku.parse(sudoku.symmetry(puzzle, random)));

  const count = solutions(puzzle);
  expect(count).toBeGreaterThan(1);
  expect(new Set(symmetric.map(({ cells }) => cells.join())).size).toBe(symmetric.length);
  for (const other of symmetric) {
    const givens = ({ cells }) => cells.filter(Boolean).length;
    expect([sudoku.variables.clash(other), givens(other)]).toEqual([undefined, givens(puzzle)]);
    expect(solutions(other)).toBe(count);
  }
});
