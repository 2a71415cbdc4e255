// A process that has waited for its turn wakes with cold caches, so it first solves something short, untimed.

import { mean } from 'simple-statistics';
import type { SentInstance } from '../../process/protocol.js';
import type { Ids } from '../../record/instances.js';

const SHORT_NS = 1e6;
const MOST_INSTANCES = 20;
/** A cache warm-up can be worth a few percent of a turn, so rivals this close in speed must all have one, or none. */
const CLOSE = 2;

/** A solver's time on an instance, or Infinity where it is not to meet that instance. */
export type Cost = (id: number) => number;

/** For each solver, its short instances from the first of the choices that has any. */
export function chooseCacheWarmUps(choices: Ids[], costs: Cost[]): Ids[] {
  const warmUps = costs.map((): Ids => []);
  for (const ids of choices) {
    const cheapest = costs.map((cost) => Math.min(...ids.map(cost)));
    let limit = SHORT_NS;
    for (const ns of cheapest.toSorted((a, b) => a - b)) if (ns <= limit) limit = Math.max(limit, CLOSE * ns);

    costs.forEach((cost, solver) => {
      if (warmUps[solver].length > 0 || cheapest[solver] > limit) return;
      const longest = Math.max(SHORT_NS, cheapest[solver]);
      warmUps[solver] = ids.filter((id) => cost(id) <= longest).slice(0, MOST_INSTANCES);
    });
  }
  return warmUps;
}

/** Copying an instance and checking its answer, besides what depends on its length. */
const SOLVE_OVERHEAD_NS = 5000;
const CHARACTER_NS = 100;

/**
 * How many solves fill about a millisecond. The number is fixed beforehand and differs from turn to turn: were the
 * warm-up to end by the clock, a solver's every stall would end it, and so fall just outside the timed solves.
 */
export function cacheWarmUpSolves(instances: SentInstance[], cost: Cost, repeats: number, turn: number): number {
  if (instances.length === 0) return 0;
  const solveNs = mean(instances.map(({ id, input }) => cost(id) + input.length * CHARACTER_NS));
  const share = 0.5 + ((turn * Math.SQRT1_2) % 1);
  return Math.ceil((share * SHORT_NS) / (SOLVE_OVERHEAD_NS + repeats * solveNs));
}
