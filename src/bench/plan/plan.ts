// From options to the opening entries of a record. Every mistake that can be found before any work is found here.

import { createHash } from 'node:crypto';
import { ROUNDS_FOR_INTERVAL } from '../../analysis/ratio.js';
import { questionOf } from '../../core/evidence.js';
import { chunks } from '../../core/lists.js';
import { DEFAULT_SEED, type SetOptions } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import type { Launcher } from '../../load/launcher.js';
import { loadProblems } from '../../load/problems.js';
import { loadSolvers } from '../../load/solvers.js';
import type { Option } from '../../options/check.js';
import { RUN_OPTIONS, type RunOptions } from '../../options/table.js';
import { canShareCore } from '../../process/shared-core.js';
import { type Entry, type Header, ITEMS_PER_ENTRY, type Result, type SetPlan } from '../../record/entries.js';
import type { InstanceSet } from '../../sets/open.js';
import { usableMemory } from '../../system/machine.js';
import { termsOf } from '../terms.js';
import { newHeader } from './header.js';
import { type PlannedInstances, planInstances } from './instances.js';
import { type PlannedSet, planSets } from './sets.js';
import { bulkOf, checkSize } from './size.js';
import { checkBaseline, planSolvers, warnOfIdle } from './solvers.js';

export interface Plan {
  header: Header;
  /** They are made as they are walked, which can be done once. */
  entries: Iterable<Entry>;
  /** That of each set. */
  problems: Problem[];
}

const QUICK = { n: [4, 5, 6, 7, 8, 9, 10], maxNodes: 1_000_000, rounds: ROUNDS_FOR_INTERVAL };

export async function planRun(given: RunOptions, launcher: Launcher): Promise<Plan> {
  const { warn } = launcher;
  const options = withDefaults(given);
  const problems = await loadProblems(options.problem, launcher);
  // The sets that are named tell a plain function's problem. Where none is, the solvers tell the sets.
  const named = given.sets?.length ? await planSets(given, options, problems, [], warn) : undefined;
  const meant = named ? [...new Set(named.map(({ problem }) => problem))] : problems;
  const solvers = await loadSolvers(options, meant, launcher);
  const sets = named ?? (await planSets(given, options, problems, solvers, warn));

  const plans: SetPlan[] = [];
  for (const set of sets) {
    const { name, title, noun, file, symmetry } = set.problem;
    const { goal, limits } = termsOf(set.problem, options);
    plans.push({
      type: 'set',
      name: set.name,
      ref: set.ref,
      problem: {
        name,
        title,
        noun,
        sizeLabel: set.sizeLabel,
        direction: questionOf(goal, set.problem).direction,
        file,
      },
      goal,
      limits,
      bySize: set.bySize,
      shuffled: symmetry && options.symmetries !== undefined,
      note: options.symmetries ? undefined : set.symmetryNote,
      solvers: await planSolvers(set, solvers, options, launcher),
    });
  }
  checkBaseline(plans, solvers, options);
  const sizes = sets.map((set, index) => bulkOf(set, plans[index].solvers.length, options));
  checkSize(sizes, options, usableMemory());
  const instances = sets.map((set) => planInstances(set, options, warn));
  warnOfIdle(sets, solvers, options, warn);

  const [recorded, { countOnly, shard }] = [recordedOf(options), options];
  const header = newHeader(recorded, shard && { ...shard, plan: digestOf(recorded, shard.of, plans, sets) });
  if (!countOnly) header.machine.timing = !options.plainTiming && canShareCore() ? 'one-core' : 'plain';
  return {
    header,
    entries: entriesOf(plans, sets, instances),
    problems: sets.map(({ problem }) => problem),
  };
}

function recordedOf(options: RunOptions): Header['options'] {
  const names = Object.entries<Option>(RUN_OPTIONS).flatMap(([name, { isRecorded }]) => (isRecorded ? name : []));
  // JSON has no Infinity.
  const given = Object.entries(options)
    .filter(([name, value]) => names.includes(name) && value !== undefined)
    .map(([name, value]) => [name, value === Infinity ? 'never' : value])
    .sort();
  return { seed: DEFAULT_SEED, countOnly: false, ...Object.fromEntries(given) };
}

function withDefaults(given: RunOptions): RunOptions & SetOptions {
  const quick = given.quick ? QUICK : undefined;
  // Shards cannot agree on a number of rounds as they go.
  const rounds = given.rounds ?? quick?.rounds ?? (given.shard && ROUNDS_FOR_INTERVAL);
  return {
    ...given,
    defaultSizes: quick?.n,
    maxNodes: given.maxNodes ?? quick?.maxNodes,
    rounds: given.countOnly ? undefined : rounds,
  };
}

/** Each set, its warnings, its instances, and the results that are known without running anything. */
function* entriesOf(plans: SetPlan[], sets: PlannedSet[], planned: PlannedInstances[]): Generator<Entry> {
  for (const [set, plan] of plans.entries()) {
    const { instances, clashes } = planned[set];
    yield plan;
    for (const text of sets[set].warnings) yield { type: 'warning', set, text };
    for (const ids of chunks(instances.ids, ITEMS_PER_ENTRY)) {
      yield { type: 'instances', set, items: ids.map((id) => instances.get(id)) };
    }
    for (const [solver, { origin }] of plan.solvers.entries()) {
      const loadError = origin.kind === 'module' ? origin.loadError : undefined;
      const resultOf = (id: number): Result =>
        clashes.has(id)
          ? { id, status: 'invalid', message: clashes.get(id) }
          : { id, status: 'error', message: loadError };
      for (const ids of chunks(loadError ? instances.ids : [...clashes.keys()], ITEMS_PER_ENTRY)) {
        yield { type: 'results', set, solver, items: ids.map(resultOf) };
      }
    }
  }
}

/** Of what the shards of one run must share. Paths are left out, since they may differ from machine to machine. */
function digestOf(options: Header['options'], shards: number, plans: SetPlan[], sets: InstanceSet[]): string {
  const hash = createHash('sha256').update(JSON.stringify([options, shards]));
  for (const { problem, goal, limits, solvers } of plans) {
    hash.update(JSON.stringify([problem.name, goal, limits, solvers.map(({ name, code }) => [name, code])]));
    hash.update(problem.file?.code ?? '');
  }
  for (const { instances } of sets) {
    for (const { name, input, known } of instances) {
      const answer = known && { atLeast: known.atLeast, atMost: known.atMost, best: known.best };
      hash.update(JSON.stringify({ name, input, known: answer }));
    }
  }
  return hash.digest('hex').slice(0, 16);
}
