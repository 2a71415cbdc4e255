// What the commands that show a run put on standard output and standard error.
import { join } from 'node:path';
import type { RunSummary } from '../../analysis/summary.js';
import { PAGE_FILE } from '../../bench/run-folder.js';
import { choicesOf } from '../../report/choices.js';
import { reportJson } from '../../report/columns.js';
import { resultsCsv } from '../../report/csv.js';
import { begunGroups } from '../../report/groups.js';
import type { Advice } from '../../report/html/page.js';
import { reportMarkdown } from '../../report/markdown.js';
import { runNotes, timingSentence } from '../../report/phrases.js';
import { Terminal } from '../../report/terminal.js';
import { printable } from '../../text/words.js';
import { confirmAdvice } from '../advice/confirm.js';
import { replayAdvice } from '../advice/replay.js';
import { asInvoked } from '../advice/reproduction.js';
import type { OutputFormat } from '../flags.js';
import { openPage } from '../invocation.js';
import { isRead, write } from '../stdout.js';

export interface Presentation {
  format?: OutputFormat;
  open?: boolean;
  /** How many sets' tables were printed while the run went on. */
  printed?: number;
  /** Whether the folder holds only reports. */
  withoutRecord?: boolean;
}

/** `folder` holds the reports, if they could be written. */
export async function present(
  summary: RunSummary,
  folder: string | undefined,
  { format = 'table', open, printed = 0, withoutRecord }: Presentation,
): Promise<void> {
  for (const piece of piecesOf(summary, format, printed)) {
    if (!isRead()) break;
    await write(piece);
  }
  if (format === 'csv' || format === 'json') for (const note of runNotes(summary)) console.error(note);
  if (folder)
    console.error(
      printable(`${withoutRecord ? 'The' : 'The record, the'} CSV files and ${PAGE_FILE} are in ${folder}`),
    );
  for (const choice of summary.sets.flatMap(choicesOf)) {
    console.error(printable(confirmAdvice(choice, summary.run.header.options)));
  }
  if (open && folder) await openPage(join(folder, PAGE_FILE));
}

function piecesOf(summary: RunSummary, format: OutputFormat, printed: number): Iterable<string> {
  switch (format) {
    case 'csv':
      return resultsCsv(summary);
    case 'json':
      return reportJson(summary);
    case 'markdown':
      return [reportMarkdown(summary)];
    case 'table': {
      const begun = summary.sets.slice(printed).filter((set) => begunGroups(set).length > 0);
      return [
        ...begun.map((set) => asInvoked(terminal.set(set, summary.run))),
        ...[...runNotes(summary), timingSentence(summary.run) ?? []]
          .flat()
          .map((note) => `${terminal.notes([note])}\n`),
      ];
    }
  }
}

export const advice: Advice = { replay: replayAdvice, confirm: confirmAdvice };

/** For standard output. Node's `hasColors` respects NO_COLOR. */
export const terminal = new Terminal(process.stdout.isTTY === true && process.stdout.hasColors());
