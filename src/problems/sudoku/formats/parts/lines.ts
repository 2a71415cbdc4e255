// Sorts the lines of plain text: a line holds puzzles as words, or is a row of a grid, or is text, such as a title.
import type { Line } from '../../../../sets/text.js';
import { Columns, ROUNDED, ROUNDED_CAUSE, roleOf } from './columns.js';
import { type Finding, type Found, SOLUTION_TITLE, STATE_TITLE } from './findings.js';
import { gridsIn } from './grids.js';
import { isPencilled, PENCIL_CAUSE } from './pencil-marks.js';
import { fitsRow, MAX_ROW_WIDTH, type Row, shapeOf, withoutDecimals, withoutNote } from './rows.js';
import { type Hints, isFull } from './symbols.js';
import { nameIn, puzzlesIn, puzzleWords } from './words.js';

/** Not a spreadsheet's `#N/A` or `#REF!`, and not `#12` before a puzzle. */
const COMMENT = /(?:^|\s)(?:#(?!\d+\b.*[\d.]{16}|N\/A|[A-Z/0]+[!?])|\/\/|%(?:%|\s|\p{L})).*/u;
const MAX_WAITING_ROWS = 2048;

export class LineReader {
  /** How many puzzles have come on one line, and how many the first line says that there are. */
  linePuzzles = 0;
  announced?: number;
  /** They wait until something else comes. `title` is the text right above them. */
  private rows: Row[] = [];
  private title?: Line;
  private afterGap = false;
  /** The latest puzzle that came on one line. */
  private last?: Found;

  constructor(
    private readonly hints: Hints,
    private readonly emit: (finding: Finding) => void,
  ) {}

  read(typed: string, place: number): void {
    // A word processor makes one character of three dots.
    const line = typed.includes('…') ? typed.replaceAll('…', '...') : typed;
    if (line.length > MAX_ROW_WIDTH && /^[\d.]+$/.test(line) && this.title === undefined) {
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

  /** Accounts for the waiting rows and their title. With `isCut`, more rows follow, so the last few go on waiting. */
  flush(isCut = false): void {
    // A word or a number on its own is a title. But a number among one-line puzzles is what is left of one.
    const isTitle = ({ mayBeRule, mayBeText, cells }: Row): unknown =>
      mayBeRule || (mayBeText && !(this.linePuzzles > 0 && /^\d+$/.test(String(cells))));
    if (this.rows.length < 4 && this.rows.every(isTitle)) {
      for (const { line, cells, mayBeRule } of this.rows.splice(0))
        if (!mayBeRule) this.passOver({ line, text: [...cells].join('') });
    } else {
      const { findings, rest } = gridsIn(this.rows, isCut, this.hints);
      this.rows = rest;
      for (const finding of findings) this.emit('isGrid' in finding ? { ...finding, ...this.takeTitle() } : finding);
    }
    this.passOver(this.title);
    this.title = undefined;
  }

  private readWords(text: string, words: string[], place: number): void {
    const title = this.isRoleTitled ? this.takeTitle().title : undefined;
    for (const found of puzzlesIn(text, words, place, this.hints)) {
      const isAlone =
        found.solution === undefined && found.count === undefined && found.cells.length < text.trim().length;
      const isHalf = isAlone && this.last?.solution && isFull(found.cells, this.hints);
      this.emitFromLine(
        isHalf ? { place, cause: 'a solution without its puzzle' } : title ? { ...found, title } : found,
      );
    }
  }

  private readShape(text: string, place: number): void {
    const noted = withoutNote(text, this.rows.at(-1)?.cells.length);
    if (noted) this.emit({ place, ignored: noted.note });
    const shape = noted?.shape ?? shapeOf(text);
    // In a sheet's row of more than nine fields, `12` is a digit and not two candidates.
    const isLarge =
      typeof shape === 'object' &&
      Array.isArray(shape.cells) &&
      ![9, 81].includes(shape.cells.length) &&
      !/[\])}]/.test(text);
    if (shape === 'gap' || (shape !== 'text' && shape.mayBeRule && !fitsRow(shape.cells))) {
      this.afterGap = true;
      if (text.trim() === '' && this.rows.length === 0 && !this.isRoleTitled) this.flush();
    } else if (!isLarge && isPencilled(text)) this.emitFromLine({ place, cause: PENCIL_CAUSE });
    else if (shape === 'text') {
      this.flush();
      this.title = { text, line: place };
    } else if (fitsRow(shape.cells)) {
      if (this.rows.push({ ...shape, line: place, afterGap: this.afterGap }) >= MAX_WAITING_ROWS) this.flush(true);
      this.afterGap = false;
    } else if (!shape.uneven) this.emitFromLine({ place, cells: shape.cells });
    else this.emitFromLine({ place, cause: `${shape.cells.length} cells in groups of different lengths` });
  }

  /** Whether the title says that the next grid belongs to the puzzle before it. */
  private get isRoleTitled(): boolean {
    return this.rows.length === 0 && [SOLUTION_TITLE, STATE_TITLE].some((form) => form.test(this.title?.text ?? ''));
  }

  private takeTitle(): { title?: string; name?: string } {
    const title = this.title?.text;
    const name = title === undefined || Columns.headedBy(title, this.hints) ? undefined : nameIn(title);
    if (name === undefined) this.passOver(this.title);
    this.title = undefined;
    return { title, name };
  }

  /** Markup, a count on the first line, and a word such as "Puzzle" or "Solution" are no loss. */
  private passOver(passed?: Line): void {
    if (!passed || (passed.line === 1 && this.announced)) return;
    const isSyntax = /^\s*<|[[{(]\s*$/.test(passed.text) || roleOf(passed.text) !== undefined;
    if (!isSyntax) this.emit({ place: passed.line, ignored: passed.text });
  }

  /** A word without digits is the empty puzzle only if its mark is a dot, or a blank of the puzzle before it. */
  private isRule(word: string): boolean {
    if (/[\p{L}\d]/u.test(word) || /^\.+$/.test(word)) return false;
    const cells = this.last?.cells ?? '';
    return cells.length !== word.length || !cells.includes(word[0]) || !/^(.)\1*$/.test(word);
  }

  private emitFromLine(finding: Finding): void {
    if (this.title || this.rows.length > 0) this.flush();
    this.linePuzzles++;
    if ('cells' in finding) this.last = finding;
    this.emit(finding);
  }
}
