// What surrounds a grid's cells and could pass for cells: padding, margins, coordinates and rules.
import { SIZES, sudokuOf } from '../../grid.js';
import { withoutMargins } from './margins.js';
import { marksBlanks, type Row, withoutEmpties } from './rows.js';
import { type Cells, type Hints, isSequence } from './symbols.js';

/** The ways to take a frame off these rows, the likeliest first. With `isCut`, they stop in the middle of the file. */
export function* withoutFrame(framed: Row[], isCut: boolean, hints: Hints): Generator<Row[], void> {
  const rows = withoutRules(withoutPadding(framed, isCut, hints), isCut);
  const width = commonWidth(rows);
  yield* withoutLabels(rows, width - 1);
  yield rows;
  yield dropping(rows, ({ cells, afterGap }, at) => (at === 0 || afterGap) && isSequence(cells.slice(-width)));
  // A delimiter may end each row.
  if (rows.every(({ cells }) => cells.at(-1) === ''))
    yield rows.map((row) => ({ ...row, cells: row.cells.slice(0, -1) }));
}

export function commonWidth(rows: Row[]): number {
  const uses = new Map<number, number>();
  for (const { cells } of rows) uses.set(cells.length, (uses.get(cells.length) ?? 0) + 1);
  return [...uses].reduce((best, next) => (next[1] >= best[1] ? next : best), [0, 0])[0];
}

/** Runs of rows with no gap among them. */
export function paragraphsOf(rows: Row[]): Row[][] {
  const starts = [...rows.keys()].filter((at) => at === 0 || rows[at].afterGap);
  return starts.map((start, index) => rows.slice(start, starts[index + 1]));
}

function withoutPadding(rows: Row[], isCut: boolean, hints: Hints): Row[] {
  if (rows.every(({ cells }) => typeof cells === 'string')) return rows;
  if (rows.some((row) => !row.mayBeRule && marksBlanks(row.cells)) && !hasEmptyCells(rows)) {
    return rows.map((row) => ({ ...row, cells: withoutEmpties(row.cells) }));
  }
  return withoutMargins(rows, isCut, hints);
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

/** A line of dashes is a row only if the grid's blanks are dashes, and such lines do not part whole grids or bands. */
function withoutRules(rows: Row[], isCut: boolean): Row[] {
  if (!rows.some((row) => row.mayBeRule)) return rows;
  const sure = rows.filter((row) => !row.mayBeRule);
  const width = commonWidth(sure.length > 0 ? sure : rows);
  const emptyGrids = paragraphsOf(rows).filter((part) => part.length === width && part.every((row) => row.mayBeRule));
  const kept = new Set([...sure, ...emptyGrids.flat()]);
  const ruled = dropping(rows, (row) => !kept.has(row));
  const band = SIZES.includes(width) ? sudokuOf(new Uint8Array(width * width)).boxRows : width;
  const parts = paragraphsOf(ruled).slice(0, isCut ? -1 : undefined);
  if (parts.every(({ length }) => length % width === 0 || length === band) && (isCut || ruled.length % width === 0))
    return ruled;
  const marks = new Set(sure.flatMap(({ cells }) => [...cells]));
  const isLikeRows = (cells: Cells): boolean =>
    cells.length === width && marks.has(cells[0]) && typeof cells === typeof sure[0].cells;
  return dropping(rows, (row) => !kept.has(row) && !isLikeRows(row.cells));
}

/** If labels count up the side of the first grid: the rows without theirs, and without the headings above them. */
function* withoutLabels(rows: Row[], size: number): Generator<Row[], void> {
  const isTop = (at: number, among = rows): boolean =>
    at >= 0 && among.length >= at + size && isSequence(among.slice(at, at + size).map(({ cells }) => cells[0]));
  const labelled = dropping(
    rows,
    ({ cells }, at) => isSequence(cells.slice(-size)) && isTop(at + 1) && !isTop(at + 1 - size),
  );
  // If they go on counting, they are the first column of a larger grid.
  if (size < 4 || !isTop(0, labelled) || (labelled[size] ?? labelled[0]).cells[0] !== labelled[0].cells[0]) return;
  yield labelled.map((row) => ({ ...row, cells: row.cells.slice(1) }));
}

/** Each dropped row leaves a gap. */
function dropping(rows: Row[], isDropped: (row: Row, at: number) => boolean): Row[] {
  const dropped = rows.map(isDropped);
  return rows.flatMap((row, at) => (dropped[at] ? [] : dropped[at - 1] ? { ...row, afterGap: true } : row));
}
