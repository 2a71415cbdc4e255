// Whether a run is small enough: for the limits of any run, and for the memory of this machine.

import { ROUNDS_FOR_INTERVAL } from '../../analysis/ratio.js';
import { UsageError } from '../../core/errors.js';
import { charactersIn, MAX_CHARACTERS, MAX_INSTANCES } from '../../core/instance-set.js';
import type { RunOptions } from '../../options/table.js';
import type { InstanceSet } from '../../sets/open.js';
import { formatBytes, plural } from '../../text/words.js';

/** A set, with each instance replaced by its symmetries. */
export interface Bulk {
  instances: number;
  characters: number;
  solvers: number;
}

/** What the harness takes at its peak. `npm run check:scale` holds these figures to what it measures. */
const BYTES = { base: 180e6, instance: 150, character: 2, row: 70, time: 8 };

export function bulkOf({ problem, instances }: InstanceSet, solvers: number, { symmetries = 1 }: RunOptions): Bulk {
  const copies = problem.symmetry ? symmetries : 1;
  return { instances: instances.length * copies, characters: charactersIn(instances) * copies, solvers };
}

/** In bytes. The solvers' own processes are not counted. */
export function memoryFor(sets: Bulk[], { countOnly, rounds = ROUNDS_FOR_INTERVAL, shard }: RunOptions): number {
  const rowBytes = BYTES.row + (countOnly ? 0 : rounds * BYTES.time);
  const held = totalOf(
    sets,
    ({ instances, characters, solvers }) =>
      instances * (BYTES.instance + solvers * rowBytes) + characters * BYTES.character,
  );
  return BYTES.base + held / (shard?.of ?? 1);
}

export function checkSize(sets: Bulk[], options: RunOptions, usableBytes: number): void {
  const total = totalOf(sets, ({ instances }) => instances);
  if (total > MAX_INSTANCES) {
    throw new UsageError(
      `${plural(total, 'instance')}, and a run takes ${plural(MAX_INSTANCES, 'instance')} at most. Use --sample or --head${options.symmetries ? ', or fewer --symmetries' : ''}`,
    );
  }
  if (totalOf(sets, ({ characters }) => characters) > MAX_CHARACTERS) {
    throw new UsageError(
      `a run takes ${MAX_CHARACTERS / 1e6} MB of instances at most. Use fewer sets or fewer --symmetries`,
    );
  }
  checkMemory(sets, options, usableBytes);
}

function checkMemory(sets: Bulk[], options: RunOptions, usableBytes: number): void {
  const needed = memoryFor(sets, options);
  // What the harness takes by itself is no reason to refuse, since a smaller run would be no remedy.
  const room = Math.max(usableBytes - BYTES.base, BYTES.base / 2);
  if (needed - BYTES.base <= room) return;

  const whole = memoryFor(sets, { ...options, shard: undefined });
  const shards = Math.ceil((whole - BYTES.base) / room);
  const rows = totalOf(sets, ({ instances, solvers }) => instances * solvers);
  const rounds = options.rounds ? ` in ${plural(options.rounds, 'round')}` : '';
  throw new UsageError(
    `${options.shard ? 'this shard' : 'this run'} needs about ${formatBytes(needed)} of memory, and there are ${formatBytes(usableBytes)}. ` +
      `The run has ${plural(rows, 'row')} (instances times solvers)${rounds}. ` +
      `Take fewer instances with --sample, or split it with --shard 1/${shards} to ${shards}/${shards}. ` +
      `Each shard has its own report, and merging them takes a machine with ${formatBytes(whole)}`,
  );
}

function totalOf(sets: Bulk[], amountOf: (set: Bulk) => number): number {
  return sets.reduce((total, set) => total + amountOf(set), 0);
}
