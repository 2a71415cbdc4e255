// The time phase, run on processes that solve nothing and a clock that only they move.

import { TimePhase } from '../../src/bench/time/time-phase.js';
import { SolveFailure, type TimedInstance } from '../../src/process/protocol.js';
import type { Entry } from '../../src/record/entries.js';
import { applyEntry } from '../../src/record/run.js';
import type { Load } from '../../src/system/load.js';
import { runOf } from '../entries.js';

const IDLE: Load = { ranked: [0, 1], onBest: () => 0 };

export interface FakeTurn {
  solver: string;
  process: number;
  ids: number[];
  cacheWarmUp: TimedInstance[];
  instances: TimedInstance[];
  /** What was in progress as it began: other turns, starts and warm-ups. */
  others: number;
  wasWarm: boolean;
  shares?: boolean;
  /** The solvers whose processes were not stopped as it began. */
  awake: string[];
}

export interface Fakes {
  /** A solve's nanoseconds, or the status that it fails with. `process` counts each solver's own, from 0. */
  solve(solver: string, id: number, process: number): number | 'wrong' | 'timeout';
  rounds?: number;
  precision?: number;
  giveUpAfter?: number;
  /** Whether there is a core to share. */
  pins?: boolean;
  host?: Load;
}

/** Times the set of the record that `before` holds. */
export async function timeFakes(before: Entry[], fakes: Fakes) {
  const { solve, rounds, precision, giveUpAfter = 3, pins = false, host = IDLE } = fakes;
  const run = runOf(before);
  const entries: Entry[] = [];
  const turns: FakeTurn[] = [];
  const processes: { solver: string; isAlive: boolean; isPaused?: boolean; isPinned?: boolean }[] = [];
  let [clockMs, busy] = [0, 0];

  /** Gives anything else that would run meanwhile the chance to. */
  const work = async (ms: number) => {
    busy++;
    await new Promise(setImmediate);
    busy--;
    clockMs += ms;
  };

  const launch = async ({ name: solver }) => {
    const process = processes.filter((other) => other.solver === solver).length;
    const state = { solver, isAlive: true };
    const pid = processes.push(state) - 1;
    let wasWarm = false;
    await work(100);

    const ask = async (task: string, { instances, cacheWarmUp, cacheWarmUpSolves = 0, shares }) => {
      if (!state.isAlive) throw new Error('the process was stopped');
      if (task === 'yardstick') return 1000;
      for (let call = 0; call < cacheWarmUpSolves; call++)
        solve(solver, cacheWarmUp[call % cacheWarmUp.length].id, process);
      const awake = processes.filter(({ isAlive, isPaused }) => isAlive && !isPaused).map(({ solver }) => solver);
      const ids = instances.map(({ id }) => id);
      if (task === 'turn')
        turns.push({ solver, process, ids, cacheWarmUp, instances, others: busy, wasWarm, shares, awake });
      wasWarm ||= task === 'warm';
      await work(1);
      // A warm-up is over before it reaches most of its instances.
      return (task === 'warm' ? ids.slice(0, 1) : ids).map((id) => {
        const outcome = solve(solver, id, process);
        if (typeof outcome === 'number') return outcome;
        throw new SolveFailure({ id, status: outcome, message: 'no good' });
      });
    };
    const stop = () => {
      state.isAlive = false;
    };
    return { pid, ask, stop };
  };

  const append = (entry: Entry) => {
    entries.push(entry);
    applyEntry(run, entry);
  };
  const core = {
    take: async () => true,
    pin: async (pid: number) => Object.assign(processes[pid], { isPinned: pins }).isPinned,
    pause: (pid: number) => Object.assign(processes[pid], { isPaused: true }),
    resume: (pid: number) => Object.assign(processes[pid], { isPaused: false }),
    close() {},
  };
  const [set] = run.sets;
  const context = {
    set,
    recorder: { run, append },
    launch,
    cores: host.ranked.length,
    now: () => clockMs,
    onProgress() {},
    giveUpAfter,
    openCore: () => core,
    sampleLoad: async () => host,
  };
  await new TimePhase(context, { rounds, precision }).run();
  return { set, entries, turns, processes };
}
