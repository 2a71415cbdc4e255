// Accounts for a run of rows: each is in a grid, in its frame, in a damaged grid, or passed over.
import { plural } from '../../../../text/words.js';
import { SIZES, SYMBOLS, sudokuOf } from '../../grid.js';
import { findClash } from '../../rules.js';
import type { Finding } from './findings.js';
import type { Row } from './rows.js';
import { likeliestOf, Squares } from './squares.js';
import { type Hints, isBlank, isSequence, symbolsOf } from './symbols.js';

/** Where rows stop in the middle of a file, so many are left for the next call. */
const LOOKAHEAD = 128;

/** With `isCut`, more rows follow, and `rest` is those that must wait for them. */
export function gridsIn(given: Row[], isCut: boolean, hints: Hints): { findings: Finding[]; rest: Row[] } {
  const { rows, findings } = withoutStrays(given);
  const isSixteen = commonWidth(rows) === 16 && [0, 15].every((column) => rows.some(({ cells }) => cells[column]));
  const hinted = hints.size ?? hints.symbols?.length;
  const size = isSixteen ? (hinted ?? sizeOfSixteens(rows, isCut)) : 16;
  if (size === 4)
    return { findings: [...findings, ...rows.map(({ line, cells }) => ({ place: line, cells }))], rest: [] };
  if (size === undefined) {
    const cause = 'these lines may be one 16x16 puzzle or sixteen 4x4 puzzles. Say which with --size 16 or --size 4';
    return { findings: [{ place: rows[0].line, cause }], rest: [] };
  }

  const squares = new Squares(rows, rows.length - (isCut ? LOOKAHEAD / 2 : 0));
  const stop = rows.length - (isCut ? LOOKAHEAD : 0);
  let at = 0;
  for (let first = squares.nextSure(at); first < stop; first = squares.nextSure(at)) {
    // Cells that count up are coordinates, unless the grid needs them.
    const heading = rows.slice(at, first).findIndex(({ mayBeHeading }) => mayBeHeading);
    const below = squares.from(at + heading + 1, hinted);
    const candidates = below.length > 0 || heading < 0 ? below : squares.from(at, hinted);
    if (candidates.length > 0) {
      const { square, doubt } = likeliestOf(candidates, hints);
      findings.push(
        doubt ? { place: square.line, cause: doubt } : { place: square.line, cells: square.cells, isGrid: true },
      );
      at = square.end;
    } else {
      // The damaged grid has a paragraph, and as many more as it has room for.
      const endAfter = (start: number): number => {
        while (++start < rows.length && !rows[start].afterGap);
        return start;
      };
      at = endAfter(first);
      while (at < rows.length && endAfter(at) - first <= commonWidth(rows.slice(first, at + 1))) at = endAfter(at);
      findings.push(damageIn(rows.slice(first, at)));
    }
  }
  return { findings, rest: isCut ? rows.slice(Math.max(at, stop - LOOKAHEAD)) : [] };
}

/** Drops the rules that cannot be rows of blanks, and the words and numbers that are not as wide as a row beside them. */
function withoutStrays(given: Row[]): { rows: Row[]; findings: Finding[] } {
  const sure = given.filter((row) => !row.mayBeRule);
  const marks = new Set(sure.length < given.length ? sure.flatMap(({ cells }) => [...cells]) : []);
  const [rows, findings, width]: [Row[], Finding[], number] = [[], [], commonWidth(sure)];
  let afterGap = false;
  for (const [at, row] of given.entries()) {
    const { cells, line, mayBeRule, mayBeText } = row;
    const isEmptyGrid = sure.length === 0 && given.length % cells.length === 0;
    const mayBeBlanks = cells.length === width && marks.has(cells[0]) && typeof cells === typeof sure[0].cells;
    const isAlone = [given[at - 1], given[at + 1]].every((other) => other?.cells.length !== cells.length);
    const filled = [...cells].join(' ').trim().split(' ');
    const isHeading = filled.length >= 4 && (isSequence(filled) || isSequence(filled.slice(1)));
    const isStray = mayBeRule
      ? !mayBeBlanks && !isEmptyGrid
      : isAlone && given.length > 1 && (mayBeText || isHeading || (at === 0 && cells.length < 12));
    if (!isStray)
      rows.push({
        ...row,
        afterGap: afterGap || row.afterGap,
        mayBeHeading: isHeading,
        mayBeRule: mayBeRule && !isEmptyGrid && (typeof cells === 'string' || /^-?$/.test(cells[0])),
      });
    else if (!mayBeRule && !isHeading) findings.push({ place: line, ignored: filled.join('') });
    afterGap = isStray;
  }
  return { rows, findings };
}

function commonWidth(rows: Row[]): number {
  const uses = new Map<number, number>();
  for (const { cells } of rows) uses.set(cells.length, (uses.get(cells.length) ?? 0) + 1);
  return [...uses].reduce((best, next) => (next[1] >= best[1] ? next : best), [0, 0])[0];
}

function damageIn(rows: Row[]): Finding {
  const [size, place] = [commonWidth(rows), rows[0].line];
  const odd = rows.find(({ cells }) => cells.length !== size);
  if (odd) {
    const fact = `${plural(odd.cells.length, 'cell')} in this row, but ${size} in others of its grid`;
    return { place: odd.line, cause: `${fact}. Each blank needs a mark, such as a dot` };
  }
  if (rows.length === 1) return { place, cause: `${plural(size, 'cell')}, which is no whole puzzle (a 9x9 needs 81)` };
  if (rows.length === size && !SIZES.includes(size))
    return { place, cause: `a ${size}x${size} grid cannot be split into boxes` };
  return { place, cause: `${plural(rows.length, 'row')} of ${size} cells, a grid has as many rows as columns` };
}

/** Whether lines of sixteen cells are 4x4 puzzles or rows of 16x16 ones; undefined if both hold. */
function sizeOfSixteens(rows: Row[], isCut: boolean): 4 | 16 | undefined {
  const lines = rows.filter(({ cells }) => cells.length === 16).map(({ cells }) => symbolsOf(cells));
  const highLines = lines.filter((line) => [...line].some((symbol) => !isBlank(symbol) && !'1234'.includes(symbol)));
  if (lines.length > 4 && highLines.length > lines.length / 2) return 16;
  if (lines.length < 16 || (lines.length % 16 !== 0 && !isCut)) return 4;

  if (clashes(lines.slice(0, 16).join(''))) return 4;
  return highLines.length > 0 || lines.some(clashes) ? 16 : undefined;
}

function clashes(symbols: string): boolean {
  const cells = Uint8Array.from(symbols, (symbol) => Math.max(0, SYMBOLS.indexOf(symbol)));
  return findClash(sudokuOf(cells), cells) !== undefined;
}
