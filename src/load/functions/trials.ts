// Tries a function on a problem's samples, to find the shape that it takes and what its nodes are.
import type { FunctionCall, Functions } from '../../core/functions/shape.js';
import { DEFAULT_SEED } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import { GOALS } from '../../core/solver.js';
import { type Counted, SolveFailure } from '../../process/protocol.js';
import type { ModuleOrigin } from '../../record/entries.js';
import type { Launcher } from '../launcher.js';
import type { Outlined } from './outline.js';

/** A way to call a function. */
export interface Way {
  problem: Problem;
  call: FunctionCall;
}

export interface Trial extends Way {
  /** How many samples it solved. */
  solved: number;
  /** Whether it took the shape at all: it gave a solution, right or wrong, or changed the board. */
  fits: boolean;
  /** How the first sample ended, in words. */
  outcome: string;
}

/** A function with all its trials, and the best of those. */
export interface Tried {
  one: Outlined;
  all: Trial[];
  best: Trial;
}

type Sample = Functions['samples'][number];

const LIMITS = { maxNodes: 100_000, timeoutMs: 2000 };

export class Trials {
  constructor(
    private readonly origin: ModuleOrigin,
    private readonly launcher: Launcher,
  ) {}

  /** Each way in turn, up to the first in which it solves every small sample. */
  async tryOut(one: Outlined, ways: Way[]): Promise<Tried> {
    const trials: Trial[] = [];
    for (const { problem, call } of ways) {
      const samples = smallSamplesOf(problem);
      const results = await this.solve({ ...call, nodes: 'calls' }, problem, samples, LIMITS.maxNodes);
      const solved = results.filter((result, at) => isSolved(result, samples[at])).length;
      // With made-up arguments, only a right answer shows that it was called rightly.
      const hasTaken = !call.zeros && results.some(({ status, left }) => status === 'wrong' || left);
      const [{ message, remark }, goals] = [results[0], results.find(({ goals }) => goals)?.goals];
      trials.push({
        problem,
        call: { ...call, goals },
        solved,
        fits: solved > 0 || hasTaken,
        outcome: message ?? remark ?? '',
      });
      if (solved === samples.length) break;
    }
    const [best] = trials.toSorted((a, b) => b.solved - a.solved || Number(b.fits) - Number(a.fits));
    return { one, all: trials, best };
  }

  /**
   * A search on a copy writes each cell of the board once at most. One on the board writes more than that on the hard
   * sample, unless a bug makes it give up.
   */
  async searchesOnBoard({ problem, call }: Trial): Promise<boolean> {
    const { shapes, samples } = problem.functions as Functions;
    const [shape, hard] = [shapes[call.shape], samples[samples.length - 1]];
    if (!shape.valueIn) return false;
    const cells = [shape.give(problem.parse(hard.input))].flat(2).length;
    const [{ status, solutions, stepped }] = await this.solve({ ...call, nodes: 'writes' }, problem, [hard], cells);
    return status === 'node-limit' || (solutions === 0 && stepped === true);
  }

  /** Stops at a failure that ends the process. Throws if the file does not load. */
  private async solve(call: FunctionCall, problem: Problem, samples: Sample[], maxNodes: number): Promise<Counted[]> {
    const solver = { name: call.name, origin: { ...this.origin, function: { ...call, goals: [...GOALS] } } };
    const process = await this.launcher.launchQuietly(solver, {
      problem,
      goal: 'all',
      seed: DEFAULT_SEED,
      limits: { ...LIMITS, maxNodes },
    });
    const results: Counted[] = [];
    try {
      for (const [id, { input }] of samples.entries()) {
        results.push(await process.ask('solve', { instance: { id, input }, show: 'nothing' }));
      }
    } catch (error) {
      if (!(error instanceof SolveFailure) || error.failure.isOfLoading) throw error;
      results.push({ ...error.failure, id: results.length });
    } finally {
      process.stop();
    }
    return results;
  }
}

function smallSamplesOf({ functions }: Problem): Sample[] {
  const { shapes, samples } = functions as Functions;
  const hasHardOne = samples.length > 1 && Object.values(shapes).some(({ valueIn }) => valueIn);
  return hasHardOne ? samples.slice(0, -1) : samples;
}

function isSolved({ status, solutions, witnessed }: Counted, { count }: Sample): boolean {
  return status === 'ok' && (witnessed === true || solutions === count);
}
