import { DEFAULT_SEED } from '../core/option.js';
import { goalOf, type Problem } from '../core/problem.js';
import type { Terms } from '../load/launcher.js';
import type { RunOptions } from '../options/table.js';

/** The options, with the problem's defaults for those that are not given. */
export function termsOf(problem: Problem, options: RunOptions): Terms {
  const { name, file, defaultLimits } = problem;
  const finite = (limit: number): number | undefined => (limit === Infinity ? undefined : limit);
  return {
    problem: { name, file },
    goal: goalOf(problem, options.goal),
    seed: options.seed ?? DEFAULT_SEED,
    limits: {
      maxNodes: finite(options.maxNodes ?? defaultLimits.maxNodes),
      timeoutMs: finite(options.timeoutMs ?? defaultLimits.timeoutMs),
      maxMemoryBytes: options.maxMemoryBytes,
    },
  };
}
