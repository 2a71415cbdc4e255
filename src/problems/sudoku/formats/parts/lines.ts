// Sorts the lines of plain text: a line holds puzzles as words, or is a row of a grid, or is text.
import { plural } from '../../../../text/words.js';
import { ROUNDED, ROUNDED_CAUSE } from './columns.js';
import type { Finding } from './findings.js';
import { GridReader } from './grid-reader.js';
import { isPencilled, PENCIL_CAUSE } from './pencil-marks.js';
import { fitsRow, MAX_ROW_WIDTH, type Shape, shapeOf, withoutNote } from './rows.js';
import { type Hints, isFull } from './symbols.js';
import { puzzlesIn, puzzleWords } from './words.js';

/** Not a spreadsheet's `#N/A` or `#REF!`, and not `#12` before a puzzle. */
const COMMENT = /(?:^|\s)(?:#(?!\d+\b.*[\d.]{16}|N\/A|[A-Z/0]+[!?])|\/\/|%(?:%|\s|\p{L})).*/u;
const WHOLE = /^-?[12]?\d(?:\.0*|(?:\.\d+)?e\+0[01])$/i;

export class LineReader {
  private readonly grids: GridReader;
  private lastWasPair = false;
  private linePuzzles = 0;
  private announced?: number;
  private openingPuzzles?: string[];

  constructor(
    private readonly opening: string,
    private readonly hints: Hints,
    private readonly emit: (finding: Finding) => void,
  ) {
    this.grids = new GridReader(hints, emit);
  }

  read(typed: string, place: number): void {
    // A word processor makes one character of three dots.
    const line = typed.includes('…') ? typed.replaceAll('…', '...') : typed;
    if (line.length > MAX_ROW_WIDTH && /^[\d.]+$/.test(line) && this.grids.title === undefined) {
      // The common case, spared the search for what else a line may hold.
      this.emitFromLine({ place, cells: line });
      return;
    }
    const text = withoutDecimals(/[#/%]/.test(line) ? line.replace(COMMENT, '') : line);
    if (place === 1 && /^\s*[1-9]\d{0,8}\s*$/.test(text)) this.announced = Number(text);

    const words = puzzleWords(text).filter((word) => !this.isRule(word));
    if (words.every((word) => isFull(word, this.hints)) && ROUNDED.test(text)) {
      this.emitFromLine({ place, cause: ROUNDED_CAUSE });
    } else if (words.length > 0) this.readWords(text, words, place);
    else this.readShape(text, place);
  }

  /** Returns what the reader should be told about the file as a whole. */
  end(): string | undefined {
    const { announced, linePuzzles } = this;
    this.grids.flush(linePuzzles > 0);
    const isOff = announced !== undefined && linePuzzles > 0 && announced !== linePuzzles;
    return isOff ? `its first line says ${announced}, but it holds ${plural(linePuzzles, 'puzzle')}.` : undefined;
  }

  private readWords(text: string, words: string[], place: number): void {
    const title = this.grids.roleTitle;
    for (const found of puzzlesIn(text, words, place, this.hints)) {
      const isAlone = found.solution === undefined && found.count === undefined;
      if (this.lastWasPair && isAlone && found.cells.length < text.trim().length && isFull(found.cells, this.hints)) {
        this.emitFromLine({ place, cause: 'a solution without its puzzle' });
        continue;
      }
      this.lastWasPair = found.solution !== undefined;
      this.emitFromLine(title ? { ...found, title } : found);
    }
  }

  private readShape(text: string, place: number): void {
    const noted = withoutNote(text, this.grids.width);
    if (noted) this.emit({ place, ignored: noted.note });
    const shape = noted?.shape ?? shapeOf(text);
    if (shape === 'gap') this.grids.addGap(text.trim() === '');
    else if (!isLargerGrid(shape, text) && isPencilled(text)) this.emitFromLine({ place, cause: PENCIL_CAUSE });
    else if (shape === 'text') this.grids.addText({ text, line: place }, this.linePuzzles > 0);
    else if (fitsRow(shape.cells)) this.grids.addRow({ ...shape, line: place });
    else if (shape.mayBeRule) this.grids.addGap(false);
    else if (!shape.uneven) this.emitFromLine({ place, cells: shape.cells });
    else this.emitFromLine({ place, cause: `${shape.cells.length} cells in groups of different lengths` });
  }

  /** A word without digits is the empty puzzle only if its mark is a dot, or the one that the file uses for blanks. */
  private isRule(word: string): boolean {
    if (/[\p{L}\d]/u.test(word) || /^\.+$/.test(word)) return false;
    if (!/^([*_-])\1*$/.test(word) || !Number.isInteger(Math.sqrt(word.length))) return true;
    this.openingPuzzles ??= this.opening
      .split(/[\r\n]/)
      .flatMap(puzzleWords)
      .filter((other) => /\d/.test(other));
    const isAlike = (other: string): boolean => other.length === word.length && other.includes(word[0]);
    return /\d/.test(this.opening) && !this.openingPuzzles.some(isAlike);
  }

  private emitFromLine(finding: Finding): void {
    this.grids.flush(this.linePuzzles++ > 0);
    this.emit(finding);
  }
}

/** A row of whole numbers with decimals or exponents, as NumPy and spreadsheets write them: `5.000e+00`, `5.00` or `5.`. */
function withoutDecimals(line: string): string {
  if (!/\d\.|e\+/i.test(line)) return line;
  const words = line.replace(/^.*[[(]/, '').match(/[\w.+-]+/g) ?? [];
  // Among other cells, `5.` is a digit and a blank.
  const areAll = words.length >= 4 && words.every((word) => /^nan$/i.test(word) || WHOLE.test(word));
  const isWhole = (word: string): boolean =>
    WHOLE.test(word) && Number.isInteger(Number(word)) && (areAll || /e/i.test(word));
  return words.some(isWhole)
    ? line.replace(/[\w.+-]+/g, (word) => (isWhole(word) ? String(Number(word)) : word))
    : line;
}

/** In a sheet's row of more than nine fields, `12` is a digit and not two candidates. */
function isLargerGrid(shape: Shape | 'text', line: string): boolean {
  return (
    shape !== 'text' && Array.isArray(shape.cells) && ![9, 81].includes(shape.cells.length) && !/[\])}]/.test(line)
  );
}
