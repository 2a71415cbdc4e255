// The reports that stand beside a record.
import { createWriteStream, openSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RunSummary } from '../analysis/summary.js';
import { messageOf, UsageError } from '../core/errors.js';
import type { Run } from '../record/run.js';
import { chartCsvNames, chartCsvs, csvLines, resultsCsv, summaryCsv } from '../report/csv.js';
import { type Advice, isReportPage, renderPage } from '../report/html/page.js';
import { type IsOurs, isUsersFile, writeWhole } from '../system/files.js';

export const PAGE_FILE = 'report.html';
const [RESULTS_FILE, SUMMARY_FILE] = ['results.csv', 'summary.csv'];

interface Report {
  name: string;
  text(): Iterable<string> | Promise<string>;
  isOurs: IsOurs;
}

/** Inside a run's folder, for its reports against another baseline. Those beside the record keep the run's own. */
export function baselineFolder(folder: string, baseline: string): string {
  return join(folder, `against-${baseline.replace(/[^\p{L}\p{N}=-]+/gu, '_').slice(-60)}`);
}

/** For a new run. It has no files yet, so whatever has the name of one is the user's. */
export function requireRoomForReports(folder: string, { sets }: Run): void {
  const names = [
    RESULTS_FILE,
    SUMMARY_FILE,
    PAGE_FILE,
    ...sets.flatMap(({ plan }) => chartCsvNames(plan.problem.name)),
  ];
  const taken = [...new Set(names)].filter((name) => isUsersFile(join(folder, name), () => false));
  if (taken.length === 0) return;
  throw new UsageError(
    `${folder} already holds ${taken.join(', ')}, which this run would replace. Choose another --out`,
  );
}

export async function writeReports(folder: string, summary: RunSummary, advice?: Advice): Promise<void> {
  const reports = reportsOf(summary, advice);
  try {
    const taken = reports.filter(({ name, isOurs }) => isUsersFile(join(folder, name), isOurs)).map(({ name }) => name);
    if (taken.length > 0) throw new Error(`this run did not write ${taken.join(', ')}. Move that away`);
    // Whole or not at all: a CSV file that was cut short would pass for a shorter one.
    for (const { name, text } of reports) {
      const source = Readable.from(await text());
      // The draft is opened at once, or it could appear after an exit has tried to remove it.
      await writeWhole(join(folder, name), (draft) =>
        pipeline(source, createWriteStream('', { fd: openSync(draft, 'w'), highWaterMark: 1 << 20 })),
      );
    }
  } catch (cause) {
    const message = `cannot write to ${folder}: ${messageOf(cause)}. The record is safe.`;
    throw Object.assign(new UsageError(message, { do: 'report', folder }), { cause });
  }
}

/** Without what only guards it in a spreadsheet, which another release may have done in another way. */
function bare(csv: string): string {
  return csv.replace(/^\ufeff|'/g, '');
}

function reportsOf(summary: RunSummary, advice?: Advice): Report[] {
  const rowOpening = `${csvLines([[summary.run.header.id]]).trimEnd()},`;
  const isOwnTable: IsOurs = (opening) => {
    const [head, row] = bare(opening).split(/\r?\n/);
    return head.startsWith('run,problem,set,') && (!row || row.startsWith(rowOpening));
  };
  return [
    { name: RESULTS_FILE, text: () => resultsCsv(summary), isOurs: isOwnTable },
    { name: SUMMARY_FILE, text: () => summaryCsv(summary), isOurs: isOwnTable },
    ...chartCsvs(summary).map(
      ({ name, head, text }): Report => ({
        name,
        text: () => text,
        isOurs: (opening) => bare(opening).startsWith(bare(head)),
      }),
    ),
    { name: PAGE_FILE, text: () => renderPage(summary, advice), isOurs: isReportPage },
  ];
}
