import type { Probe } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import { type Shape, shapeOf } from './shape.js';

export const EMPTY = 0;
/** In place of a cell, when there is none. */
export const NONE = -1;

/** A puzzle being solved. Its givens do not clash: the harness has seen to that. */
export interface Grid {
  size: number;
  shape: Shape;
  cells: Uint8Array;
}

export function gridOf(puzzle: Instances['sudoku']): Grid {
  return { size: puzzle.size, shape: shapeOf(puzzle), cells: puzzle.cells };
}

/** The first empty cell in reading order, or NONE. */
export function firstEmpty({ cells }: Grid, probe: Probe): number {
  probe.scan();
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) return cell;
  }
  return NONE;
}

/** Whether the digit is absent from the cell's row, column and box. */
export function fits({ size, shape, cells }: Grid, cell: number, digit: number, probe: Probe): boolean {
  probe.check();
  const row = shape.rowOf[cell];
  const column = shape.columnOf[cell];
  for (let step = 0; step < size; step++) {
    if (cells[row * size + step] === digit || cells[step * size + column] === digit) return false;
  }
  const corner = shape.cornerOf[shape.boxOf[cell]];
  for (let down = 0; down < shape.boxRows; down++) {
    for (let across = 0; across < shape.boxCols; across++) {
      if (cells[corner + down * size + across] === digit) return false;
    }
  }
  return true;
}
