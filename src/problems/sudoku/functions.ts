// How a tutorial's function takes a puzzle, and gives its solution.
import type { Functions, Shape, ShapeAnswer } from '../../core/functions/shape.js';
import { chunks } from '../../core/lists.js';
import { formatCells, type Sudoku } from './grid.js';

const [SIZE, CELLS] = [9, 81];

function board(takes: string, arrange: (cells: Uint8Array) => unknown): Shape<Sudoku> {
  return {
    takes,
    must: 'fill the board, or return one',
    give: ({ size, cells }) => (size === SIZE ? arrange(cells) : undefined),
    read,
    valueIn(cell) {
      const digit = numberIn(cell);
      return digit >= 1 && digit <= SIZE ? digit : undefined;
    },
  };
}

function line(takes: string, empty: string): Shape<Sudoku> {
  const shape = board(takes, (cells) => formatCells(cells).replaceAll('.', empty));
  return { ...shape, must: 'return it filled', valueIn: undefined };
}

const rowsOf = <T>(cells: T[]): T[][] => [...chunks(cells, SIZE)];

function read(returned: unknown, argument: unknown): ShapeAnswer {
  if (returned === false) return {};
  // It may stand among other things, as in `(True, board)`, or be the first of all the solutions.
  const among = typeof returned === 'string' ? [] : partsOf(returned);
  const solution = [returned, ...among.slice(0, SIZE), argument].map(gridIn).find(Boolean);
  return solution?.every((digit) => digit > 0) ? { solution } : {};
}

/** The cells of a grid in any arrangement, with 0 for each that holds no number. */
function gridIn(value: unknown): number[] | undefined {
  const cells = partsOf(value);
  const all = cells.length === SIZE ? cells.flatMap(partsOf) : cells;
  return all.length === CELLS && !all.some(Array.isArray) ? all.map(numberIn) : undefined;
}

function partsOf(value: unknown): unknown[] {
  if (typeof value === 'string') return [...value.replace(/[^\d.]/g, '')];
  return value instanceof Map ? [...value.values()] : Object.values(value ?? {});
}

function numberIn(cell: unknown): number {
  return ((typeof cell === 'string' || typeof cell === 'number') && Number(cell)) || 0;
}

export const functions: Functions<Sudoku> = {
  names: ['solveSudoku'],
  shapes: {
    chars: board('nine lists of nine strings, "." for empty', (cells) => rowsOf([...formatCells(cells)])),
    numbers: board('nine lists of nine numbers, 0 for empty', (cells) => rowsOf([...cells])),
    flat: board('one list of 81 numbers, 0 for empty', (cells) => [...cells]),
    line: line('a string of 81 cells, "." for empty', '.'),
    digits: line('a string of 81 digits, 0 for empty', '0'),
    'minus-one': board('nine lists of nine numbers, -1 for empty', (cells) =>
      rowsOf([...cells].map((digit) => digit || -1)),
    ),
  },
  // One blank, then 23, and then Arto Inkala's puzzle of 2012.
  samples: [
    '3891246574753689211265793488637512945149827637926438.5631497582948235176257816439',
    '416.85.3.2.3619845..9.4362196.1372.8132.58.648.7426193.285614.9.9137...27.5892.16',
    '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
  ].map((input) => ({ input })),
};
