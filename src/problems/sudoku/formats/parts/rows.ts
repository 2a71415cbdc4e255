// A line as a run of cells: a row of a grid, or a whole puzzle with separators in it.
import { fieldsOf } from '../../../../sets/delimited.js';
import { type Cells, isCell } from './symbols.js';

/** The 25 cells of the largest grid, and a coordinate. */
export const MAX_ROW_WIDTH = 26;
const MIN_ROW_WIDTH = 4;

/** What stands between cells: space, punctuation, brackets, quotes and the sides of drawn boxes. */
const SEPARATORS = /[\s,;:|!¦/\\"'`“”‘’()[\]{}\u2500-\u257f]+/;
const EMPTY_FIELD = /(?:^|[,;\t|│[({])[ "']*[,;\t|│]|[,;\t][ "']*(?:[\])}]|$)/;
const WHOLE = /^-?[12]?\d(?:\.0*|(?:\.\d+)?e\+0[01])$/i;

/** No part of a row: `Row 3`, and before a bracket `board =`, `array2d(1..n, 1..n,` or the dash of a list. */
const LEAD_IN =
  /^\s*r(?:ow)? ?\d\d?\b|^(?:[^=]{0,80}=|[^[{]{0,80}\w\((?:[^[{]{0,40},)?|[^[{]{0,80}[:(]|\s*-)\s*(?=[[{])/i;

export const DATE = /\b(?:(?:19|20)\d\d-[01]\d-[0-3]\d|\d\d?\/\d\d?\/(?:19|20)\d\d)(?!\d)/;
/** `n = 16;` or `B = None`. */
const SETTING = /^\s*[a-z_][\w :]*=\s*[\w"'.-]{0,12}[\s;,]*$/i;
/** Where words may begin, after the cells of a row. */
const NOTE = /[\s,;]+(?:[[(<←*!-]+\s*)?(?=\p{L}{2})|\s+(?=<-|←)|\s+[[(](?=\d+ \p{L})/gu;

export interface Row {
  line: number;
  cells: Cells;
  /** A blank line or a rule comes before it. */
  afterGap: boolean;
  /** It is all dashes, say: a rule, or a row of blanks. */
  mayBeRule?: boolean;
  /** It is a plain number or mostly letters: a row only if it lies in a grid. */
  mayBeText?: boolean;
  /** Its cells count up: coordinates, or a row. */
  mayBeHeading?: boolean;
}

export type Shape = Omit<Row, 'line' | 'afterGap'> & {
  /** Its cells come in groups of different lengths. */
  uneven?: boolean;
};

/** A line's cells; `gap` for a blank line or a rule; `text` for anything else. */
export function shapeOf(line: string): Shape | 'gap' | 'text' {
  if (DATE.test(line) || SETTING.test(line)) return 'text';
  const body = line.replace(LEAD_IN, '');
  const words = body.split(SEPARATORS).filter((word) => word !== '');
  const joined = words.join('');
  const isBare = !/[\p{L}\d]/u.test(joined);
  if (isBare && !/^([.*_?·•-])\1*$|^$/.test(joined)) return 'gap';

  // Splitting it at every separator would lose its empty fields.
  const fields = EMPTY_FIELD.test(body) ? cellFieldsOf(body) : undefined;
  const cells = fields ?? (words.length >= MIN_ROW_WIDTH && words.every(isCell) ? words : joined);
  if (cells.length < MIN_ROW_WIDTH) return isBare ? 'gap' : 'text';
  if (isBare) return { cells, mayBeRule: !/[.?·•]/.test(joined) };
  if (typeof cells !== 'string') return { cells };

  const uneven = words.some((word) => word.length !== words[0].length);
  const letters = cells.replace(/[^\p{L}]|x/giu, '');
  if (letters.length <= 1) return { cells, uneven, mayBeText: /^[1-9]\d{3,8}$/.test(body.trim()) };
  return isLetteredRow(words, letters, uneven) ? { cells, uneven, mayBeText: true } : 'text';
}

/** A row with words after it. It must be as wide as the row above, or open a grid of 9x9 or more. */
export function withoutNote(line: string, width?: number): { shape: Shape; note: string } | undefined {
  if (line.length > 400 || !/\p{L}/u.test(line)) return undefined;
  for (const { index } of line.matchAll(NOTE)) {
    const note = line.slice(index);
    if (isCell(/\p{L}{2,}/u.exec(note)?.[0] ?? '') || !/\p{Ll}{2}|^\s+[[(]/u.test(note)) continue;
    const shape = shapeOf(line.slice(0, index));
    if (typeof shape === 'string' || shape.mayBeRule || shape.mayBeText || !/^[\d\W_x]*$/i.test(line.slice(0, index)))
      return undefined;
    const isRow = width === undefined ? [9, 16, 25].includes(shape.cells.length) : shape.cells.length === width;
    return isRow ? { shape, note } : undefined;
  }
  return undefined;
}

/** Whole numbers as NumPy and spreadsheets write them: `5.000e+00`, or in a row of nothing else `5.00` and `5.`. */
export function withoutDecimals(line: string): string {
  // Most lines with dots are puzzles, and are spared the rest.
  if (!/(?<![\w.])\d\d?\.0*(?![\w.])|e\+/i.test(line)) return line;
  const words = line.replace(/^.*[[(]/, '').match(/[\w.+-]+/g) ?? [];
  const areAll = words.length >= MIN_ROW_WIDTH && words.every((word) => /^nan$/i.test(word) || WHOLE.test(word));
  const isInteger = (word: string): boolean =>
    WHOLE.test(word) && Number.isInteger(Number(word)) && (areAll || /e/i.test(word));
  return line.replace(/[\w.+-]+/g, (word) => (isInteger(word) ? String(Number(word)) : word));
}

/** Whether so many cells can be a row. A spreadsheet's margins may widen one, though not to a whole puzzle's cells. */
export function fitsRow(cells: Cells): boolean {
  if (cells.length <= MAX_ROW_WIDTH) return true;
  if (typeof cells === 'string' || Number.isInteger(Math.sqrt(cells.length))) return false;
  return cells.findLastIndex(Boolean) - cells.findIndex(Boolean) < MAX_ROW_WIDTH;
}

/** Tells `a..c.f...`, `53oo7oooo` and `0B90C00E3000A540` from `solution` and `easy50`. */
function isLetteredRow(words: string[], letters: string, uneven: boolean): boolean {
  const cells = words.join('');
  const isOneCase = letters === letters.toUpperCase() || letters === letters.toLowerCase();
  if (!isOneCase || /[^\w.*?·•-]/.test(cells)) return false;
  if (cells.length > MAX_ROW_WIDTH) return !uneven && words.length > 1;
  if (!uneven && new Set(letters).size === 1) return true;
  // A coordinate may come first.
  if (uneven && words.slice(1).some((word) => word.length !== words[1].length || words[0].length > 2)) return false;
  if (/^[a-z]+$/i.test(cells))
    return new Set(letters).size === letters.length && (cells.length > 9 || /^[a-ix]+$/i.test(cells));
  return cells.length > 9 || !/\d/.test(cells);
}

/** The cells of a line whose fields hold a cell each or nothing. Among several digits, one word such as `N/A` may stray. */
function cellFieldsOf(line: string): Cells | undefined {
  const isRow = (fields: string[]): boolean => {
    const [stray, ...others] = fields.filter((field) => !isCell(field));
    const mayStray = fields.length >= 9 && fields.filter((field) => /^\d\d?$/.test(field)).length > 1;
    return (
      fields.length >= MIN_ROW_WIDTH &&
      others.length === 0 &&
      (stray === undefined || (mayStray && /\p{L}/u.test(stray)))
    );
  };
  const fields = [',', ';', '\t', '|', '│']
    .filter((delimiter) => line.includes(delimiter))
    .map((delimiter) => {
      const inner = '|│'.includes(delimiter) ? line.trim().replace(/^[|│](.*)[|│]$/, '$1') : line;
      return fieldsOf(inner.replace(/[\]})][\s,;]*$|['[\]{}()]/g, ''), delimiter);
    })
    .find(isRow);
  if (!fields || fields.length <= MAX_ROW_WIDTH || Number.isInteger(Math.sqrt(fields.length))) return fields;
  // A whole puzzle with padding, or a row far from the edges of its sheet.
  return fitsRow(fields) ? fields : withoutEmpties(fields);
}

export function withoutEmpties(cells: Cells): Cells {
  return typeof cells === 'string' ? cells : cells.filter((cell) => cell !== '');
}
