// A solver process: it loads one solver, then counts or times it, never both, since V8 would remember the probe.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { fitted } from '../../core/constraints.js';
import { mostToldApart } from '../../core/distinct-solutions.js';
import { ProblemFault } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import { SeededMath } from '../../core/random.js';
import type { AnySolver } from '../../core/solver.js';
import { describeSolvers, importProblem, solverAt } from '../import-file.js';
import { LOAD_TIMEOUT_MS, type ModuleSource, type Request, type Setup, type Tasks } from '../protocol.js';
import { Activity } from './activity.js';
import { die, failureOf, reply } from './channel.js';
import type { Driver } from './driver.js';
import { startFunction } from './functions/start.js';
import { ModuleDriver } from './module-driver.js';
import { ParallelWatch } from './parallel-watch.js';
import { profile, profileUninlined } from './profiler.js';
import { startProgram } from './programs/start.js';
import { TaskRunner } from './tasks.js';
import { Workers } from './workers.js';
import { timeYardstick } from './yardstick.js';

const [watchdogFile, ...numbers] = process.argv.splice(2);
const [harness, capBytes] = numbers.map(Number);
const activity = new Activity();
activity.rest();
const watchdog = new Worker(watchdogFile, { workerData: { memory: activity.memory, harness, capBytes } });
const watched = once(watchdog, 'online');
let runner: TaskRunner;
let workers: Workers;

async function setUp(setup: Setup): Promise<TaskRunner> {
  const { solver, problemFile, goal, seed, maxNodes = Infinity, timeoutMs = Infinity } = setup;
  const runsHere = solver.kind === 'module' || (solver.kind === 'function' && !solver.python);
  const watch = runsHere ? await ParallelWatch.start() : undefined;
  const math = new SeededMath(seed);
  await compileAtOnce();
  workers = new Workers();
  const imported = await importProblem(problemFile);
  const problem = solver.kind !== 'program' && solver.cwd ? moveTo(solver.cwd, imported) : imported;
  const bounds = {
    goal,
    maxNodes,
    capBytes,
    mostToldApart: mostToldApart(setup.isDisputed),
  };
  let driver: Driver;
  if (solver.kind === 'program') driver = startProgram(solver, setup, problem, activity);
  else if (solver.kind === 'function') driver = startFunction(solver, { problem, math, seed, bounds }, activity);
  else driver = new ModuleDriver(fitted(await readySolver(solver, timeoutMs), problem), problem, math, bounds);
  return new TaskRunner(driver, problem, activity, timeoutMs, reply, watch);
}

/**
 * Skips V8's slow first tiers, of WebAssembly and of regular expressions, since a call that began in one stays in it however
 * long it takes. A change of flags voids Node's cache of its own code. So they are set late, once an `import` has had Node
 * start its module loader, and the watchdog has started.
 */
async function compileAtOnce(): Promise<void> {
  const [{ setFlagsFromString }] = await Promise.all([import('node:v8'), watched]);
  // Unlike --no-regexp-tier-up, this changes nothing for a pattern that has already run.
  setFlagsFromString('--regexp-tier-up-ticks=0');
  setFlagsFromString('--no-liftoff');
  // Only on the command line does that flag imply this one. Older engines lack it, and Node 26 crashes without it.
  if (Number.parseInt(process.versions.v8, 10) >= 13) setFlagsFromString('--no-wasm-deopt');
}

/** An old version works in the copy of its repository. The problem stays today's, and so do the files that it reads. */
function moveTo(copy: string, problem: Problem): Problem {
  const home = process.cwd();
  const atHome = <T>(call: () => T): T => {
    process.chdir(home);
    try {
      return call();
    } finally {
      process.chdir(copy);
    }
  };
  process.chdir(copy);
  Object.assign(process.env, { PWD: copy, INIT_CWD: copy });
  return {
    ...problem,
    parse: (line) => atHome(() => problem.parse(line)),
    verify: (instance, solution) => atHome(() => problem.verify(instance, solution)),
    objective: (instance, solution) => atHome(() => problem.objective(instance, solution)),
  };
}

async function readySolver(source: ModuleSource, timeoutMs: number): Promise<AnySolver> {
  const solver = await solverAt(source);
  activity.begin(Math.max(LOAD_TIMEOUT_MS, timeoutMs));
  await solver.setup?.();
  return solver;
}

/** If the solver has started threads, it is warmed up again once they can take part. */
async function warmUp(request: Tasks['warm']['request']): Promise<number[]> {
  const warm = (): Promise<number[]> => runner.warm(request.instances, request.ms, request);
  const times = await warm();
  activity.rest();
  return (await workers.settle()) ? warm() : times;
}

async function perform(request: Request): Promise<unknown> {
  activity.begin(LOAD_TIMEOUT_MS);
  switch (request.task) {
    case 'try-solver':
      return describeSolvers(request.file, request.params);
    case 'try-problem':
      await importProblem(request.file);
      return null;
    case 'set-up':
      runner = await setUp(request);
      return null;
    case 'count':
      await runner.count(request.instances);
      return null;
    case 'warm':
      return warmUp(request);
    case 'profile':
      return profile((ms) => runner.warm(request.instances, ms, request), request.ms);
    case 'profile-uninlined':
      return profileUninlined((ms) => runner.warm(request.instances, ms, request), request.ms);
    case 'sample-stacks':
      return runner.sampleStacks(request.instances, request.ms);
    case 'turn':
      return runner.turn(request);
    case 'yardstick':
      return timeYardstick();
    case 'solve':
      return runner.solve(request.instance, request.show);
  }
}

function fail(error: unknown): void {
  if (error instanceof ProblemFault) reply({ type: 'refused', message: error.message });
  else reply({ type: 'failed', failure: { id: activity.read().id, ...failureOf(error) } });
}

process.setSourceMapsEnabled(true);
process.on('uncaughtException', fail);
process.on('exit', (code) => {
  reply({
    type: 'failed',
    failure: { status: 'error', message: `called process.exit(${code})`, id: activity.read().id },
  });
});
// On Windows, this is the only sign that the harness is gone.
process.on('disconnect', die);
process.on('message', (request: Request) => {
  perform(request).then((value) => {
    // Before the reply, since the harness may stop this process as soon as it has that.
    activity.rest();
    reply({ type: 'done', value });
  }, fail);
});
