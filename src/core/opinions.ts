// Which of a problem's solvers are asked about an instance, in a run and in the replay page alike.
import { type Evidence, type Identity, Judge, type Testimony } from './judge.js';
import { checkersOf, type Problem } from './problem.js';

/** Who gives a second opinion, and with what weight. */
export type Checker = Identity & Pick<Testimony, 'rank'>;

/** `gaveUp` says that it reached a limit of nodes or time, as the next best would too. */
export type Opinion = Pick<Testimony, 'count' | 'shown' | 'told'> & { gaveUp?: boolean };

export function ownLineage(solver: string): string {
  return `own ${solver}`;
}

/** In order of preference. Those without a rank weigh no more than any other solver. */
export function checkersOn<Instance>(problem: Problem<Instance>, instance: Instance): Checker[] {
  return checkersOf(problem, instance).map((solver, rank) => ({
    solver,
    lineage: ownLineage(solver),
    rank: (problem.references?.includes(solver) ?? true) ? rank : undefined,
  }));
}

/** Asks one checker after another until the judge can rule on a solver of this lineage. Resolves to what they said. */
export async function gatherOpinions(
  evidence: Evidence,
  lineage: string | undefined,
  checkers: () => Checker[],
  ask: (checker: Checker) => Promise<Opinion>,
): Promise<Testimony[]> {
  const { maxSolutions, known } = evidence;
  const testimonies = [...evidence.testimonies];
  const isNeeded = (): boolean => new Judge({ maxSolutions, known, testimonies }).needsOpinion(lineage);
  for (const checker of isNeeded() ? checkers() : []) {
    if (checker.lineage === lineage) continue;
    const { gaveUp, count, shown, told } = await ask(checker);
    testimonies.push({ count, shown, told, ...checker });
    if (gaveUp || !isNeeded()) break;
  }
  return testimonies.slice(evidence.testimonies.length);
}
