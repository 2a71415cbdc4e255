// Rows into grids: a grid is as high as it is wide.
import { plural } from '../../../../text/words.js';
import { SIZES, SYMBOLS, sudokuOf } from '../../grid.js';
import { findClash } from '../../rules.js';
import type { Finding } from './findings.js';
import { commonWidth, paragraphsOf, withoutFrame } from './frame.js';
import type { Row } from './rows.js';
import { type Hints, isBlank, symbolsOf } from './symbols.js';

/** The rows that one finding is made of. */
export interface Piece {
  rows: Row[];
  finding: Finding;
}

/**
 * By the first frame that leaves whole grids, or else the least damage. With `isCut`, the rows stop in the middle of the
 * file, and the caller must look at the last pieces again.
 */
export function piecesOf(framed: Row[], isCut: boolean, hints: Hints): Piece[] {
  let best = { pieces: [] as Piece[], damage: Infinity };
  for (const rows of withoutFrame(framed, isCut, hints)) {
    const pieces = gridsIn(rows, isCut, hints);
    const damage = pieces.slice(0, isCut ? -1 : undefined).filter(({ finding }) => 'cause' in finding).length;
    if (damage === 0) return pieces;
    if (damage < best.damage) best = { pieces, damage };
  }
  return best.pieces;
}

function gridsIn(rows: Row[], isCut: boolean, hints: Hints): Piece[] {
  if (commonWidth(rows) === 16) {
    const size = hints.size ?? hints.symbols?.length ?? sizeOfSixteens(rows, isCut);
    if (size === undefined) {
      const cause = 'these lines may be one 16x16 puzzle or sixteen 4x4 puzzles. Say which with --size 16 or --size 4';
      return [{ rows, finding: { place: rows[0].line, cause } }];
    }
    if (size === 4) {
      const puzzles = rows.filter((row, index) => index > 0 || !row.mayBeText || row.cells.length === 16);
      return puzzles.map((row) => ({ rows: [row], finding: { place: row.line, cells: row.cells } }));
    }
  }

  const paragraphs = paragraphsOf(rows).map(withoutWords);
  const pieces: Piece[] = [];
  for (let next = 0; next < paragraphs.length; ) {
    const first = paragraphs[next++];
    const size = commonWidth(first);
    const grid = [...first];
    // A paragraph is never split to fill a grid up, which keeps a short grid from taking rows of the next.
    while (next < paragraphs.length && grid.length + paragraphs[next].length <= size) {
      if (grid.length === 1 && paragraphs[next][0].cells.length !== size) break;
      grid.push(...paragraphs[next++]);
    }
    if (grid.length === 1 && grid[0].mayBeText && paragraphs.length > 1) continue;
    if (grid.length % size !== 0 && !(isCut && next === paragraphs.length)) pieces.push(pieceOf(grid, size, hints));
    else
      for (let top = 0; top < grid.length; top += size) pieces.push(pieceOf(grid.slice(top, top + size), size, hints));
  }
  return pieces;
}

/** A first line of another width is a title if the rest is whole. So is a first or last one that may be text. */
function withoutWords(paragraph: Row[]): Row[] {
  const [size, last] = [commonWidth(paragraph), paragraph.length - 1];
  const isWords = ({ cells, mayBeText }: Row, at: number): boolean =>
    cells.length !== size && (mayBeText ? at === 0 || at === last : at === 0 && last % size === 0);
  return paragraph.filter((row, at) => !isWords(row, at));
}

function pieceOf(rows: Row[], size: number, hints: Hints): Piece {
  const place = rows[0].line;
  const damage = (line: number, cause: string): Piece => ({ rows, finding: { place: line, cause } });
  if (rows[0].doubt) return damage(place, rows[0].doubt);
  const odd = rows.find(({ cells }) => cells.length !== size);
  if (odd)
    return damage(
      odd.line,
      `${plural(odd.cells.length, 'cell')} in this row, but ${size} in others of its grid. Each blank needs a mark, such as a dot`,
    );
  if (rows.length === 1) return damage(place, `${plural(size, 'cell')}, which is no whole puzzle (a 9x9 needs 81)`);
  if (rows.length !== size) {
    return damage(place, `${plural(rows.length, 'row')} of ${size} cells, a grid has as many rows as columns`);
  }
  if (!SIZES.includes(size)) return damage(place, `a ${size}x${size} grid cannot be split into boxes`);
  const isCompact = rows.every(({ cells }) => typeof cells === 'string');
  const cells = isCompact ? rows.map((row) => row.cells).join('') : rows.flatMap((row) => [...row.cells]);
  const hasMargin = [0, size - 1].some((column) => rows.every((row) => row.cells[column] === ''));
  if (
    hasMargin &&
    size > 6 &&
    size !== 9 &&
    !hints.size &&
    !hints.symbols &&
    !symbolsOf(cells).includes(SYMBOLS[size])
  ) {
    return damage(
      place,
      `this ${size}x${size} grid may be a smaller one with a margin. Delete all but the grid, or give its --size`,
    );
  }
  return { rows, finding: { place, cells, isGrid: true } };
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
