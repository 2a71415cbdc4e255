// The squares of cells that some rows could hold. What a square leaves out must be a frame: a margin, a rule or coordinates.
import { UsageError } from '../../../../core/errors.js';
import { parseGrid, SIZES, sudokuOf } from '../../grid.js';
import { findClash } from '../../rules.js';
import { type Row, withoutEmpties } from './rows.js';
import { type Cells, Decoder, type Hints, isBlank, isSequence } from './symbols.js';

export interface Square {
  size: number;
  cells: Cells;
  line: number;
  /** The index of the row after it. */
  end: number;
}

const USUAL_SIZE = 9;

/**
 * A line of dashes or of empty fields may be a rule or a row of blanks. These are tried in turn: all are rules, which part
 * grids or bands; all are rows; or, in a sheet, those inside a grid are rows and the others its margin.
 */
const RULES = ['rules', 'rows', 'margin'] as const;
type Rules = (typeof RULES)[number];

/** Finds the squares that leave whole grids after them, as far as the next gap. */
export class Squares {
  private readonly found = new Map<string, Square[]>();

  /** Past `horizon`, rows are missing, and any square will do. */
  constructor(
    private readonly rows: Row[],
    private readonly horizon: number,
  ) {}

  /** The first row from `at` on that must belong to a grid. */
  nextSure(at: number, rules: Rules = 'rules'): number {
    const isFrame = ({ mayBeRule, mayBeHeading, cells }: Row): unknown =>
      mayBeHeading || (mayBeRule && (rules === 'rules' || (rules === 'margin' && cells[0] === '')));
    while (at < this.rows.length && isFrame(this.rows[at])) at++;
    return at;
  }

  /** The squares that take in the next sure row, and none before `at`. A smaller size than a row's width must be `hinted`, if any is. */
  from(at: number, hinted?: number): Square[] {
    const { cells } = this.rows[this.nextSure(at)];
    const sizes = SIZES.filter((size) => size >= withoutEmpties(cells).length - 1 && size <= cells.length);
    return sizes.reverse().flatMap((size) => {
      if (size !== cells.length && size !== (hinted ?? size)) return [];
      // A square that is all of a paragraph, or of several, leaves nothing to explain.
      const exact = this.ofSize(at, size, 'rows').filter(({ end }) => this.rows[end]?.afterGap !== false);
      const ways = RULES.filter((rules) => rules !== 'rows' || size === cells.length || ![...cells].includes(''));
      return exact.length > 0
        ? exact
        : this.ofSize(at, size, ways.find((rules) => this.ofSize(at, size, rules).length > 0) ?? 'rules');
    });
  }

  private ofSize(at: number, size: number, rules: Rules): Square[] {
    const key = `${at} ${size} ${rules}`;
    const leavesWhole = ({ end }: Square): boolean => {
      const next = this.nextSure(end, rules);
      const isLast = next >= this.horizon || this.rows.slice(end, next + 1).some(({ afterGap }) => afterGap);
      return isLast || this.ofSize(end, size, rules).length > 0;
    };
    const squares = this.found.get(key) ?? [...this.candidates(at, size, rules)].filter(leavesWhole);
    this.found.set(key, squares);
    // One that ends between two sure rows is the less likely.
    return preferring(squares, ({ end }) => this.isBreak(end));
  }

  private *candidates(at: number, size: number, rules: Rules): Generator<Square> {
    const [{ rows }, sure] = [this, this.nextSure(at, rules)];
    const band = sudokuOf(new Uint8Array(size * size)).boxRows;
    for (let top = Math.max(at, sure - size + 1); top <= sure; top++) {
      const taken: Row[] = [];
      let end = top;
      for (; taken.length < size && end < rows.length; end++) {
        if (rules !== 'rules' || !rows[end].mayBeRule) taken.push(rows[end]);
        else if (taken.length % band !== 0) break;
      }
      // A grid that spans a gap ends at one, which keeps a short grid from taking rows of the next.
      if (taken.length < size || (taken.slice(1).some((row) => row.afterGap) && !this.isBreak(end))) continue;
      for (const cells of cropsOf(taken.map((row) => row.cells))) yield { size, cells, line: taken[0].line, end };
    }
  }

  private isBreak(at: number): boolean {
    return at === this.rows.length || this.rows[at].afterGap || this.nextSure(at) > at;
  }
}

/** The ways to make these rows as wide as they are many, by leaving out empty fields and a column of coordinates. */
function* cropsOf(rows: Cells[]): Generator<Cells> {
  const [size, width] = [rows.length, rows[0].length];
  const joined = (parts: Cells[]): Cells =>
    parts.every((part) => typeof part === 'string') ? parts.join('') : parts.flatMap((part) => [...part]);
  const packed = rows.map(withoutEmpties);
  if (packed.every(({ length }) => length === size)) return yield joined(packed);
  for (let left = 0; left + size <= width; left++) {
    const start = left > 0 && isSequence(rows.map((cells) => cells[left - 1] ?? '')) ? left - 1 : left;
    const isInside = (cells: Cells): boolean =>
      cells.length === width &&
      [...cells].every((cell, column) => cell === '' || (column >= start && column < left + size));
    if (rows.every(isInside)) yield joined(rows.map((cells) => cells.slice(left, left + size)));
  }
}

/** A square is likely if it holds its size's highest digit, or is 9x9. Clashes then decide among the likely ones. */
export function likeliestOf(squares: Square[], hints: Hints): { square: Square; doubt?: string } {
  const endsInEmptyField = ({ cells, size }: Square): boolean =>
    [...cells].some((cell, at) => cell === '' && at % size === size - 1) &&
    [...cells].filter((cell) => cell && isBlank(cell)).length > size;
  const distinct = squares.filter(
    (square, at) =>
      !endsInEmptyField(square) && squares.findIndex(({ cells }) => String(cells) === String(square.cells)) === at,
  );
  if (distinct.length === 0)
    return {
      square: squares[0],
      doubt: 'its blanks are marked, yet a row ends in an empty field. It may be cut short',
    };
  // Nine rows with coordinates, or with a margin, have the shape of a 10x10 grid.
  const [{ size, cells }] = distinct;
  if (distinct.length === 1 && (size === USUAL_SIZE || (size !== 10 && ![...cells].includes(''))))
    return { square: distinct[0] };
  const puzzles = distinct.flatMap((square) => {
    try {
      const puzzle = parseGrid(new Decoder(hints).decode(square.cells).input);
      return { ...square, highest: Math.max(...puzzle.cells), clashes: findClash(puzzle, puzzle.cells) !== undefined };
    } catch (error) {
      if (error instanceof UsageError) return [];
      throw error;
    }
  });
  // Decoding it will name the stray symbol.
  if (puzzles.length === 0) return { square: preferring(distinct, ({ size }) => size === USUAL_SIZE)[0] };

  const likelySizes = [USUAL_SIZE, ...puzzles.flatMap(({ size, highest }) => (highest === size ? size : []))];
  const likely = preferring(puzzles, ({ size }) => likelySizes.includes(size));
  const best = preferring(likely, ({ clashes }) => !clashes);
  const [square] = best;
  const rivals = square.clashes ? [...best, ...puzzles.filter(({ clashes }) => !clashes)] : best;
  const sizes = [...new Set(rivals.map(({ size }) => `--size ${size}`))].reverse();
  const cause = 'the rows or columns at the edge of this grid may be a margin or blanks';
  if (sizes.length > 1) return { square, doubt: `${cause}. Say which with ${sizes.join(' or ')}` };
  if (rivals.length > 1) return { square, doubt: `${cause}. Mark each blank, with a dot or a 0` };
  if (square.size <= USUAL_SIZE || square.highest > USUAL_SIZE || hints.size || hints.symbols) return { square };
  return { square, doubt: `${cause}, since it has no digit above 9. Delete all but the grid, or give its --size` };
}

function preferring<T>(items: T[], isBetter: (item: T) => boolean): T[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}
