import type { Instances } from '../../define.js';

/**
 * What all grids of one size have in common. Cells are numbered in reading order. A unit is a row, a column or a box,
 * and a cell's peers are the other cells of its three units.
 */
export interface Shape {
  boxRows: number;
  boxCols: number;
  rowOf: Uint8Array;
  columnOf: Uint8Array;
  boxOf: Uint8Array;
  /** Of each box: its top left cell. */
  cornerOf: Uint16Array;
  units: number[][];
  peersOf: number[][];
}

const shapes: Shape[][] = [];

export function shapeOf({ boxRows, boxCols }: Instances['sudoku']): Shape {
  shapes[boxRows] ??= [];
  shapes[boxRows][boxCols] ??= buildShape(boxRows, boxCols);
  return shapes[boxRows][boxCols];
}

function buildShape(boxRows: number, boxCols: number): Shape {
  const size = boxRows * boxCols;
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const rowOf = Uint8Array.from(cells, (cell) => Math.floor(cell / size));
  const columnOf = Uint8Array.from(cells, (cell) => cell % size);
  const boxOf = Uint8Array.from(
    cells,
    (cell) => Math.floor(rowOf[cell] / boxRows) * boxRows + Math.floor(columnOf[cell] / boxCols),
  );

  const [rows, columns, boxes] = [rowOf, columnOf, boxOf].map((unitOf) =>
    Array.from({ length: size }, (_, unit) => cells.filter((cell) => unitOf[cell] === unit)),
  );
  const peersOf = cells.map((cell) => {
    const seen = new Set([...rows[rowOf[cell]], ...columns[columnOf[cell]], ...boxes[boxOf[cell]]]);
    return [...seen].filter((peer) => peer !== cell);
  });
  const cornerOf = Uint16Array.from(boxes, (box) => box[0]);
  return { boxRows, boxCols, rowOf, columnOf, boxOf, cornerOf, units: [...rows, ...columns, ...boxes], peersOf };
}
