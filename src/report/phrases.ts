// What things are called in every kind of report.

import type { Shortfall } from '../analysis/best.js';
import type { Duel, GroupSummary, SolverSummary } from '../analysis/group.js';
import type { Growth } from '../analysis/growth.js';
import type { Ratio } from '../analysis/ratio.js';
import { notYetRun, type SetSummary } from '../analysis/summary.js';
import { formatObjective } from '../core/objective.js';
import { GOAL_PHRASE } from '../core/solver.js';
import type { Machine, RecordedInstance, SetPlan } from '../record/entries.js';
import type { Ids, Instances } from '../record/instances.js';
import type { Run } from '../record/run.js';
import { formatCount, formatFactor, list, plural, shorten, significant } from '../text/words.js';

const MOST_NAMED = 6;

/** `a, b, c, d, e and 27 more` */
export function someOf<T>(items: readonly T[], nameOf: (item: T) => string = String): string {
  const shown = items.length > MOST_NAMED ? items.slice(0, MOST_NAMED - 1) : items;
  const named = shown.map((item) => shorten(nameOf(item), 80));
  return list(named.length < items.length ? [...named, `${formatCount(items.length - named.length)} more`] : named);
}

export function namesOf(solvers: SolverSummary[]): string {
  return someOf(solvers, ({ solver }) => solver.name);
}

/** `hard`, or `classic/wikipedia` where that is the only instance. */
export function setTitle({ plan: { name, ref, bySize, shuffled }, planned }: SetSummary): string {
  if (planned.size === 0 || (planned.size > 1 && !bySize && !shuffled)) return name;
  const first = planned.nameOf(planned.ids[0]);
  const isNamed = first !== name && (first !== '1' || ref.endsWith('/1'));
  return isNamed && hasOneName(planned) ? `${name}/${shorten(first, 60)}` : name;
}

/** As one instance has, at any size and under any symmetry. */
export function hasOneName(instances: Instances): boolean {
  const first = instances.nameOf(instances.ids[0]);
  return instances.ids.every((id) => instances.nameOf(id) === first);
}

/** `Sudoku, 20 puzzles, first solution, no symmetries` */
export function setTerms(set: SetSummary, run: Run): string {
  const { symmetries } = run.header.options;
  const [{ plan, planned }, left] = [set, notYetRun(set)];
  const rest = left > 0 ? ` (${formatCount(left)} not yet run)` : '';
  const parts = [plan.problem.title, instancesPhrase(plan, planned) + rest, GOAL_PHRASE[plan.goal]];
  if (plan.shuffled === false) parts.push('no symmetries');
  if (plan.shuffled)
    parts.push(symmetries === 1 ? 'a random symmetry of each' : `${symmetries} random symmetries of each original`);
  return parts.join(', ');
}

export function setHeading(set: SetSummary, run: Run): string {
  return `${setTitle(set)}: ${setTerms(set, run)}`;
}

/** `20 puzzles`; or `1 graph at colours = 3..6`, where the same ones come at each size. */
export function instancesPhrase({ problem, bySize }: SetPlan, instances: Instances): string {
  const all = bySize ? instances.ids : [];
  const distinct = new Set(all.map((id) => instanceName(instances.get(id)))).size;
  if (distinct === all.length) return plural(instances.size, problem.noun);
  return `${plural(distinct, problem.noun)} at ${problem.sizeLabel} = ${sizesPhrase(instances, all)}`;
}

/** `4..12`, or `20,40,60`. */
function sizesPhrase(instances: Instances, ids: Ids): string {
  const sizes = [...new Set(ids.map((id) => instances.sizeOf(id)))].sort((a, b) => a - b);
  const isRange = sizes.length > 2 && sizes.every((size, step) => size === sizes[0] + step);
  return isRange ? `${sizes[0]}..${sizes.at(-1)}` : sizes.length > 4 ? `${sizes[0]} to ${sizes.at(-1)}` : sizes.join();
}

/** `hard`, or `queens N=12` for a group of a set that is split by size. */
export function groupLabel({ name, bySize, problem }: SetPlan, size: number | undefined): string {
  return bySize ? `${name} ${problem.sizeLabel}=${size}` : name;
}

/** ` at N = 12`, or ` at N = 4..12`, for these instances of a set that is split by size. */
export function atSizes({ plan, planned }: SetSummary, ids: Ids): string {
  return plan.bySize && ids.length > 0 ? ` at ${plan.problem.sizeLabel} = ${sizesPhrase(planned, ids)}` : '';
}

/** The instances that a group's averages and ratios cover. */
export function commonPhrase({ plan }: SetSummary, { common, instances, solvers }: GroupSummary): string {
  const all = plural(instances, plan.problem.noun);
  if (common.length === instances) return instances === 1 ? `the one ${plan.problem.noun}` : `all ${all}`;
  const isUnsolved = solvers.some(({ fault, figures, solved }) => !fault && figures && solved < instances);
  return `the ${formatCount(common.length)} of ${all} that ${isUnsolved ? 'all compared solvers solved' : 'have enough rounds'}`;
}

function instanceName({ name, symmetry }: RecordedInstance): string {
  return symmetry === undefined ? name : `${name}, symmetry ${symmetry}`;
}

/** Its name, and its size where the set may hold it at several. */
export function instanceTitle({ bySize, problem }: SetPlan, instance: RecordedInstance): string {
  const isPlain = !bySize || instance.name === String(instance.size);
  return `${instanceName(instance)}${isPlain ? '' : ` (${problem.sizeLabel} = ${instance.size})`}`;
}

/** `12.3x (11.9–12.8)`, or `12.3x` where there is no interval. */
export function ratioPhrase({ value, interval }: Ratio): string {
  return `${formatFactor(value)}${interval ? ` (${significant(interval.low)}–${significant(interval.high)})` : ''}`;
}

/** `ratio` is the other solver's nodes over this one's. */
export function nodesPhrase(ratio: number): string {
  if (ratio === 1) return 'as many nodes';
  if (ratio === 0) return 'more nodes';
  return `${differencePhrase(ratio, 'fewer')} nodes`;
}

/** `21.9x fewer nodes than bitmask` */
export function nodesAgainst({ nodeRatio = 1, rival }: Duel): string {
  return `${nodesPhrase(nodeRatio)} ${nodeRatio === 1 ? 'as' : 'than'} ${rival.solver.name}`;
}

/** `ratio` is the other solver's time for a node over this one's. */
export function nodeTimePhrase(ratio: number): string {
  return `${differencePhrase(ratio, 'less')} time`;
}

/** `21.9x fewer` for a ratio above 1, and `5.58x more` for one below. */
function differencePhrase(ratio: number, less: string): string {
  const [factor, way] = ratio >= 1 ? [formatFactor(ratio), less] : [formatFactor(1 / ratio), 'more'];
  return `${factor === formatFactor(1) ? 'slightly' : factor} ${way}`;
}

export function shortfallPhrase(
  { unsolved = 0, empty = 0, total = 0 }: Partial<Shortfall> = {},
  { plan }: SetSummary,
): string {
  if (empty > 0) return `had shown no solution${unsolved > 1 ? ` for ${plural(empty, plan.problem.noun)}` : ''}`;
  if (total === 0) return 'had reached the best that was shown';
  return `fell short of the best that was shown by ${formatObjective(total)}${unsolved > 1 ? ' in all' : ''}`;
}

/** What the node count does, where `n` is the name of the size. */
export function growthPhrase(growth: Growth, n: string): string {
  const times = (factor: number): string => `${Number(factor.toFixed(1))}x`;
  if (growth.kind === 'rising') {
    return `grows faster than any fixed factor, by ${times(growth.first)} to ${times(growth.last)} a step`;
  }
  const { kind, degree, factor } = growth;
  const about = kind === 'fitted' ? 'about ' : '';
  if (factor === 1) {
    if (degree === 0) return 'stays the same';
    return degree === 1 ? `grows ${about}linearly, as ${n}` : `grows ${about}as ${n}^${degree}`;
  }
  if (factor < 1.3) return `doubles about every ${significant(1 / Math.log2(factor), 2)} steps`;
  const nearly = degree > 0 ? 'about ' : about;
  const step = times(factor) === times(2) ? `${nearly}doubles` : `grows ${nearly}${times(factor)}`;
  return `${step} with each step${degree > 0 ? `, as ${n} * ${factor}^${n}` : ''}`;
}

/** A message may end in the command that repeats its failure. */
export function partsOf(message: string): { cause: string; command?: string } {
  const [, cause = message, command] = /^(.*)To reproduce: (.*)$/s.exec(message) ?? [];
  return { cause: cause.trimEnd(), command };
}

export function machinePhrase({ cpu, cores, system, node, runtime }: Machine): string {
  return `${cpu}, ${plural(cores, 'core')}, ${system}, ${runtime ?? `Node ${node}`}`;
}

export function timingPhrase(timing: Machine['timing']): string {
  return timing === 'one-core' ? 'timed on one shared core' : 'timed on any core';
}

/** The flags that would set these limits. An absent limit is lifted. */
export function limitFlags({
  maxNodes,
  timeoutMs,
  maxMemoryBytes,
}: SetPlan['limits']): [flag: string, value: string][] {
  return [
    ['--max-nodes', String(maxNodes ?? 'none')],
    ['--timeout', timeoutMs === undefined ? 'none' : `${timeoutMs / 1000}s`],
    ...(maxMemoryBytes ? [['--max-memory', `${maxMemoryBytes / 2 ** 20}MB`] satisfies [string, string]] : []),
  ];
}
