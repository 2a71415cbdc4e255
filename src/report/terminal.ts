import { styleText } from 'node:util';
import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import type { Finding, Weight } from '../analysis/findings/finding.js';
import { conclusionOf, openingOf, select } from '../analysis/findings/index.js';
import type { SetSummary } from '../analysis/summary.js';
import { countOf } from '../core/lists.js';
import type { Run } from '../record/run.js';
import { printable, sentences } from '../text/words.js';
import { partsOf, setHeading } from './phrases.js';
import { setTables } from './set-tables.js';
import { type TextTable, withoutColumn } from './tables.js';
import { adviceOn, ideaSentenceOf, sentencesOf } from './wording.js';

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

  /** What it shows, its main tables, and what qualifies them. `findings` are those of the run so far. */
  set(set: SetSummary, run: Run, findings: Finding[], withDetails = false): string {
    const { main, rest } = setTables(findings, set, withDetails);
    const opening = [this.paint('bold', wrap(setHeading(set, run))), this.lead(openingOf(findings, set), set)];
    const tables = [...main, ...rest].map((table) => this.table(table));
    const notes = this.notes(sentencesOf(select(findings, set, ...weightsUnder(withDetails)), set));
    return `${[opening.join('\n'), tables.join('\n\n')].join(main.at(0)?.title ? '\n' : '\n\n')}\n${notes && `${notes}\n`}\n`;
  }

  /** What qualifies the whole run, what the user can do, and last the conclusion. */
  closing(findings: Finding[], withDetails = false): string {
    const notes = [...sentencesOf(select(findings, undefined, ...weightsUnder(withDetails))), adviceOn(findings)];
    const lines = [
      this.notes(notes.filter(Boolean)),
      this.paint('bold', 'Conclusion'),
      this.lead(conclusionOf(findings)),
    ];
    return `${lines.filter(Boolean).join('\n')}\n`;
  }

  /** A line for each failure, and then a paragraph of the results. Under a set's heading, they explain a variant. */
  private lead(findings: Finding[], here?: SetSummary): string {
    const texts = sentencesOf(findings, here).map((text, at) => sentences(text, here && ideaSentenceOf(findings[at])));
    const failures = texts.splice(
      0,
      countOf(findings, ({ weight }) => weight === 'failure'),
    );
    return [...failures.map((text) => this.paint('red', wrap(text))), wrap(sentences(...texts))]
      .filter(Boolean)
      .join('\n');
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
      const { cause, command } = partsOf(note);
      return command ? [wrap(cause), 'To reproduce:', `  ${printable(command)}`].filter(Boolean) : [wrap(note)];
    });
    return lines.join('\n');
  }

  private paint(style: Style | undefined, text: string): string {
    return this.colour && style ? styleText(style, text, { validateStream: false }) : text;
  }
}

function weightsUnder(withDetails: boolean): Weight[] {
  return withDetails ? ['caution', 'note', 'detail'] : ['caution', 'note'];
}

/** `N = 12` stays on one line. */
function wrap(text: string): string {
  return wrapAnsi(printable(text).replaceAll(' = ', '\xa0=\xa0'), WIDTH).replaceAll('\xa0=\xa0', ' = ');
}

function fold(cell: string): string {
  return wrapAnsi(printable(cell), CELL_WIDTH, { hard: true, trim: false });
}

function cellsOf({ columns, rows }: TextTable): string[][] {
  return [columns.map(({ label }) => label), ...rows].map((row) => row.map(fold));
}

/** Leaves out spare columns until the table fits. */
function withoutSpares(table: TextTable): TextTable {
  const fits = (some: TextTable): boolean => columnsThatFit(cellsOf(some)).length === 1;
  return (table.spare ?? []).reduce((left, label) => (fits(left) ? left : withoutColumn(left, label)), table);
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
