// How the timing went: the way that was used, a busy machine, and a precision that was not reached.
import { busyLoadOf } from '../analysis/load.js';
import { widestMargin } from '../analysis/precision.js';
import type { SetSummary } from '../analysis/summary.js';
import type { Header, Machine } from '../record/schema.js';

export function timingNotes({ rounds, groups, isOutOfTime }: SetSummary, { precision }: Header['options']): string[] {
  const notes: string[] = [];
  const load = busyLoadOf({ rounds });
  if (load) {
    notes.push(`The machine was busy: other programs kept ${load.toFixed(1)} cores at work. Trust only large ratios.`);
  }
  if (rounds.some(({ noCore }) => noCore))
    notes.push('Some rounds were timed plainly, since other runs held every core.');
  const margins = groups.flatMap((group) => widestMargin(group) ?? []);
  if (precision !== undefined && rounds.length > 0 && margins.length === 0) {
    notes.push('--precision added no rounds: it narrows speedups, and there were no two solvers to compare.');
  }
  const widest = Math.max(0, ...margins);
  if (precision !== undefined && isOutOfTime && widest > precision) {
    const reached =
      widest === Infinity ? 'some speedups have no interval' : `the widest interval is ±${percent(widest)}`;
    notes.push(`--precision ${percent(precision)} ran out of time: ${reached}.`);
  }
  return notes;
}

export function timingPhrase({ timing }: Machine): string {
  return timing === 'one-core' ? 'timed on one shared core' : 'timed plainly';
}

function percent(fraction: number): string {
  return fraction.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 3 });
}
