import { UsageError } from '../../core/errors.js';
import { plural } from '../../text/words.js';

/** The cells are in reading order. Values count from 1, and 0 means empty. */
export type Sudoku = { size: number; boxRows: number; boxCols: number; cells: Uint8Array };

/** The symbol of each value, from empty to 25. */
export const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';

/** The sides from 4 to 25 that split into boxes: all but the primes. */
export const SIZES: number[] = Array.from({ length: 22 }, (_, index) => index + 4).filter(
  (size) => boxRowsOf(size) > 1,
);

/** The size's largest divisor up to its square root. */
function boxRowsOf(size: number): number {
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows !== 0) rows--;
  return rows;
}

/** The puzzle with these cells, whose number must be the square of one of SIZES. */
export function sudokuOf(cells: Uint8Array): Sudoku {
  const size = Math.round(Math.sqrt(cells.length));
  const boxRows = boxRowsOf(size);
  return { size, boxRows, boxCols: size / boxRows, cells };
}

/** The side of a grid of this many cells, which must be `expected` if that is given. Throws if there is none. */
export function sideOf(cells: number, expected?: number): number {
  const size = Math.sqrt(cells);
  if (expected === undefined ? SIZES.includes(size) : size === expected) return size;
  // Most damaged puzzles were 9x9.
  const miss = (side: number): number => Math.abs(side * side - cells) / (side === 9 ? 3 : 1);
  const meant = expected ?? SIZES.reduce((best, side) => (miss(side) < miss(best) ? side : best));
  throw new UsageError(`${plural(cells, 'cell')}, a ${meant}x${meant} puzzle needs ${meant * meant}`);
}

/** The value of each ASCII character, or -1. */
const VALUES = Int8Array.from({ length: 128 }, (_, code) =>
  SYMBOLS.indexOf(String.fromCharCode(code).toUpperCase().replace('0', '.')),
);

/** Reads the one-line form. `0` for an empty cell and small letters are taken too. */
export function parseGrid(line: string): Sudoku {
  const size = sideOf(line.length);
  const cells = new Uint8Array(line.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = VALUES[line.charCodeAt(cell)] ?? -1;
    if (value < 0 || value > size) {
      throw new UsageError(`"${line[cell]}" at ${cellName(size, cell)} is not a digit of a ${size}x${size} puzzle`);
    }
    cells[cell] = value;
  }
  return sudokuOf(cells);
}

export function formatCells(cells: ArrayLike<number>): string {
  const symbols = new Array<string>(cells.length);
  for (let cell = 0; cell < cells.length; cell++) symbols[cell] = SYMBOLS[cells[cell]] ?? '?';
  return symbols.join('');
}

/** `r1c1` is the top left. */
export function cellName(size: number, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

export function drawSudoku(puzzle: Sudoku, cells: ArrayLike<number> = puzzle.cells): string {
  const { size, boxRows, boxCols } = puzzle;
  const stacks = Array.from({ length: size / boxCols }, (_, stack) => stack * boxCols);
  const rule = (left: string, middle: string, right: string): string =>
    left + stacks.map(() => '─'.repeat(2 * boxCols + 1)).join(middle) + right;

  const symbols = Array.from(cells, (value) => SYMBOLS[value]);
  const lines = [rule('┌', '┬', '┐')];
  for (let row = 0; row < size; row++) {
    if (row > 0 && row % boxRows === 0) lines.push(rule('├', '┼', '┤'));
    const boxes = stacks.map((left) => symbols.slice(row * size + left, row * size + left + boxCols).join(' '));
    lines.push(`│ ${boxes.join(' │ ')} │`);
  }
  return [...lines, rule('└', '┴', '┘')].join('\n');
}
