// Tries a function on a problem's samples, to find the shape that it takes and what its nodes are.
import type { FunctionCall, Functions } from '../../core/functions/shape.js';
import { DEFAULT_SEED } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import { GOALS } from '../../core/solver.js';
import { linesOf } from '../../process/child/programs/reading.js';
import { SolutionFinder } from '../../process/child/programs/solution-finder.js';
import { type Counted, SolveFailure } from '../../process/protocol.js';
import type { ModuleOrigin } from '../../record/entries.js';
import type { Launcher, Terms } from '../launcher.js';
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
  /** Whether it printed a right solution, and gave none. */
  onlyPrints: boolean;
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
const MOST_PRINTED = 100_000;

export class Trials {
  constructor(
    private readonly origin: ModuleOrigin,
    private readonly launcher: Launcher,
  ) {}

  /** Each way in turn, up to the first in which it solves every small sample. */
  async tryOut(one: Outlined, ways: Way[]): Promise<Tried> {
    const all: Trial[] = [];
    for (const way of ways) {
      const trial = await this.trialOf(way);
      all.push(trial);
      if (trial.solved === smallSamplesOf(way.problem).length) break;
    }
    // One that never stops at its solution takes back all that it wrote, so only its writes show its shape.
    for (const trial of all.filter(({ call }) => !call.zeros)) {
      if (!all.some(({ fits }) => fits)) trial.fits = await this.searchesOnBoard(trial);
    }
    const [best] = all.toSorted((a, b) => b.solved - a.solved || Number(b.fits) - Number(a.fits));
    return { one, all, best };
  }

  private async trialOf({ problem, call }: Way): Promise<Trial> {
    const samples = smallSamplesOf(problem);
    let printed = '';
    const onPrint = (text: string): void => {
      if (printed.length < MOST_PRINTED) printed += text;
    };
    const results = await this.solve({ ...call, nodes: 'calls' }, problem, samples, LIMITS.maxNodes, onPrint);
    const solved = results.filter((result, at) => isSolved(result, samples[at])).length;
    // With made-up arguments, only a right answer shows that it was called rightly.
    const hasTaken = !call.zeros && results.some(({ status, left }) => status === 'wrong' || left);
    const fits = solved > 0 || hasTaken;
    const finder = new SolutionFinder(problem, samples[0].input);
    return {
      problem,
      call: { ...call, goals: results.find(({ goals }) => goals)?.goals },
      solved,
      fits,
      onlyPrints: !fits && results[0].status === 'ok' && (await finder.nextRight(linesOf(printed))) !== undefined,
      outcome: results[0].message ?? results[0].remark ?? '',
    };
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
  private async solve(
    call: FunctionCall,
    problem: Problem,
    samples: Sample[],
    maxNodes: number,
    onPrint: (text: string) => void = () => {},
  ): Promise<Counted[]> {
    const solver = { name: call.name, origin: { ...this.origin, function: { ...call, goals: [...GOALS] } } };
    const limits = { maxNodes, timeoutMs: Math.min(LIMITS.timeoutMs, this.launcher.options.timeoutMs ?? Infinity) };
    const terms: Terms = { problem, goal: 'all', seed: DEFAULT_SEED, limits };
    const process = await this.launcher.start(solver, terms, onPrint);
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
