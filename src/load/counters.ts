import type { Warn } from '../core/errors.js';
import { type AnySolver, COUNTERS } from '../core/solver.js';
import { didYouMean } from '../text/suggest.js';

/** Of each name in `counters` that is no counter, since it would leave a column empty without a word. */
export function warnOfCounters({ name, counters }: Pick<AnySolver, 'name' | 'counters'>, warn: Warn): void {
  for (const counter of counters || []) {
    if (COUNTERS.includes(counter)) continue;
    const advice = didYouMean(String(counter), [...COUNTERS]) || ` The counters are ${COUNTERS.join(', ')}.`;
    warn(`${name} lists the counter "${counter}", and there is none of that name.${advice}`);
  }
}
