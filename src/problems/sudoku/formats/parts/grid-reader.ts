// Collects rows until something else comes, and then accounts for each: in a grid, in its frame, or passed over.

import type { Line } from '../../../../sets/text.js';
import { Columns, roleOf } from './columns.js';
import { type Finding, SOLUTION_TITLE, STATE_TITLE } from './findings.js';
import { piecesOf } from './grids.js';
import { delimitedFieldsOf, type Row } from './rows.js';
import { type Hints, isSequence } from './symbols.js';
import { nameIn } from './words.js';

const MAX_WAITING_ROWS = 2048;
/** The sides that are still a grid's side with one row and one column less. */
const SHRINKABLE = [9, 16, 25];

export class GridReader {
  /** The text right above the waiting rows. */
  title?: Line;
  private rows: Row[] = [];
  private afterGap = false;

  constructor(
    private readonly hints: Hints,
    private readonly emit: (finding: Finding) => void,
  ) {}

  /** Of the last row, if any are waiting. */
  get width(): number | undefined {
    return this.rows.at(-1)?.cells.length;
  }

  /** The title, if it says that the next grid belongs to the puzzle before it. */
  get roleTitle(): string | undefined {
    const text = this.title?.text ?? '';
    return this.rows.length === 0 && (SOLUTION_TITLE.test(text) || STATE_TITLE.test(text)) ? text : undefined;
  }

  addRow(row: Omit<Row, 'afterGap'>): void {
    this.rows.push({ ...row, afterGap: this.afterGap });
    this.afterGap = false;
    if (this.rows.length >= MAX_WAITING_ROWS) this.readRows(true);
  }

  addGap(isBlank: boolean): void {
    this.afterGap = true;
    if (isBlank && this.rows.length === 0 && !this.roleTitle) this.dropTitle();
  }

  addText(text: Line, isAmongLines: boolean): void {
    const row = this.asMissingRow(text);
    if (row) this.rows.push(row);
    else {
      this.flush(isAmongLines);
      this.title = text;
    }
  }

  /** `isAmongLines` says that puzzles on one line have come before. */
  flush(isAmongLines: boolean): void {
    const { rows } = this;
    if (rows.length > 0) {
      // A word or a number on its own is a title. But a number among one-line puzzles is what is left of one.
      const isTitle = ({ mayBeRule, mayBeText, cells }: Row): boolean =>
        Boolean(mayBeRule || (mayBeText && !(isAmongLines && /^\d+$/.test(String(cells)))));
      if (rows.length < 4 && rows.every(isTitle))
        this.passOver(rows.splice(0).filter(({ line, cells }) => !isCount(line, String(cells))));
      else this.readRows(false);
    }
    this.dropTitle();
  }

  /** With `isCut`, more rows follow, so those of the last grid or two go on waiting. */
  private readRows(isCut: boolean): void {
    const first = this.title && this.asMissingRow(this.title);
    if (first) this.title = undefined;
    const waiting = first ? [first, ...this.rows] : this.rows;
    const pieces = piecesOf(waiting, isCut, this.hints);
    const resume = isCut && pieces.length > 2 ? pieces.splice(-2)[0].rows[0].line : Infinity;
    this.rows = waiting.filter(({ line }) => line >= resume);

    const used = new Set(pieces.flatMap(({ rows }) => rows.map(({ line }) => line)));
    this.passOver(waiting.filter(({ line }) => line < resume && !used.has(line)));
    for (const { rows, finding } of pieces) {
      const title = this.title?.text;
      const name = title === undefined || Columns.headedBy(title, this.hints) ? undefined : nameIn(title);
      const isTitled = title !== undefined && 'cells' in finding && rows.length > 1;
      if (isTitled && name !== undefined) this.title = undefined;
      this.dropTitle();
      this.emit(isTitled ? { ...finding, name, title } : finding);
    }
  }

  /**
   * Text with a row's number of fields, next to rows that lack just one, is that row, with a word in it that is no cell.
   * As a title it would leave a smaller grid with a margin.
   */
  private asMissingRow({ text, line }: Line): Row | undefined {
    const { width = 0, rows, hints } = this;
    const isOneShort = SHRINKABLE.includes(width) && rows.length % width === width - 1;
    if (!isOneShort || (hints.size ?? width) !== width) return undefined;
    const cells = delimitedFieldsOf(text).find(({ length }) => length === width);
    return cells && { cells, line, afterGap: false };
  }

  /** Rules, empty rows and coordinates are a grid's frame, and no loss. */
  private passOver(rows: Row[]): void {
    for (const { line, cells, mayBeRule } of rows) {
      const filled = [...cells].filter(Boolean);
      if (!mayBeRule && !isSequence(filled)) this.emit({ place: line, ignored: filled.join('') });
    }
  }

  /** Markup, a bare count, and a word such as "Puzzle" or "Solution" are no loss. */
  private dropTitle(): void {
    if (!this.title) return;
    const { text, line } = this.title;
    this.title = undefined;
    const isSyntax = /^\s*<|[[{(]\s*$/.test(text) || roleOf(text) !== undefined;
    if (!isCount(line, text) && !isSyntax) this.emit({ place: line, ignored: text });
  }
}

/** A number on the first line says how many puzzles follow. */
function isCount(line: number, text: string): boolean {
  return line === 1 && /^\s*\d+\s*$/.test(text);
}
