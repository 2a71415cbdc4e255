// Rows of summary.csv as the tables of the docs.
import type { Ratio } from '../../src/analysis/ratio.js';
import type { SummaryRow } from '../../src/index.js';
import { ratioPhrase } from '../../src/report/phrases.js';
import { plural } from '../../src/text/words.js';

/** The first `labels` columns are text, and the rest numbers. */
export function markdownTable(header: string[], rows: string[][], labels = 1): string {
  const rule = header.map((_, column) => (column < labels ? '---' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function speedupOf(row: SummaryRow): Ratio {
  return ratioOf(row.speedup, row.speedup_low, row.speedup_high);
}

export function speedupPhrase(row: SummaryRow): string {
  return withDoubt(speedupOf(row), row);
}

export function parentSpeedupPhrase(row: SummaryRow): string {
  return withDoubt(ratioOf(row.parent_speedup, row.parent_speedup_low, row.parent_speedup_high), row);
}

/** Without an interval, it says how few the rounds were. */
function withDoubt(ratio: Ratio, { rounds }: SummaryRow): string {
  return ratioPhrase(ratio) + (ratio.interval ? '' : ` (${plural(Number(rounds), 'round')})`);
}

function ratioOf(value: number | null, low: number | null, high: number | null): Ratio {
  if (value === null) throw new Error('a row has no speedup');
  return { value, interval: low === null || high === null ? undefined : { low, high } };
}
