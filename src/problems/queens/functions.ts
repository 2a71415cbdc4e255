// How a tutorial's function takes N, and gives all the boards, one board, or their number.
import type { Functions, ShapeAnswer } from '../../core/functions/shape.js';
import { fromOne } from '../../core/program-forms.js';
import { plural } from '../../text/words.js';
import type { Board } from './board.js';

const EMPTY_SQUARE = /^([.\-_·0o ]?|false|null|undefined)$/i;

function read(returned: unknown, _: unknown, { n }: Board): ShapeAnswer | undefined {
  if (!returned || returned === -1 || (typeof returned === 'string' && /^(no|not|none|impossible)\b/i.test(returned)))
    return {};
  if (typeof returned === 'number' || typeof returned === 'bigint') {
    return Number.isInteger(Number(returned)) && returned > 0 ? { count: Number(returned) } : undefined;
  }
  const parts = partsOf(returned);
  if (!parts) return undefined;
  if (isOneBoard(parts, n)) return hasNoQueen(parts) ? {} : { solution: columnsOf(parts, n) };
  const boards = parts.map(partsOf);
  return boards.every((board): board is unknown[] => board?.every((part) => isNumber(part) || partsOf(part)) ?? false)
    ? { solutions: boards.map((board) => columnsOf(board, n)) }
    : undefined;
}

/** The items of a list, the lines of a text, or the values of a map from rows. */
function partsOf(value: unknown): unknown[] | undefined {
  if (typeof value === 'string') return value.trim().split('\n');
  if (typeof value !== 'object' || value === null) return undefined;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>);
  return Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : undefined;
}

const isNumber = (value: unknown): value is number => typeof value === 'number';

/** A board's parts are columns, pairs, or rows of squares. Anything else is taken for a list of boards. */
function isOneBoard(parts: unknown[], n: number): boolean {
  // For N = 1, [[0]] is a list of one board, and not a board with no queen.
  if (n === 1 && Array.isArray(parts[0]) && parts[0].join() === '0') return false;
  return parts.every(isNumber) || arePairs(parts, n) || (parts.length === n && parts.every(isRow));
}

function isRow(part: unknown): boolean {
  if (typeof part === 'string') return !part.trim().includes('\n');
  const isSquare = (square: unknown): boolean =>
    isNumber(square) ? square <= 1 : typeof square === 'string' ? square.length <= 1 : !Array.isArray(square);
  return partsOf(part)?.every(isSquare) ?? false;
}

function arePairs(parts: unknown[], n: number): parts is number[][] {
  return n !== 2 && parts.every((part) => Array.isArray(part) && part.length === 2 && part.every(isNumber));
}

/** What a search leaves when it has taken every queen back. */
function hasNoQueen(parts: unknown[]): boolean {
  if (parts.every(isNumber)) return parts.every((column) => column < 0);
  return parts.length > 1 && parts.every((row) => queensIn(row).length === 0);
}

function columnsOf(parts: unknown[], n: number): number[] {
  if (parts.every(isNumber)) return fromOne(parts);
  if (arePairs(parts, n)) {
    const pairs = parts.toSorted(([one], [other]) => one - other);
    if (new Set(pairs.map(([row]) => row)).size < pairs.length) throw new Error('two queens share a row');
    return fromOne(pairs.map(([, column]) => column));
  }
  return parts.map((row, at) => {
    const [squares, queens] = [squaresOf(row), queensIn(row)];
    if (squares.length !== n) throw new Error(`row ${at + 1} has ${plural(squares.length, 'square')}, not ${n}`);
    if (queens.length !== 1) throw new Error(`row ${at + 1} has ${plural(queens.length, 'queen')}`);
    return queens[0];
  });
}

/** A row of text may have spaces between its squares. */
function squaresOf(row: unknown): unknown[] {
  if (typeof row !== 'string') return partsOf(row) ?? [];
  return [...row.replace(/^\s*\S(\s+\S)+\s*$/.test(row) ? /\s/g : /[\r\n]/g, '')];
}

/** The columns of a row's queens. Where there is a Q, any other sign is an empty square. */
function queensIn(row: unknown): number[] {
  const squares = squaresOf(row).map(String);
  const isQueen = (square: string): boolean => (squares.includes('Q') ? square === 'Q' : !EMPTY_SQUARE.test(square));
  return squares.flatMap((square, column) => (isQueen(square) ? column + 1 : []));
}

export const functions: Functions<Board> = {
  names: ['solveNQueens', 'totalNQueens'],
  shapes: { n: { takes: 'N', must: 'return all the boards, one board, or their number', give: ({ n }) => n, read } },
  samples: [
    { input: '4', count: 2 },
    { input: '5', count: 10 },
  ],
};
