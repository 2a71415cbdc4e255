import type { Warn } from '../../core/errors.js';
import { DEFAULT_SEED } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import { hashOf, Random } from '../../core/random.js';
import type { RunOptions } from '../../options/table.js';
import { Instances } from '../../record/instances.js';
import type { InstanceSet } from '../../sets/open.js';

export interface PlannedInstances {
  instances: Instances;
  /** By instance id, what is wrong with the givens. */
  clashes: Map<number, string>;
}

const MOST_CLASH_WARNINGS = 5;

/** A set's instances as this run meets them: each replaced by its symmetries, and only this shard's. */
export function planInstances(set: InstanceSet, options: RunOptions, warn: Warn): PlannedInstances {
  const { problem } = set;
  const { seed = DEFAULT_SEED, shard } = options;
  const symmetries = problem.symmetry && options.symmetries;
  const planned: PlannedInstances = { instances: new Instances(), clashes: new Map() };
  let clashing = 0;
  let id = 0;

  for (const { name, input, known, n } of set.instances) {
    const original = problem.parse(input);
    const [size, givens, clash] = [
      n ?? problem.sizing.of(original),
      givensOf(original, problem),
      problem.variables?.clash?.(original),
    ];
    if (clash && ++clashing <= MOST_CLASH_WARNINGS) warn(`${set.name}: ${problem.noun} ${name} is invalid: ${clash}`);
    // Seeded by the instance itself, so that it has the same symmetries in any set, sample or shard.
    const random = symmetries ? new Random(seed, hashOf(input)) : undefined;

    for (let copy = 1; copy <= (symmetries ?? 1); copy++, id++) {
      const symmetric = random && !clash ? problem.symmetry?.(original, random) : undefined;
      if (shard && id % shard.of !== shard.index - 1) continue;
      planned.instances.add({
        id,
        name,
        input: symmetric ?? input,
        size,
        givens,
        symmetry: random && copy,
        known,
      });
      if (clash) planned.clashes.set(id, clash);
    }
  }
  if (clashing > MOST_CLASH_WARNINGS) warn(`${set.name}: ${clashing - MOST_CLASH_WARNINGS} more are invalid`);
  return planned;
}

/** Their number, for a problem that has any. */
function givensOf(instance: unknown, { variables }: Problem): number | undefined {
  const givens = variables?.of(instance).givens;
  if (!givens) return undefined;
  let count = 0;
  for (let variable = 0; variable < givens.length; variable++) if (givens[variable]) count++;
  return count;
}
