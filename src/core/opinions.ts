// Which of a problem's solvers are asked about an instance, in a run and in the replay page alike.

import { takesConstraints } from './constraints.js';
import { ProblemFault } from './errors.js';
import type { Evidence, Identity, Testimony } from './evidence.js';
import { Judge } from './judge.js';
import type { Problem } from './problem.js';
import { type Goal, hasMethodFor } from './solver.js';

/** Who gives a second opinion, and with what weight. */
export type Checker = Identity & Pick<Testimony, 'rank'>;

/** `gaveUp` says that it reached a limit of nodes or time, as the next best would too. */
export type Opinion = Pick<Testimony, 'count' | 'shown' | 'told' | 'objective'> & { gaveUp?: boolean };

export function ownLineage(solver: string): string {
  return `own ${solver}`;
}

/**
 * In order of preference. Unless the problem picks its checkers, those are some constraint solvers, the latest first, or else its
 * first solver. Its other solvers then follow without a rank, and so weigh no more than any solver.
 */
export function checkersOn({ picks, solvers }: Problem, instance: unknown, goal: Goal): Checker[] {
  const able = solvers.filter((solver) => hasMethodFor(solver, goal));
  const own = able.filter((solver) => !takesConstraints(solver)).map(({ name }) => name);
  const general = able
    .filter((solver) => takesConstraints(solver) && solver.isChecker)
    .map(({ name }) => name)
    .reverse();
  const ranked = picks.checkers?.(instance, goal) ?? (general.length > 0 ? general : own.slice(0, 1));
  const stray = ranked.find((name) => !solvers.some((solver) => solver.name === name));
  if (stray) throw new ProblemFault(`the problem's picks.checkers names "${stray}", which is not among its solvers`);
  return [...new Set([...ranked, ...(picks.checkers ? [] : own)])].map((solver, rank) => ({
    solver,
    lineage: ownLineage(solver),
    rank: ranked.includes(solver) ? rank : undefined,
  }));
}

/**
 * Asks one checker after another until the judge can rule on a solver of this lineage. Resolves to what they said. Under
 * `best`, a lone reference may be a mere heuristic, so all the problem's solvers get their chance to show a better solution.
 */
export async function gatherOpinions(
  evidence: Evidence,
  lineage: string | undefined,
  checkers: () => Checker[],
  ask: (checker: Checker) => Promise<Opinion>,
): Promise<Testimony[]> {
  const { maxSolutions, direction, known } = evidence;
  const testimonies = [...evidence.testimonies];
  const isNeeded = (): boolean => new Judge({ maxSolutions, direction, known, testimonies }).needsOpinion(lineage);
  const due = isNeeded() ? checkers() : [];
  const asksAll = direction !== undefined && due.filter(({ rank }) => rank !== undefined).length === 1;
  for (const checker of due) {
    if (checker.lineage === lineage) continue;
    const { gaveUp, count, shown, told, objective } = await ask(checker);
    testimonies.push({ count, shown, told, objective, ...checker });
    if (!asksAll && (gaveUp || !isNeeded())) break;
  }
  return testimonies.slice(evidence.testimonies.length);
}
