import { allDifferent } from '../../core/constraint-kinds.js';
import type { Constraints } from '../../core/constraints.js';
import { cellName, type Sudoku, SYMBOLS } from './grid.js';

const UNIT_KINDS = ['row', 'column', 'box'];

/** Names the first two cells of a row, column or box that hold the same digit. */
export function findClash({ size, boxRows, boxCols }: Sudoku, cells: ArrayLike<number>): string | undefined {
  const cellWithDigit = new Array<number>(size + 1);
  for (let kind = 0; kind < UNIT_KINDS.length; kind++) {
    // Each kind of unit tiles the grid with rectangles.
    const height = [1, size, boxRows][kind];
    const width = [size, 1, boxCols][kind];
    for (let top = 0; top < size; top += height) {
      for (let left = 0; left < size; left += width) {
        for (let digit = 0; digit <= size; digit++) cellWithDigit[digit] = -1;
        for (let row = top; row < top + height; row++) {
          for (let column = left; column < left + width; column++) {
            const cell = row * size + column;
            const digit = cells[cell];
            if (digit !== 0 && cellWithDigit[digit] >= 0) {
              const pair = `${cellName(size, cellWithDigit[digit])} and ${cellName(size, cell)}`;
              return `${pair} both hold ${SYMBOLS[digit]}, in one ${UNIT_KINDS[kind]}`;
            }
            cellWithDigit[digit] = cell;
          }
        }
      }
    }
  }
  return undefined;
}

export function verifySudoku(puzzle: Sudoku, solution: ArrayLike<number>): string | undefined {
  const { size, cells } = puzzle;
  if (solution.length !== cells.length) return `it has ${solution.length} cells, not ${cells.length}`;
  for (let cell = 0; cell < cells.length; cell++) {
    const digit = solution[cell];
    if (!Number.isInteger(digit) || digit < 1 || digit > size) {
      return `${cellName(size, cell)} holds ${JSON.stringify(digit)}, not a number from 1 to ${size}`;
    }
    if (cells[cell] !== 0 && cells[cell] !== digit) {
      return `the given ${SYMBOLS[cells[cell]]} at ${cellName(size, cell)} became ${SYMBOLS[digit]}`;
    }
  }
  return findClash(puzzle, solution);
}

/**
 * Cells that share a row, a column or a box are peers. Each cell has one constraint that keeps it from the digits of
 * its given peers, so that even a search that only looks back heeds the givens ahead. Each pair of empty peers has one.
 */
export function constraints({ size, boxRows, boxCols, cells }: Sudoku): Constraints {
  const all = [...cells.keys()];
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const rows = all.map((cell) => Math.floor(cell / size));
  const columns = all.map((cell) => cell % size);
  const boxes = all.map((cell) => size * Math.floor(rows[cell] / boxRows) + Math.floor(columns[cell] / boxCols));
  const arePeers = (a: number, b: number): boolean =>
    a !== b && (rows[a] === rows[b] || columns[a] === columns[b] || boxes[a] === boxes[b]);

  return {
    domains: all.map((cell) => (cells[cell] ? [cells[cell]] : digits)),
    names: all.map((cell) => cellName(size, cell)),
    constraints: all.flatMap((cell) => {
      const peers = all.filter((other) => arePeers(cell, other));
      const givens = peers.filter((peer) => cells[peer]).map((peer) => cells[peer]);
      const emptyAhead = cells[cell] ? [] : peers.filter((peer) => peer > cell && !cells[peer]);
      return [
        { variables: [cell], holds: (digit: number) => !givens.includes(digit) },
        ...emptyAhead.flatMap((peer) => allDifferent([cell, peer])),
      ];
    }),
  };
}
