// What surrounds a grid's cells and could pass for cells: padding, margins, coordinates and rules.
import { SIZES, sudokuOf } from '../../grid.js';
import { withoutMargins } from './margins.js';
import { marksBlanks, type Row, withoutEmpties } from './rows.js';
import { type Cells, type Hints, isSequence } from './symbols.js';

/** Only the rows of grids, and only their cells. With `isCut`, the rows stop in the middle of the file. */
export function withoutFrame(rows: Row[], isCut: boolean, hints: Hints): Row[] {
  return withoutCoordinates(withoutRules(withoutPadding(rows, isCut, hints), isCut));
}

export function commonWidth(rows: Row[]): number {
  const uses = new Map<number, number>();
  for (const { cells } of rows) uses.set(cells.length, (uses.get(cells.length) ?? 0) + 1);
  return [...uses].reduce((best, next) => (next[1] >= best[1] ? next : best), [0, 0])[0];
}

/** Runs of rows with no gap among them. */
export function paragraphsOf(rows: Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  for (const row of rows) {
    if (row.afterGap || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(row);
  }
  return paragraphs;
}

function withoutPadding(rows: Row[], isCut: boolean, hints: Hints): Row[] {
  if (rows.every(({ cells }) => typeof cells === 'string')) return rows;
  if (rows.some((row) => !row.mayBeRule && marksBlanks(row.cells)) && !hasEmptyCells(rows)) {
    return rows.map((row) => ({ ...row, cells: withoutEmpties(row.cells) }));
  }
  return withoutLastDelimiter(withoutMargins(rows, isCut, hints));
}

/** Whether empty fields stand for cells: one lies inside its row, in a column that a row like it fills. */
function hasEmptyCells(rows: Row[]): boolean {
  if (!rows.some(({ cells }) => Array.isArray(cells) && cells.includes(''))) return false;
  const placeOf = ({ length }: Cells, column: number): string => `${column} of ${length}`;
  const filled = new Set(
    rows.flatMap(({ cells }) => [...cells].flatMap((cell, column) => (cell ? placeOf(cells, column) : []))),
  );
  return rows.some(({ cells }) => {
    const fields = [...cells];
    const [first, last] = [fields.findIndex(Boolean), fields.findLastIndex(Boolean)];
    return fields.some(
      (cell, column) => !cell && first < column && column < last && filled.has(placeOf(cells, column)),
    );
  });
}

/** An empty field is no blank if every row ends in one that makes the grid wider than it is high. */
function withoutLastDelimiter(rows: Row[]): Row[] {
  const width = commonWidth(rows);
  const isPadded = rows.length % width !== 0 && rows.length % (width - 1) === 0;
  if (!isPadded || !rows.every(({ cells }) => cells.length === width && cells[width - 1] === '')) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(0, -1) }));
}

/** A line of dashes is a row only if the grid's blanks are dashes, and the grids are not whole without such lines. */
function withoutRules(rows: Row[], isCut: boolean): Row[] {
  if (!rows.some((row) => row.mayBeRule)) return rows;
  const sure = rows.filter((row) => !row.mayBeRule);
  const width = commonWidth(sure.length > 0 ? sure : rows);
  const marks = new Set(sure.flatMap(({ cells }) => [...cells]));
  const emptyGrids = paragraphsOf(rows).filter((part) => part.length === width && part.every((row) => row.mayBeRule));
  const kept = new Set([...sure, ...emptyGrids.flat()]);

  const ruled = dropping(rows, (row) => !kept.has(row));
  const heights = paragraphsOf(ruled).map((part) => part.length);
  if (isCut) heights.pop();
  const band = SIZES.includes(width) ? sudokuOf(new Uint8Array(width * width)).boxRows : width;
  const isWhole = heights.every((height) => height % width === 0 || height === band);
  if (isWhole && (isCut || ruled.length % width === 0) && width !== 16) return ruled;
  // Sixteen cells may also be a whole 4x4 puzzle, so only paragraphs that are surely grids count as whole.
  if (width === 16 && heights.every((height) => height === 16 || height === band) && ruled.length % 16 === 0)
    return ruled;
  return dropping(rows, (row) => !kept.has(row) && !(row.cells.length === width && marks.has(row.cells[0])));
}

/** Takes off the labels down the side of each grid, then the headings above it. */
function withoutCoordinates(labelled: Row[]): Row[] {
  const rows = [...labelled];
  let hasLabels = false;
  for (let top = 0; top < rows.length; top++) {
    const width = rows[top].cells.length;
    const size = width - 1;
    if (!SIZES.includes(size) || !isSequence([rows[top].cells[0], rows[top + 1]?.cells[0] ?? ''])) continue;
    const grid = rows.slice(top, top + size);
    if (grid.length < size || grid.some(({ cells }) => cells.length !== width)) continue;
    if (!isSequence(grid.map(({ cells }) => cells[0]))) continue;
    // A row as wide next to them would make it a square grid, whose first column happens to count up.
    const isMore = (row?: Row): boolean => row?.cells.length === width && !isSequence(row.cells.slice(1));
    if (isMore(rows[top - 1]) || (isMore(rows[top + size]) && rows[top + size].cells[0] !== grid[0].cells[0])) continue;
    rows.splice(top, size, ...grid.map((row) => ({ ...row, cells: row.cells.slice(1) })));
    hasLabels = true;
    top += size - 1;
  }

  const width = commonWidth(rows);
  if (!hasLabels && width === 16 && rows.length > 17) return rows;
  const headings = new Set(
    rows.filter(
      (row, index) =>
        (hasLabels ? row === labelled[index] : index === 0 || row.afterGap) &&
        row.cells.length >= width &&
        isSequence(row.cells.slice(-width)),
    ),
  );
  const isSurplus = rows.length > width && rows.length % width !== 0 && (rows.length - headings.size) % width === 0;
  return hasLabels || isSurplus ? dropping(rows, (row) => headings.has(row)) : rows;
}

/** Each dropped row leaves a gap. */
function dropping(rows: Row[], isDropped: (row: Row) => boolean): Row[] {
  return rows.flatMap((row, index) => {
    if (isDropped(row)) return [];
    return index > 0 && isDropped(rows[index - 1]) ? [{ ...row, afterGap: true }] : [row];
  });
}
