// Shares a count among threads. Each takes the next part from a counter in shared memory, and writes that part's
// totals beside it. No thread ever waits: when the parts run out, the caller counts for itself any whose totals have
// not arrived. So a worker that is slow to start, or dies, costs only time.
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../../core/errors.js';
import { usableCores } from '../../../system/cores.js';
import { loadKernel, type Totals } from './kernel.js';

/** One count. Its arrays are shared, and never reused, so a late worker cannot spoil a later count. */
export interface Job {
  n: number;
  /** The next part that no thread has taken. */
  next: Int32Array;
  /** For each part, 1 once a worker has written its tally. */
  done: Int32Array;
  /** For each part, its solutions and its nodes. */
  tallies: Float64Array;
}

/** Text, because a bundle has no second file to load. `import()` works whether Node takes it for a script or a module. */
const WORKER_SOURCE = `
import('node:worker_threads').then(({ parentPort, workerData: kernel }) => {
  const { memory, TALLY, countParts } = new WebAssembly.Instance(kernel).exports;
  const tally = new Float64Array(memory.buffer, TALLY.value, 2);
  parentPort.on('message', ({ n, next, done, tallies }) => {
    for (let part; (part = Atomics.add(next, 0, 1)) < done.length; ) {
      tally.fill(0);
      countParts(n, part, part + 1);
      tallies.set(tally, 2 * part);
      Atomics.store(done, part, 1);
    }
  });
});`;

/** Starts a worker that takes jobs as messages, and does not keep the process alive. */
export function startWorker(): Worker {
  const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], workerData: loadKernel().module });
  worker.on('error', (error) => process.emitWarning(`fast-threads lost a thread: ${messageOf(error)}`));
  worker.unref();
  return worker;
}

export function createJob(n: number): Job {
  const parts = loadKernel().partCount(n);
  return {
    n,
    next: new Int32Array(new SharedArrayBuffer(4)),
    done: new Int32Array(new SharedArrayBuffer(4 * parts)),
    tallies: new Float64Array(new SharedArrayBuffer(16 * parts)),
  };
}

/** Works on a job until it is complete, whatever the workers do. Each part is in the totals exactly once. */
export function finishJob({ n, next, done, tallies }: Job): Totals {
  const { tally, countParts } = loadKernel();
  const mine = new Uint8Array(done.length);
  tally.fill(0);
  for (let part = Atomics.add(next, 0, 1); part < done.length; part = Atomics.add(next, 0, 1)) {
    countParts(n, part, part + 1);
    mine[part] = 1;
  }
  for (let part = 0; part < done.length; part++) {
    if (mine[part]) continue;
    if (Atomics.load(done, part)) {
      tally[0] += tallies[2 * part];
      tally[1] += tallies[2 * part + 1];
    } else {
      countParts(n, part, part + 1);
    }
  }
  return { count: tally[0], nodes: tally[1] };
}

let workers: Worker[] | undefined;

/** A worker for each other core. They start at the first call, and serve every later count. */
export function startWorkers(): Worker[] {
  workers ??= Array.from({ length: usableCores() - 1 }, startWorker);
  return workers;
}

/** Counts all solutions on every core. */
export function countTogether(n: number): Totals {
  const job = createJob(n);
  for (const worker of startWorkers()) worker.postMessage(job);
  return finishJob(job);
}
