// How nodes grow, in words.
import { type Growth, growthOf } from '../analysis/growth.js';
import type { GroupSummary } from '../analysis/summary.js';
import type { SetPlan } from '../record/entries.js';
import { significant } from '../text/words.js';

export interface GrowthRow {
  names: string[];
  sizes: string;
  phrase: string;
  /** Where the factor of a step rises: the first and the last. */
  factors?: string;
  /** Whether it tells what a step does, which is not the distance between two of the sizes that were run. */
  isByStep: boolean;
}

/** Solvers of which the same is said share a row. One whose nodes follow no law has none. */
export function growthRows({ solvers, problem }: SetPlan, groups: GroupSummary[]): GrowthRow[] {
  const rows: GrowthRow[] = [];
  for (const [index, { name }] of solvers.entries()) {
    const growth = growthOf(groups, index);
    if (!growth) continue;
    const [sizes, phrase] = [`${growth.from}..${growth.to}`, growthPhrase(growth, problem.sizeLabel)];
    const factors = growth.kind === 'rising' ? `${times(growth.first)} to ${times(growth.last)}` : undefined;
    const same = rows.find((row) => row.sizes === sizes && row.phrase === phrase && row.factors === factors);
    if (same) same.names.push(name);
    else rows.push({ names: [name], sizes, phrase, factors, isByStep: growth.kind === 'rising' || growth.factor > 1 });
  }
  return rows;
}

export function growthPhrase(growth: Growth, n: string): string {
  if (growth.kind === 'rising') return 'grows faster than any fixed factor';
  const { kind, degree, factor } = growth;
  const about = kind === 'fitted' ? 'about ' : '';
  if (factor === 1) {
    if (degree === 0) return 'stays the same';
    return degree === 1 ? `grows ${about}linearly, as ${n}` : `grows ${about}as ${n}^${degree}`;
  }
  if (factor < 1.3) return `doubles about every ${significant(1 / Math.log2(factor), 2)} steps`;
  const nearly = degree > 0 ? 'about ' : about;
  const step = times(factor) === times(2) ? `${nearly}doubles` : `grows ${nearly}${times(factor)}`;
  return `${step} with each step${degree > 0 ? `: ${n} * ${factor}^${n}` : ''}`;
}

function times(factor: number): string {
  return `${Number(factor.toFixed(1))}x`;
}
