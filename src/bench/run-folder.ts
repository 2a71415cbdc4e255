// The reports that stand beside a record.
import { createWriteStream, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { RunSummary } from '../analysis/summary.js';
import { messageOf, UsageError } from '../core/errors.js';
import type { Advice } from '../report/advice.js';
import { chartCsvs, resultsCsv, summaryCsv } from '../report/csv.js';
import { renderPage } from '../report/html/page.js';

export const PAGE_FILE = 'report.html';

/** Inside a run's folder, for its reports against another baseline. Those beside the record keep the run's own. */
export function baselineFolder(folder: string, baseline: string): string {
  return join(folder, `against-${baseline.replace(/[^\p{L}\p{N}=-]+/gu, '_').slice(-60)}`);
}

export async function writeReports(folder: string, summary: RunSummary, advice?: Advice): Promise<void> {
  // Whole or not at all: a CSV file that was cut short would pass for a shorter one.
  const write = async (name: string, text: string | Iterable<string>): Promise<void> => {
    const draft = join(folder, `${name}.${process.pid}.draft`);
    const discard = (): void => rmSync(draft, { force: true });
    process.once('exit', discard);
    try {
      await pipeline(Readable.from(text), createWriteStream(draft, { highWaterMark: 1 << 20 }));
      await rename(draft, join(folder, name));
    } catch (error) {
      discard();
      const cause = `cannot write to ${folder}: ${messageOf(error)}`;
      throw new UsageError(`${cause}. The record is safe.`, { do: 'report', folder });
    } finally {
      process.off('exit', discard);
    }
  };
  await write('results.csv', resultsCsv(summary));
  await write('summary.csv', summaryCsv(summary));
  for (const [name, text] of chartCsvs(summary)) await write(name, text);
  await write(PAGE_FILE, await renderPage(summary, advice));
}
