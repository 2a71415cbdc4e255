import type { Problem } from '../src/core/problem.js';
import { BUNDLED_PROBLEMS } from '../src/problems/index.js';

/** The bundled problems, by name. */
export const problems: Record<string, Problem> = Object.fromEntries(
  BUNDLED_PROBLEMS.map((problem) => [problem.name, problem]),
);

export function solversNamed({ solvers }: Problem, names: string[]) {
  return names.flatMap((name) => solvers.filter((solver) => solver.name === name));
}
