import { effortOf } from '../analysis/best.js';
import { soundOf } from '../analysis/group.js';
import type { SetSummary } from '../analysis/summary.js';
import { formatCount, sentences } from '../text/words.js';
import { atSizes, commonPhrase } from './phrases.js';
import { NAME } from './ranking.js';
import { figure, type TextTable, tableOf } from './tables.js';

/** Under `best`: the nodes to reach the best, and the nodes to show that nothing beats it. */
export function provingTable(set: SetSummary): TextTable {
  const { featured: group, plan } = set;
  const efforts = soundOf(group).flatMap(({ solver, rows, figures }) => {
    const effort = plan.goal === 'best' && figures && effortOf(rows, group.common);
    return effort ? [{ solver, ...effort }] : [];
  });
  const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
  const table = tableOf(efforts, [
    NAME,
    ['nodes to reach the best', 'right', ({ finding }) => figure(finding, formatCount)],
    ['nodes to prove it', 'right', ({ proving }) => figure(proving, formatCount)],
    ['proving', 'right', ({ finding, proving }) => figure(proving && proving / (finding + proving), percent)],
  ]);
  const isPart = efforts.some(({ ids }) => ids.length < group.common.length);
  const caption = sentences(
    group.instances > 1 && `Means over ${commonPhrase(set, group)}${isPart ? ', less those with no solution' : ''}.`,
  );
  return { ...table, title: `Finding and proving${atSizes(set, group.common)}`, caption };
}
