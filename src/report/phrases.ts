// The wording that every kind of report shares.

import type { Ratio } from '../analysis/ratio.js';
import type { GroupSummary, RunSummary, SetSummary } from '../analysis/summary.js';
import { GOAL_PHRASE } from '../core/solver.js';
import type { Machine, RecordedInstance, SetPlan } from '../record/entries.js';
import type { Instances } from '../record/instances.js';
import type { Run } from '../record/run.js';
import { formatCount, formatFactor, plural, significant } from '../text/words.js';
import { notYetRun } from './groups.js';

/** `hard: Sudoku, 20 puzzles, first solution, no symmetries` */
export function setHeading(set: SetSummary, symmetries: number | undefined): string {
  const [{ plan, planned }, left] = [set, notYetRun(set)];
  const rest = left > 0 ? ` (${formatCount(left)} not yet run)` : '';
  const parts = [plan.problem.title, instancesPhrase(plan, planned) + rest, GOAL_PHRASE[plan.goal]];
  if (plan.shuffled === false) parts.push('no symmetries');
  if (plan.shuffled)
    parts.push(symmetries === 1 ? 'a random symmetry of each' : `${symmetries} random symmetries of each original`);
  return `${plan.name}: ${parts.join(', ')}`;
}

/** `20 puzzles`; or `1 graph at colours = 3..6`, where the same ones come at each size. */
export function instancesPhrase({ problem, bySize }: SetPlan, instances: Instances): string {
  const all = bySize ? instances.ids : [];
  const distinct = new Set(all.map((id) => instanceName(instances.get(id)))).size;
  if (distinct === all.length) return plural(instances.size, problem.noun);
  const sizes = [...new Set(all.map((id) => instances.sizeOf(id)))].sort((a, b) => a - b);
  const isRange = sizes.length > 2 && sizes.every((size, step) => size === sizes[0] + step);
  const values = isRange ? `${sizes[0]}..${sizes.at(-1)}` : sizes.join(',');
  return `${plural(distinct, problem.noun)} at ${problem.sizeLabel} = ${values}`;
}

/** `hard`, or `queens N=12` for a group of a set that is split by size. */
export function groupLabel({ name, bySize, problem }: SetPlan, size: number | undefined): string {
  return bySize ? `${name} ${problem.sizeLabel}=${size}` : name;
}

/** ` at N = 12`, for a group of a set that is split by size. */
export function atSize(plan: SetPlan, { size }: Pick<GroupSummary, 'size'>): string {
  return plan.bySize ? ` at ${plan.problem.sizeLabel} = ${size}` : '';
}

export function instanceName({ name, symmetry }: RecordedInstance): string {
  return symmetry === undefined ? name : `${name}, symmetry ${symmetry}`;
}

/** Its name, and its size where the set may hold it at several. */
export function instanceTitle({ bySize, problem }: SetPlan, instance: RecordedInstance): string {
  const isPlain = !bySize || instance.name === String(instance.size);
  return `${instanceName(instance)}${isPlain ? '' : ` (${problem.sizeLabel} = ${instance.size})`}`;
}

/** `12.3x (11.9–12.8)`, or `12.3x (1 round)` where there is no interval. */
export function ratioPhrase({ value, interval }: Ratio, rounds: number): string {
  const doubt = interval ? `${significant(interval.low)}–${significant(interval.high)}` : plural(rounds, 'round');
  return `${formatFactor(value)} (${doubt})`;
}

/** `a, b and c` */
export function list(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function machinePhrase({ cpu, cores, system, node, runtime }: Machine): string {
  return `${cpu}, ${plural(cores, 'core')}, ${system}, ${runtime ?? `Node ${node}`}`;
}

export function timingPhrase({ timing }: Machine): string {
  return timing === 'one-core' ? 'timed on one shared core' : 'timed plainly';
}

/** The way in which the run was timed, if it was. */
export function timingSentence({ sets, machines }: Run): string | undefined {
  if (sets.every(({ rounds }) => rounds.length === 0)) return undefined;
  return `Solvers were ${list([...new Set(machines.map(timingPhrase))])}.`;
}

/** What a reader must know about the run as a whole. */
export function runNotes({ run }: RunSummary): string[] {
  const notes: string[] = [];
  const { shard } = run.header;
  if (!run.finished)
    notes.push('Partial run: it covers the instances that every solver has met, and the complete rounds.');
  if (shard) notes.push(`This is shard ${shard.index} of ${shard.of}. The merge command joins the shards.`);
  const machines = new Set(run.machines.map(({ id, node }) => `${id} ${node}`)).size;
  if (machines > 1)
    notes.push(`Absolute times come from ${machines} different machines. Each ratio was measured on one.`);
  if (run.sets.some(({ rounds }) => rounds.length > 0)) {
    const ways = [...new Set(run.machines.map(timingPhrase))];
    if (ways.length > 1) notes.push(`The ways of timing differ: parts of this run were ${list(ways)}.`);
  }
  return notes;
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
