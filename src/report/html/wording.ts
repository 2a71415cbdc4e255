// The wording that the page's sentences and its charts share.

import type { GroupSummary } from '../../analysis/summary.js';
import { formatCount, formatFactor, plural, shorten } from '../../text/words.js';
import { list } from '../phrases.js';

const MOST_NAMED = 4;

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** `a, b, c and 27 more` */
export function someOf<T>(items: readonly T[], nameOf: (item: T) => string = String): string {
  const shown = items.length > MOST_NAMED ? items.slice(0, MOST_NAMED - 1) : items;
  const named = shown.map((item) => shorten(nameOf(item), 80));
  return list(named.length < items.length ? [...named, `${formatCount(items.length - named.length)} more`] : named);
}

/** The instances that a group's averages and ratios cover. */
export function commonPhrase(noun: string, { common, instances }: GroupSummary): string {
  if (common === instances) return instances === 1 ? `the one ${noun}` : `all ${plural(instances, noun)}`;
  return `the ${formatCount(common)} of ${plural(instances, noun)} that all compared solvers solved`;
}

/** `ratio` is the other solver's nodes over this one's. */
export function nodesPhrase(ratio: number): string {
  if (ratio === 1) return 'as many nodes';
  return ratio > 1 ? `${formatFactor(ratio)} fewer nodes` : `${formatFactor(1 / ratio)} more nodes`;
}
