// What the commands that show a run put on standard output and standard error.
import { join } from 'node:path';
import type { Finding } from '../../analysis/findings/finding.js';
import { findingsOf, select } from '../../analysis/findings/index.js';
import type { RunSummary } from '../../analysis/summary.js';
import { PAGE_FILE } from '../../bench/run-folder.js';
import { reportJson } from '../../report/columns.js';
import { resultsCsv } from '../../report/csv.js';
import { documentOf, LAYOUTS } from '../../report/document.js';
import type { Advice } from '../../report/html/page.js';
import { Terminal } from '../../report/terminal.js';
import { sentencesOf } from '../../report/wording.js';
import { printable } from '../../text/words.js';
import { confirmAdvice } from '../advice/confirm.js';
import { replayAdvice } from '../advice/replay.js';
import { asInvoked } from '../advice/reproduction.js';
import type { OutputFormat } from '../flags.js';
import { openPage } from '../invocation.js';
import { isRead, write } from '../stdout.js';

export interface Presentation {
  format?: OutputFormat;
  details?: boolean;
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
  presentation: Presentation,
): Promise<void> {
  const { format = 'table', details, open, withoutRecord } = presentation;
  const findings = findingsOf(summary);
  for (const piece of piecesOf(summary, findings, presentation)) {
    if (!isRead()) break;
    await write(piece);
  }
  const say = (text: string): void => console.error(printable(text));
  if (format === 'csv' || format === 'json') {
    // No column holds a doubt, such as that a solver may be caching its answers.
    const failures = findings.filter(({ weight }) => weight === 'failure');
    sentencesOf([...failures, ...select(findings, undefined, 'caution')]).forEach(say);
  }
  if (format === 'table' && !details) say('--details prints more, for run and for report.');
  if (folder) say(`${withoutRecord ? 'The' : 'The record, the'} CSV files and ${PAGE_FILE} are in ${folder}`);
  for (const finding of findings) {
    if (finding.kind === 'chosen') say(confirmAdvice(finding.choice, summary.run.header.options));
  }
  if (open && folder) await openPage(join(folder, PAGE_FILE));
}

function piecesOf(
  summary: RunSummary,
  findings: Finding[],
  { format = 'table', details, printed }: Presentation,
): Iterable<string> {
  if (format === 'csv') return resultsCsv(summary);
  if (format === 'json') return reportJson(summary);
  if (format !== 'table') return [documentOf(summary, LAYOUTS[format])];
  const begun = summary.sets.slice(printed).filter(({ whole }) => whole.instances > 0);
  return [
    ...begun.map((set) => asInvoked(terminal.set(set, summary.run, findings, details))),
    terminal.closing(findings, details),
  ];
}

export const advice: Advice = { replay: replayAdvice, confirm: confirmAdvice };

/** For standard output. Node's `hasColors` respects NO_COLOR. */
export const terminal = new Terminal(process.stdout.isTTY === true && process.stdout.hasColors());
