// From a file's symbols to the one-line form: which are digits, and which mark a blank.
import { UsageError } from '../../../../core/errors.js';
import { shorten } from '../../../../text/words.js';
import { cellName, SYMBOLS, sideOf } from '../../grid.js';
import type { SudokuOptions } from '../../options.js';

/** Cells as the file writes them: a character each, or a word each (`12`, `-1`, `null`, or empty). */
export type Cells = string | string[];

export type Hints = SudokuOptions;

/** Each of these is a blank, unless the puzzle's alphabet has it as a digit. */
const BLANKS = '.0*_-?X·•';
const ORDER = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** One character for a cell: 10 is `A`, and any word for nothing is `.`. */
function symbolOf(cell: string): string {
  if (cell.length === 1) return cell.toUpperCase()[0];
  if (/^\d\d?(\.0)?$/.test(cell)) return ORDER[Number(cell)] ?? '!';
  return isCell(cell) ? '.' : '!';
}

export function isCell(word: string): boolean {
  return word.length === 1 || /^(\d\d?(\.0)?|-1|([.*_-])\3|null|none|nan?|nil|)$/i.test(word);
}

export function isBlank(cell: string): boolean {
  return BLANKS.includes(symbolOf(cell));
}

/** Whether cells run 0, 1, 2... or 1, 2, 3... or A, B, C..., as coordinates do. */
export function isSequence(cells: Cells): boolean {
  const symbols = symbolsOf(cells);
  return [0, 1, 10].some((start) => ORDER.startsWith(symbols, start));
}

export function symbolsOf(cells: Cells): string {
  return typeof cells === 'string' && /^[\dA-Z.]*$/.test(cells) ? cells : [...cells].map(symbolOf).join('');
}

/** Whether no cell is blank. */
export function isFull(cells: Cells, hints: Hints): boolean {
  if (typeof cells === 'string' && !hints.symbols && cells.length <= 81) return !/[^1-9A-Ia-i]/.test(cells);
  const symbols = symbolsOf(cells);
  const size = Math.sqrt(symbols.length);
  const alphabets = hints.symbols ? [hints.symbols] : alphabetsOf(size);
  // Each digit of a full grid comes `size` times. A blank that could pass for a digit seldom does.
  const isDigit = (blank: string): boolean => [1, size + 1].includes(symbols.split(blank).length);
  return alphabets.some(
    (alphabet) =>
      [...symbols].every((symbol) => alphabet.includes(symbol)) &&
      (hints.symbols !== undefined || (isDigit('X') && isDigit('0') && (size > 9 || !symbols.includes('0')))),
  );
}

/** Counting from 1, from 0, and from A. */
function alphabetsOf(size: number): string[] {
  return [1, 0, 10].map((start) => ORDER.slice(start, start + size));
}

/** Decodes the puzzles of one file, and remembers an alphabet that one of them has proved. */
export class Decoder {
  private proved?: string;

  constructor(private readonly hints: Hints) {}

  /** The one-line forms. Throws a UsageError that says what is wrong with the puzzle; the solution may be anything. */
  decode(cells: Cells, solution?: Cells): { input: string; solution?: string } {
    const size = sideOf(cells.length, this.hints.size ?? this.hints.symbols?.length);
    if (size === 9 && !this.hints.symbols && !this.proved && isPlain(cells)) {
      if (typeof solution !== 'object') return { input: withDots(cells), solution };
    }
    const symbols = symbolsOf(cells);
    const solved = solution === undefined ? undefined : symbolsOf(solution);
    const alphabet = this.hints.symbols ?? this.alphabetOf(symbols, solved, size);
    const outnumbersDigits = (symbol: string): boolean => symbols.split(symbol).length - 1 > size;
    // A letter may be a digit of a large grid, but not more often than a full grid has it.
    const letters = [...new Set(cells)].filter((cell) => /^[a-wyz]$/i.test(cell)).map(symbolOf);
    const standIn = letters.find(outnumbersDigits);
    const stray = [...symbols].findIndex(
      (symbol) => symbol === standIn || !(alphabet.includes(symbol) || BLANKS.includes(symbol)),
    );
    if (stray >= 0) {
      const what = `"${shorten(cells[stray] ?? '?', 12)}" at ${cellName(size, stray)}`;
      const advice = /[A-Z]/i.test(cells[stray]) && !this.hints.symbols ? ' (--symbols names other digits)' : '';
      const remedy = outnumbersDigits(symbols[stray]) ? '. If it marks a blank, replace it with a dot or a 0' : advice;
      throw new UsageError(`${what} is not a digit of a ${size}x${size} puzzle${remedy}`);
    }
    const translate = (text: string): string =>
      [...text].map((symbol) => SYMBOLS[alphabet.indexOf(symbol) + 1]).join('');
    return { input: translate(symbols), solution: solved === undefined ? undefined : translate(solved) };
  }

  private alphabetOf(symbols: string, solved: string | undefined, size: number): string {
    const [fromOne, fromZero, letters] = alphabetsOf(size);
    const present = [...new Set(symbols)];
    const fits = (alphabet: string): boolean =>
      present.every((symbol) => alphabet.includes(symbol) || BLANKS.includes(symbol));

    // A solution shows every digit.
    const shown = [...new Set(solved)].sort().join('');
    if ([fromOne, fromZero, letters].includes(shown) && fits(shown)) return shown;
    if (this.proved?.length === size && fits(this.proved) && !(this.proved === fromZero && zerosClash(symbols, size))) {
      return this.proved;
    }
    // X is a digit of the largest lettered grids only, and a stray letter in any other.
    if (!fits(fromOne) && fits(letters) && !fits(fromZero)) return this.prove(letters);
    if (!symbols.includes('0') || !fits(fromZero)) return fromOne;

    // There are zeros, and the highest digit is absent.
    const hasOtherBlanks = present.some((symbol) => symbol !== '0' && BLANKS.includes(symbol));
    if (!hasOtherBlanks) return size > 9 && isFull(symbols, {}) ? fromZero : fromOne;
    const clash = zerosClash(symbols, size);
    if (size > 9 && !clash) return this.prove(fromZero);
    if (size <= 9 && clash) return fromOne;
    throw new UsageError(`0 may be a digit or a blank. Say which with --symbols ${fromZero} or --symbols ${fromOne}`);
  }

  private prove(alphabet: string): string {
    this.proved = alphabet;
    return alphabet;
  }
}

/** Digits from 1 and one kind of blank: nearly every puzzle there is. */
function isPlain(cells: Cells): cells is string {
  return typeof cells === 'string' && /^(?:[1-9.]+|\d+)$/.test(cells);
}

const NINE_BY_NINE = new Uint8Array(81);
const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder()];

/** For a plain 9x9 puzzle. `replaceAll` would leave a chain of small strings, and take most of a big file's time. */
function withDots(cells: string): string {
  if (!cells.includes('0')) return cells;
  const [bytes, zero, dot] = [NINE_BY_NINE, 0x30, 0x2e];
  ENCODER.encodeInto(cells, bytes);
  for (let cell = 0; cell < 81; cell++) if (bytes[cell] === zero) bytes[cell] = dot;
  return DECODER.decode(bytes);
}

/** Whether two zeros share a row or a column, which two digits would not. */
function zerosClash(symbols: string, size: number): boolean {
  const zeros = [...symbols].flatMap((symbol, cell) => (symbol === '0' ? [cell] : []));
  const rows = new Set(zeros.map((cell) => Math.floor(cell / size)));
  const columns = new Set(zeros.map((cell) => cell % size));
  return Math.min(rows.size, columns.size) < zeros.length;
}
