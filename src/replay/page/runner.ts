// Each run gets a worker of its own, since a search can be interrupted only by ending its thread.
import type { Opinion } from '../../core/opinions.js';
import type { PageSolver } from '../page-data.js';
import type { Task } from '../solve.js';
import { type Progress, type Span, StepProbe } from '../step-probe.js';
import type { WorkerRequest } from '../worker.js';

/** A solver that takes no step for this long is said to have stalled. It is left running, as it may only be slow. */
const STALL_SECONDS = 3;

/** Starts a solver from its first step, and returns the way to stop it. Nothing is reported after that. */
export type StartSolver = (span: Span, report: (progress: Progress) => void) => () => void;

/** The sources of the worker's program and of the problem, and the seed of Math.random. */
export interface Scripts {
  worker: string;
  problem: string;
  seed: number;
}

interface Listener<Reply> {
  reply(event: MessageEvent<Reply>): void;
  fail(message: string): void;
}

/** Returns the way to stop it. */
function startWorker<Reply>(
  { worker: program, problem, seed }: Scripts,
  { name, source, setting, call }: Omit<PageSolver, 'lineage'>,
  job: Pick<WorkerRequest, 'task' | 'span'>,
  { reply, fail }: Listener<Reply>,
): () => void {
  const script = new Blob([`${program};replayWorker.serve(${problem},${source})`], { type: 'text/javascript' });
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  worker.onmessage = reply;
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || 'The browser would not start a worker.');
  };
  worker.postMessage({ solver: name, setting, call, seed, ...job } satisfies WorkerRequest);
  return () => {
    worker.onmessage = null;
    worker.onerror = (event) => event.preventDefault();
    worker.terminate();
    URL.revokeObjectURL(url);
  };
}

/** Of the reports that arrive while the page is busy only the latest is read, so they cannot pile up. */
export function recorder(scripts: Scripts, solver: PageSolver, task: Task): StartSolver {
  return (span, report) => {
    let latest: MessageEvent<Progress>;
    let reading: number | undefined;
    let watching: number | undefined;
    const read = (): void => {
      const progress = latest.data;
      let seconds = 0;
      reading = undefined;
      clearInterval(watching);
      watching = window.setInterval(() => {
        if (++seconds >= STALL_SECONDS) report({ reached: progress.reached, stalledSeconds: seconds });
      }, 1000);
      report(progress);
    };
    const listener: Listener<Progress> = {
      reply(event) {
        latest = event;
        reading ??= window.setTimeout(read);
      },
      fail: (message) => new StepProbe(task.extent, span, report).end({ status: 'error', message }),
    };
    const stop = startWorker(scripts, solver, { task, span }, listener);
    return () => {
      clearTimeout(reading);
      clearInterval(watching);
      stop();
    };
  };
}

/** That of one of the problem's own solvers. It gives up once `signal` is aborted. */
export function opinionInWorker(scripts: Scripts, name: string, task: Task, signal: AbortSignal): Promise<Opinion> {
  return new Promise((resolve) => {
    const settle = (opinion: Opinion): void => {
      stop();
      resolve(opinion);
    };
    const listener: Listener<Opinion> = { reply: ({ data }) => settle(data), fail: () => settle({ shown: 0 }) };
    const stop = startWorker(scripts, { name }, { task }, listener);
    signal.addEventListener('abort', () => settle({ shown: 0, gaveUp: true }));
  });
}
