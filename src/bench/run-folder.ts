// The reports that stand beside a record.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RunSummary } from '../analysis/summary.js';
import { messageOf, UsageError } from '../core/errors.js';
import type { Run } from '../record/run.js';
import type { Advice } from '../report/advice.js';
import { chartCsvNames, chartCsvs, csvLines, resultsCsv, summaryCsv } from '../report/csv.js';
import { isReportPage, renderPage } from '../report/html/page.js';
import { type IsOurs, isUsersFile, writeWhole } from '../system/files.js';

export const PAGE_FILE = 'report.html';
const [RESULTS_FILE, SUMMARY_FILE] = ['results.csv', 'summary.csv'];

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
  const rowOpening = `${csvLines([[summary.run.header.id]]).trimEnd()},`;
  const isOwnTable: IsOurs = (opening) => {
    const [head, row] = opening.split(/\r?\n/);
    return head.startsWith('run,problem,set,') && (!row || row.startsWith(rowOpening));
  };
  const csvs = [
    { name: RESULTS_FILE, text: resultsCsv(summary), isOurs: isOwnTable },
    { name: SUMMARY_FILE, text: summaryCsv(summary), isOurs: isOwnTable },
    ...chartCsvs(summary).map(({ name, head, text }) => ({
      name,
      text,
      isOurs: (opening: string) => opening.startsWith(head),
    })),
  ];
  // Whole or not at all: a CSV file that was cut short would pass for a shorter one.
  const write = (name: string, text: string | Iterable<string>): Promise<void> =>
    writeWhole(join(folder, name), (draft) =>
      pipeline(Readable.from(text), createWriteStream(draft, { highWaterMark: 1 << 20 })),
    );
  const asUsageError = (error: unknown): never => {
    const cause = `cannot write to ${folder}: ${messageOf(error)}`;
    throw Object.assign(new UsageError(`${cause}. The record is safe.`, { do: 'report', folder }), { cause: error });
  };

  try {
    const taken = [...csvs, { name: PAGE_FILE, isOurs: isReportPage }].filter(({ name, isOurs }) =>
      isUsersFile(join(folder, name), isOurs),
    );
    if (taken.length > 0)
      throw new Error(`this run did not write ${taken.map(({ name }) => name).join(', ')}. Move that away`);
    for (const { name, text } of csvs) await write(name, text);
  } catch (error) {
    asUsageError(error);
  }
  await write(PAGE_FILE, await renderPage(summary, advice)).catch(asUsageError);
}
