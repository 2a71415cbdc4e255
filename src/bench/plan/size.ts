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
/** What a solver's process takes for itself, and the part of its base that the harness holds while there are any. */
const RUNNING_BYTES = { process: 22e6, base: 90e6 };
/** Any run may try that needs no more, since a smaller one would be no remedy. */
const SMALL_RUN_BYTES = 270e6;

export function bulkOf({ problem, instances }: InstanceSet, solvers: number, { symmetries = 1 }: RunOptions): Bulk {
  const copies = problem.symmetry ? symmetries : 1;
  return { instances: instances.length * copies, characters: charactersIn(instances) * copies, solvers };
}

/** In bytes, for the harness alone. */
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

export function processesThatFit(usableBytes: number): number {
  return Math.floor((Math.max(usableBytes, SMALL_RUN_BYTES) - RUNNING_BYTES.base) / RUNNING_BYTES.process);
}

function checkMemory(sets: Bulk[], options: RunOptions, usableBytes: number): void {
  // Timing holds a process for each solver of a set, in every shard.
  const processes = options.countOnly ? 1 : Math.max(...sets.map(({ solvers }) => solvers));
  const fixed = Math.max(BYTES.base, RUNNING_BYTES.base + processes * RUNNING_BYTES.process);
  const needed = memoryFor(sets, options) - BYTES.base + fixed;
  const room = Math.max(usableBytes, SMALL_RUN_BYTES) - fixed;
  if (needed - fixed <= room) return;

  const lack = `${options.shard ? 'this shard' : 'this run'} needs about ${formatBytes(needed)} of memory, and there are ${formatBytes(usableBytes)}. `;
  if (room <= 0) {
    throw new UsageError(
      `${lack}Timing holds a process of about ${formatBytes(RUNNING_BYTES.process)} for each of ${plural(processes, 'solver')}. ` +
        `Take ${plural(processesThatFit(usableBytes), 'solver')} at most, or use --count-only`,
    );
  }
  const whole = memoryFor(sets, { ...options, shard: undefined });
  const shards = Math.ceil((whole - BYTES.base) / room);
  const rows = totalOf(sets, ({ instances, solvers }) => instances * solvers);
  const rounds = options.rounds ? ` in ${plural(options.rounds, 'round')}` : '';
  throw new UsageError(
    `${lack}The run has ${plural(rows, 'row')} (instances times solvers)${rounds}. ` +
      `Take fewer instances with --sample, or split it with --shard 1/${shards} to ${shards}/${shards}. ` +
      `Each shard has its own report, and merging them takes a machine with ${formatBytes(whole)}`,
  );
}

function totalOf(sets: Bulk[], amountOf: (set: Bulk) => number): number {
  return sets.reduce((total, set) => total + amountOf(set), 0);
}
