// A grid in a spreadsheet, where an empty row or column may be a margin, or blanks of the grid itself.
import { UsageError } from '../../../../core/errors.js';
import { parseGrid, SIZES } from '../../grid.js';
import { findClash } from '../../rules.js';
import type { Row } from './rows.js';
import { Decoder, type Hints, isSequence } from './symbols.js';

/** A square of the sheet that could be its next grid. */
interface Square {
  top: number;
  rows: Row[];
}

/** A square whose symbols are digits of a grid of its size. */
interface Candidate extends Square {
  size: number;
  highest: number;
  clashes: boolean;
}

const USUAL_SIZE = 9;

/** Cuts each grid out of the empty cells around it. With `isCut`, the rows stop in the middle of the file. */
export function withoutMargins(rows: Row[], isCut: boolean, hints: Hints): Row[] {
  const sheets: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    if (row.afterGap || row.cells.length !== rows[index - 1]?.cells.length) sheets.push([]);
    sheets[sheets.length - 1].push(row);
  }
  return sheets.flatMap((sheet, index) => gridsIn(sheet, isCut && index === sheets.length - 1, hints));
}

/** Rows that are no whole grids are passed on as they are. */
function gridsIn(sheet: Row[], isCut: boolean, hints: Hints): Row[] {
  if (sheet.some(({ cells }) => typeof cells === 'string') || sheet.every(isEmpty) || hasCoordinates(sheet)) {
    return sheet;
  }
  const width = sheet[0].cells.length;
  const filled = sheet.filter((row) => !isEmpty(row));
  const first = Math.min(...filled.map(({ cells }) => [...cells].findIndex(Boolean)));
  const last = Math.max(...filled.map(({ cells }) => [...cells].findLastIndex(Boolean)));
  const span = last - first + 1;
  // Without side margins, empty rows are left to be judged as rules. But a number in the corner may be a title.
  const mayBeTitled = width > USUAL_SIZE && filled.slice(1).every(({ cells }) => cells[0] === '');
  if (span === width && (isCut || filled.length % width === 0) && !mayBeTitled) return sheet;

  const hinted = hints.size ?? hints.symbols?.length;
  const sizes = SIZES.filter((size) => size >= span && size <= width && size === (hinted ?? size));
  const isWholeFrom = sizes.map((size) => wholeFrom(sheet, size, isCut));
  const grids: Row[] = [];
  for (let done = 0, next = 0; next < sheet.length; next++) {
    if (next < done || isEmpty(sheet[next])) continue;
    const squares = sizes.flatMap((size, index) =>
      startsOf(size, [next, reachOf(sheet, next, size)], [done, sheet.length])
        .filter((top) => isWholeFrom[index][top + size])
        .flatMap((top) => startsOf(size, [first, last], [0, width]).map((left) => squareAt(sheet, top, left, size))),
    );
    if (squares.length === 0) return [...grids, ...sheet.slice(done)];
    const { top, rows } = choose(squares, hints);
    grids.push(...rows);
    done = top + rows.length;
  }
  return grids;
}

function isEmpty({ cells }: Row): boolean {
  return [...cells].every((cell) => cell === '');
}

function hasCoordinates(sheet: Row[]): boolean {
  const size = sheet[0].cells.length - 1;
  const labels = sheet.map(({ cells }) => cells[0]);
  return isSequence(sheet[0].cells) || [0, 1].some((top) => isSequence(labels.slice(top, top + size)));
}

/** The last row that a grid with this first filled row must take in, so that it cuts no evident grid in two. */
function reachOf(sheet: Row[], first: number, size: number): number {
  const last = sheet.findLastIndex((row) => !isEmpty(row));
  if (last - first < size) return last;
  const isBlock = isEmpty(sheet[first + size]) && !sheet.slice(first, first + size).some(isEmpty);
  return isBlock ? first + size - 1 : first;
}

/** For each row, whether the sheet from there on is grids of this size and empty rows. */
function wholeFrom(sheet: Row[], size: number, isCut: boolean): boolean[] {
  const isWhole = new Array<boolean>(sheet.length + 1).fill(true);
  for (let top = sheet.length - 1; top >= 0; top--) {
    isWhole[top] = (isWhole[top + size] ?? isCut) || (isEmpty(sheet[top]) && isWhole[top + 1]);
  }
  return isWhole;
}

/** Where a stretch of `size` can start, to cover `first` to `last` and stay from `start` to before `end`. */
function startsOf(size: number, [first, last]: [number, number], [start, end]: [number, number]): number[] {
  const lowest = Math.max(start, last - size + 1);
  return Array.from({ length: Math.min(first, end - size) - lowest + 1 }, (_, offset) => lowest + offset);
}

function squareAt(sheet: Row[], top: number, left: number, size: number): Square {
  const rows = sheet
    .slice(top, top + size)
    .map(({ line, cells }, index) => ({ line, cells: cells.slice(left, left + size), afterGap: index === 0 }));
  return { top, rows };
}

/** A square is likely if it holds its size's highest digit, or is 9x9. Clashes then decide among the likely ones. */
function choose(squares: Square[], hints: Hints): Square {
  const candidates = squares.flatMap((square) => candidateOf(square, hints) ?? []);
  // Decoding it will name the stray symbol.
  if (candidates.length === 0) return squares[0];

  const likely = preferring(candidates, ({ size, highest }) => highest === size || size === USUAL_SIZE);
  const best = preferring(likely, ({ clashes }) => !clashes);
  const rivals = best[0].clashes ? [...best, ...candidates.filter(({ clashes }) => !clashes)] : best;
  const [{ top, rows }] = best;
  return { top, rows: rows.with(0, { ...rows[0], doubt: doubtAmong(rivals, hints) }) };
}

function candidateOf(square: Square, hints: Hints): Candidate | undefined {
  try {
    const puzzle = parseGrid(new Decoder(hints).decode(square.rows.flatMap(({ cells }) => [...cells])).input);
    const clashes = findClash(puzzle, puzzle.cells) !== undefined;
    return { ...square, size: puzzle.size, highest: Math.max(...puzzle.cells), clashes };
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

function preferring(candidates: Candidate[], isBetter: (candidate: Candidate) => boolean): Candidate[] {
  return candidates.some(isBetter) ? candidates.filter(isBetter) : candidates;
}

function doubtAmong(rivals: Candidate[], hints: Hints): string | undefined {
  const cause = 'the empty rows or columns at the edge of this grid may be a margin or blanks';
  const sizes = [...new Set(rivals.map(({ size }) => size))];
  if (sizes.length > 1) return `${cause}. Say which with ${sizes.map((size) => `--size ${size}`).join(' or ')}`;
  if (rivals.length > 1) return `${cause}. Mark each blank, with a dot or a 0`;
  const [{ size, highest }] = rivals;
  if (size <= USUAL_SIZE || highest > USUAL_SIZE || hints.size || hints.symbols) return undefined;
  return `${cause}: it is ${size}x${size}, yet has no digit above 9. Delete all but the grid, or give its --size`;
}
