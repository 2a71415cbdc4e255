// The reports that stand beside a record.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RunSummary } from '../analysis/summary.js';
import { messageOf, UsageError } from '../core/errors.js';
import type { Advice } from '../report/advice.js';
import { chartCsvs, resultsCsv, summaryCsv } from '../report/csv.js';
import { renderPage } from '../report/html/page.js';
import { writeWhole } from '../system/whole-file.js';

export const PAGE_FILE = 'report.html';

/** Inside a run's folder, for its reports against another baseline. Those beside the record keep the run's own. */
export function baselineFolder(folder: string, baseline: string): string {
  return join(folder, `against-${baseline.replace(/[^\p{L}\p{N}=-]+/gu, '_').slice(-60)}`);
}

export async function writeReports(folder: string, summary: RunSummary, advice?: Advice): Promise<void> {
  // Whole or not at all: a CSV file that was cut short would pass for a shorter one.
  const write = async (name: string, text: string | Iterable<string>): Promise<void> => {
    try {
      await writeWhole(join(folder, name), (draft) =>
        pipeline(Readable.from(text), createWriteStream(draft, { highWaterMark: 1 << 20 })),
      );
    } catch (error) {
      const cause = `cannot write to ${folder}: ${messageOf(error)}`;
      throw new UsageError(`${cause}. The record is safe.`, { do: 'report', folder });
    }
  };
  await write('results.csv', resultsCsv(summary));
  await write('summary.csv', summaryCsv(summary));
  for (const [name, text] of chartCsvs(summary)) await write(name, text);
  await write(PAGE_FILE, await renderPage(summary, advice));
}
