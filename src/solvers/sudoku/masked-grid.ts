import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { lowBits } from '../bits.js';
import { EMPTY, type Grid } from './grid.js';
import { shapeOf } from './shape.js';

/** A grid that knows which digits each row, column and box still lacks. Bit d of a mask stands for digit d. */
export interface MaskedGrid extends Grid {
  rows: number[];
  columns: number[];
  boxes: number[];
}

export function allDigits(size: number): number {
  return lowBits(size) << 1;
}

export function maskedGridOf(puzzle: Instances['sudoku']): MaskedGrid {
  const { size, cells } = puzzle;
  const masks = (): number[] => new Array<number>(size).fill(allDigits(size));
  const grid = { size, shape: shapeOf(puzzle), cells, rows: masks(), columns: masks(), boxes: masks() };
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== EMPTY) toggle(grid, cell, cells[cell]);
  }
  return grid;
}

/** The digits that fit in an empty cell. */
export function candidates({ shape, rows, columns, boxes }: MaskedGrid, cell: number, probe: Probe): number {
  probe.check();
  return rows[shape.rowOf[cell]] & columns[shape.columnOf[cell]] & boxes[shape.boxOf[cell]];
}

export function fill(grid: MaskedGrid, cell: number, digit: number): void {
  grid.cells[cell] = digit;
  toggle(grid, cell, digit);
}

export function clear(grid: MaskedGrid, cell: number, digit: number): void {
  grid.cells[cell] = EMPTY;
  toggle(grid, cell, digit);
}

function toggle({ shape, rows, columns, boxes }: MaskedGrid, cell: number, digit: number): void {
  rows[shape.rowOf[cell]] ^= 1 << digit;
  columns[shape.columnOf[cell]] ^= 1 << digit;
  boxes[shape.boxOf[cell]] ^= 1 << digit;
}
