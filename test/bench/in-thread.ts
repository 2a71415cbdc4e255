import { mostToldApart } from '../../src/core/distinct-solutions.js';
import { SeededMath } from '../../src/core/random.js';
import { Activity } from '../../src/process/child/activity.js';
import { failureOf } from '../../src/process/child/channel.js';
import { ModuleDriver } from '../../src/process/child/module-driver.js';
import { TaskRunner } from '../../src/process/child/tasks.js';
import { SolveFailure } from '../../src/process/protocol.js';
import type { ReplyListeners } from '../../src/process/solver-process.js';

/** A `launch` whose solver processes are the real drivers, but in this thread. Nothing stops a solver that hangs. */
export function launchInThread(problem, solverOf) {
  return async (ref, { goal, seed, limits: { maxNodes = Infinity }, isDisputed }) => {
    const unseeded = Math.random;
    const math = new SeededMath(seed);
    Math.random = unseeded;
    const bounds = {
      goal,
      maxNodes,
      capBytes: Infinity,
      mostToldApart: mostToldApart(isDisputed),
    };
    let listeners: ReplyListeners = {};
    const send = (reply) => {
      if (reply.type === 'counted') listeners.counted(reply.counted);
      if (reply.type === 'output') listeners.output(reply.text);
    };
    const runner = new TaskRunner(
      new ModuleDriver(solverOf(ref), problem, math, bounds),
      problem,
      new Activity(),
      Infinity,
      send,
    );
    const tasks = {
      count: ({ instances }) => runner.count(instances),
      solve: ({ instance, show }) => runner.solve(instance, show),
      turn: (request) => runner.turn(request),
    };
    return {
      stop() {},
      ask(task, request, given) {
        listeners = given;
        return tasks[task](request).catch((error) => Promise.reject(new SolveFailure(failureOf(error))));
      },
    };
  };
}
