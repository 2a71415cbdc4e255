// Runs a solver under V8's sampling profiler, compiled and warmed up as it is when timed.
import { readFileSync, realpathSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { pathToFileURL } from 'node:url';
import { sum } from 'simple-statistics';
import { SolveRunner } from '../bench/count/solve-runner.js';
import { isFault, type Status } from '../core/answers.js';
import type { SetInstance } from '../core/instance-set.js';
import type { Problem } from '../core/problem.js';
import type { Launcher, SolverRef, Terms } from '../load/launcher.js';
import { type Counted, SolveFailure } from '../process/protocol.js';
import { runsApart } from '../record/entries.js';
import type { InstanceSet } from '../sets/open.js';
import { withInlinedCalls } from './inlined.js';
import { type Stack, stackOf, stacksOf } from './stacks.js';

/** A large set is counted for this long, and the profile covers the instances that were reached. */
const COUNT_MS = 5000;
const LEAST_PROFILE_MS = 2000;

const REMEDIES: Partial<Record<Status, string>> = {
  'node-limit': '. Only whole solves are profiled, so take an easier set, or raise --max-nodes.',
  timeout: '. Only whole solves are profiled, so take an easier set, or raise --timeout.',
};

export interface Sampled {
  /** How many instances the solver went through. */
  instances: number;
  stacks: Stack[];
}

/** Rejects with a SolveFailure if the solver is at fault, or solves nothing. */
export async function sampleSolver(
  solver: SolverRef,
  set: InstanceSet,
  terms: Terms,
  launcher: Launcher,
): Promise<Sampled> {
  const solved = await solvedOf(solver, set, terms, launcher);
  const instances = solved.map(({ id, input, solutions = 0 }) => ({ id, input, solutions, repeats: 1 }));
  const awaits = solved.some(({ awaited }) => awaited);
  const ms = Math.max(LEAST_PROFILE_MS, sum(solved.map(({ roughNs = 0 }) => roughNs)) / 1e6);

  const warm = await launcher.launch(solver, terms);
  if (runsApart(solver)) {
    const stacks = await warm.ask('sample-stacks', { instances, ms }).finally(() => warm.stop());
    return { instances: instances.length, stacks: stacks.map(stackOf) };
  }
  const { time, allocations } = await warm.ask('profile', { instances, awaits, ms });
  warm.stop();
  const fresh = await launcher.launch(solver, terms);
  const uninlined = await fresh.ask('profile-uninlined', { instances, awaits, ms: ms / 4 });
  fresh.stop();
  const profile = { time: withInlinedCalls(time, uninlined), allocations };

  const { file } = await launcher.compileSolver(solver, terms.problem.name);
  const map = new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8')));
  return {
    instances: instances.length,
    stacks: stacksOf(profile, { url: pathToFileURL(realpathSync(file)).href, map }),
  };
}

async function solvedOf(
  solver: SolverRef,
  { problem, instances }: InstanceSet,
  terms: Terms,
  { launch }: Launcher,
): Promise<(Counted & SetInstance)[]> {
  const runner = new SolveRunner(problem, terms, launch);
  const results: (Counted & SetInstance)[] = [];
  const start = performance.now();
  try {
    for (const instance of instances) {
      const attempt = { solver, counted: await runner.solve(solver, instance) };
      const result = { ...instance, ...(await runner.rule(instance, [attempt])).results[0] };
      if (isFault(result.status)) throw failureOn(result, problem);
      results.push(result);
      if (performance.now() - start > COUNT_MS) break;
    }
  } finally {
    runner.close();
  }
  const solved = results.filter(({ status }) => status === 'ok');
  if (solved.length === 0) throw failureOn(results[0], problem, REMEDIES[results[0].status]);
  return solved;
}

function failureOn({ status, name, message }: Counted & SetInstance, { noun }: Problem, remedy = ''): SolveFailure {
  return new SolveFailure({ status, message: `${status} on ${noun} ${name}: ${message}${remedy}` });
}
