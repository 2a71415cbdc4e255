import { median } from 'simple-statistics';
import { SolveFailure } from '../process/protocol.js';
import { includesStartUp } from '../record/results.js';
import type { SetContext } from './set-context.js';

const MOST_STARTS = 7;
const BUDGET_NS = 1e9;

/** For each program whose times include starting it: how long it takes when there is next to nothing to solve. */
export async function recordStartUpCosts(context: SetContext): Promise<void> {
  const { set, problem, recorder } = context;
  for (const [solver, results] of set.results.entries()) {
    const [quickest] = results
      .all(includesStartUp)
      .sortedBy(({ roughNs = 0 }) => roughNs)
      .first(1);
    if (!quickest || set.startUpNs.has(solver)) continue;
    // A program may refuse an instance as small as the problem's easiest.
    for (const instance of [problem.cases?.[0], set.instances.get(quickest.id)]) {
      const ns = instance && (await timeAlone(context, solver, instance.input));
      if (ns === undefined) continue;
      recorder.append({ type: 'start-up', set: set.index, solver, ns });
      break;
    }
  }
}

async function timeAlone(
  { set, terms, launch }: SetContext,
  solver: number,
  input: string,
): Promise<number | undefined> {
  try {
    const process = await launch(set.plan.solvers[solver], terms);
    try {
      const { solutions, roughNs = 0 } = await process.ask('solve', { instance: { id: 0, input }, show: 'nothing' });
      if (!solutions) return undefined;
      const request = { cacheWarmUp: [], instances: [{ id: 0, input, solutions, repeats: 1 }] };
      const times: number[] = [];
      do times.push(...(await process.ask('turn', request)));
      while (times.length < Math.min(MOST_STARTS, BUDGET_NS / roughNs));
      return median(times);
    } finally {
      process.stop();
    }
  } catch (error) {
    if (!(error instanceof SolveFailure)) throw error;
    return undefined;
  }
}
