// How much timing a group gets, and how it is cut into turns. Turns follow from the count phase's rough times.
// Passes and rounds follow from the first timed pass, since counting can slow a solver severalfold.

import { sum } from 'simple-statistics';
import { ROUNDS_FOR_INTERVAL } from '../../analysis/ratio.js';
import { sumOf } from '../../core/lists.js';
import type { GroupSchedule } from '../../record/entries.js';
import type { Ids } from '../../record/instances.js';
import type { SetRun } from '../../record/run.js';

const MS = 1e6;

/** A turn ends once the quickest solver has this much to do, or the slowest that much. */
const TURN_QUICKEST_NS = 3 * MS;
const TURN_SLOWEST_NS = 30 * MS;
/** Waking a process, its cache warm-up, and its reply. */
const TURN_OVERHEAD_NS = 1.5 * MS;
/** Sending an instance, making its copies and checking its answer, for each character of its one-line form. */
const CHARACTER_NS = 100;
/** A guess at starting one process and warming it up. */
export const START_NS = 150 * MS;

/** The groups of a set share these: how long a round should last, and how long all rounds. */
const ROUND_NS = 500 * MS;
const TIMING_NS = 10_500 * MS;
/** They may take this long between them for the rounds that an interval needs. */
const INTERVAL_NS = 120_000 * MS;
const MOST_PASSES = 30;
const MOST_ROUNDS = 20;
/**
 * An instance counts by its median pass, and it takes about five for that to pass over a disturbed one or two. They
 * narrow an interval more than further rounds would, as long as this many rounds remain.
 */
const STEADY = { passes: 5, rounds: 7 };

/** For each solver, its rough time on an instance, or undefined where it is not to be timed. */
export type Costs = (id: number) => (number | undefined)[];

export function costsOf({ results }: SetRun): Costs {
  return (id) => results.map((own) => (own.isOk(id) ? own.roughNsOf(id) : undefined));
}

/** The instances that all solvers take in one turn each. */
export interface Slice {
  ids: Ids;
  /** For all the solvers together. */
  costNs: number;
}

type Inputs = Pick<SetRun['instances'], 'inputOf'>;

export function slicesOf(ids: Ids, costs: Costs, instances: Inputs): Slice[] {
  const timed = ids.filter((id) => costs(id).some((ns) => ns !== undefined));
  const slices: Slice[] = [];
  let start = 0;
  let totals: Totals = new Map();
  const closeAt = (end: number): void => {
    const open = timed.slice(start, end);
    if (open.length > 0) slices.push({ ids: open, costNs: costOfTurns(open, totals, instances) });
    [start, totals] = [end, new Map()];
  };

  for (let position = 0; position < timed.length; position++) {
    const own = costs(timed[position]);
    // A long solve may share its core, and the clock for that is too coarse for short ones.
    if (own.some((ns = 0) => ns >= TURN_SLOWEST_NS)) closeAt(position);
    addTo(totals, own);
    const isFull = Math.min(...totals.values()) >= TURN_QUICKEST_NS || Math.max(...totals.values()) >= TURN_SLOWEST_NS;
    if (isFull) closeAt(position + 1);
  }
  closeAt(timed.length);
  return slices;
}

/** For each solver that takes a turn, its time on a slice. */
type Totals = Map<number, number>;

function addTo(totals: Totals, times: (number | undefined)[]): void {
  times.forEach((ns, solver) => {
    if (ns !== undefined) totals.set(solver, (totals.get(solver) ?? 0) + ns);
  });
}

function costOfTurns(ids: Ids, totals: Totals, instances: Inputs): number {
  const overheadNs = sumOf(ids, (id) => instances.inputOf(id).length) * CHARACTER_NS + TURN_OVERHEAD_NS;
  return sum([...totals.values()]) + totals.size * overheadNs;
}

/** What one pass over a group's slices took, by the record. */
export function firstPassNs({ times, instances }: SetRun, slices: Pick<Slice, 'ids'>[]): number {
  const costs = slices.map(({ ids }) => {
    const totals: Totals = new Map();
    for (const id of ids) addTo(totals, times.inPass(id, 0, 0));
    return costOfTurns(ids, totals, instances);
  });
  return sum(costs);
}

export interface Shares {
  groups: number;
  /** Starting and warming up all the processes of a round. */
  startNs: number;
  /** From `--rounds`. */
  rounds?: number;
  /** Whether even a slow group gets the rounds that an interval needs. */
  needsIntervals?: boolean;
}

/** A short group is walked through several times a round, and a slow one gets fewer rounds. */
export function scheduleGroup(group: number, passNs: number, shares: Shares): GroupSchedule {
  const { groups, startNs, rounds, needsIntervals } = shares;
  if (passNs === 0) return { group, rounds: 0, passes: 0 };
  const affordable = Math.floor((TIMING_NS / STEADY.rounds - startNs) / groups / passNs);
  const passes = clamp(Math.round(ROUND_NS / groups / passNs), clamp(affordable, 1, STEADY.passes), MOST_PASSES);
  const roundNs = passes * passNs + startNs / groups;
  const fewest = needsIntervals || ROUNDS_FOR_INTERVAL * passNs <= INTERVAL_NS / groups ? ROUNDS_FOR_INTERVAL : 1;
  return { group, passes, rounds: rounds ?? clamp(Math.floor(TIMING_NS / groups / roundNs), fewest, MOST_ROUNDS) };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** With fewer rounds, an interval is too often narrow by luck for that to be a reason to stop. */
const FEWEST_ROUNDS_FOR_PRECISION = 10;
export const PRECISION_MS = 120_000;

/**
 * The rounds that should bring a margin down to `precision`, given that it shrinks as their square root. They are
 * added several at a time, since every look at the interval is one more chance to stop on a lucky one.
 */
export function roundsForPrecision(rounds: number, margin: number, precision: number): number {
  if (rounds < FEWEST_ROUNDS_FOR_PRECISION) return FEWEST_ROUNDS_FOR_PRECISION;
  return margin <= precision ? rounds : clamp(Math.ceil(rounds * (margin / precision) ** 2), rounds + 3, 2 * rounds);
}
