import { styleText } from 'node:util';
import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import type { SetSummary } from '../analysis/summary.js';
import type { Run } from '../record/run.js';
import { printable } from '../text/words.js';
import { setNotes } from './notes.js';
import { setHeading } from './phrases.js';
import { setTables, type TextTable } from './tables.js';

type Style = Parameters<typeof styleText>[0];

const WIDTH = 100;
const GAP = 2;
/** A longer cell, such as a path that serves as a name, takes several lines. */
const CELL_WIDTH = 40;

/** No frame, and one rule under the header. */
const CHARS = {
  ...Object.fromEntries(
    ['top', 'bottom'].flatMap((edge) => ['', '-mid', '-left', '-right'].map((part) => [edge + part, ''])),
  ),
  ...{ left: '', 'left-mid': '', right: '', 'right-mid': '' },
  ...{ mid: '─', 'mid-mid': '─'.repeat(GAP), middle: ' '.repeat(GAP) },
};

const CELL_STYLES = new Map<string, Style>([
  ['faster', 'green'],
  ['passed', 'green'],
  ['slower', 'yellow'],
  ['mixed', 'yellow'],
  ['unconfirmed', 'yellow'],
  ['wrong', 'red'],
  ['error', 'red'],
  ['failed', 'red'],
]);

/** Draws text for a terminal 100 columns wide. */
export class Terminal {
  constructor(private readonly colour: boolean) {}

  set(set: SetSummary, run: Run): string {
    const blocks = [
      this.paint('bold', wrap(setHeading(set, run.header.options.symmetries))),
      ...setTables(set).map((table) => this.table(table)),
    ];
    return `${[...blocks, this.notes(setNotes(set, run))].filter(Boolean).join('\n\n')}\n\n`;
  }

  table(whole: TextTable): string {
    const table = withoutSpares(whole);
    const { title, columns, caption } = table;
    const cells = cellsOf(table);
    const parts = columnsThatFit(cells).map((kept) => {
      const [head, ...body] = cells.map((row) => kept.map((column) => row[column]));
      const part = new Table({
        head,
        chars: CHARS,
        colAligns: kept.map((column) => columns[column].align),
        style: { head: [], border: [], compact: true, 'padding-left': 0, 'padding-right': 0 },
      });
      for (const row of body) part.push(row.map((cell) => this.paint(CELL_STYLES.get(cell), cell)));
      return part.toString().replace(/ +$/gm, '');
    });
    return [title && this.paint('cyan', wrap(title)), parts.join('\n\n'), caption && this.paint('dim', wrap(caption))]
      .filter(Boolean)
      .join('\n');
  }

  /** A command gets a line of its own, unbroken, so that it can be copied. */
  notes(notes: string[]): string {
    const lines = notes.flatMap((note) => {
      const [, text, command] = /^(.*) To reproduce: (.*)$/s.exec(` ${note}`) ?? [];
      return command ? [wrap(text.trim()), 'To reproduce:', `  ${printable(command)}`].filter(Boolean) : [wrap(note)];
    });
    return lines.join('\n');
  }

  private paint(style: Style | undefined, text: string): string {
    return this.colour && style ? styleText(style, text, { validateStream: false }) : text;
  }
}

function wrap(text: string): string {
  return wrapAnsi(printable(text), WIDTH);
}

function fold(cell: string): string {
  return wrapAnsi(printable(cell), CELL_WIDTH, { hard: true, trim: false });
}

function cellsOf({ columns, rows }: TextTable): string[][] {
  return [columns.map(({ label }) => label), ...rows].map((row) => row.map(fold));
}

/** Leaves out spare columns until the table fits. */
function withoutSpares(table: TextTable): TextTable {
  const [label, ...spare] = table.spare ?? [];
  if (label === undefined || columnsThatFit(cellsOf(table)).length === 1) return table;
  const isKept = (_: unknown, column: number): boolean => table.columns[column].label !== label;
  const rows = table.rows.map((row) => row.filter(isKept));
  return withoutSpares({ ...table, columns: table.columns.filter(isKept), rows, spare });
}

/** A table that is too wide is drawn in as few parts as will do, of about equal width, each with the first column. */
function columnsThatFit(cells: string[][]): number[][] {
  const widths = cells[0].map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, ...row[column].split('\n').map(({ length }) => length)), 0),
  );
  const fewest = partsWithin(WIDTH, widths).length;
  let limit = Math.min(...widths);
  while (partsWithin(limit, widths).length > fewest) limit++;
  return partsWithin(limit, widths);
}

function partsWithin(limit: number, widths: number[]): number[][] {
  const parts = [[0]];
  for (let column = 1; column < widths.length; column++) {
    const part = parts[parts.length - 1];
    const width = part.reduce((sum, kept) => sum + widths[kept] + GAP, widths[column]);
    if (width > limit && part.length > 1) parts.push([0, column]);
    else part.push(column);
  }
  return parts;
}
