// From solvers and their results to what the judge weighs.

import { type Evidence, type Identity, questionOf, type Testimony } from '../core/evidence.js';
import { type Opinion, ownLineage } from '../core/opinions.js';
import { suffixOf } from '../core/setting.js';
import type { RecordedSolver, Result } from './entries.js';
import type { SetRun } from './run.js';

type Solver = Pick<RecordedSolver, 'name' | 'origin'>;
type Shown = Pick<Result, 'witnessed' | 'distinct' | 'told'>;

/** Who a solver is to the judge. Modules are one solver if they share a file or a name, and programs a command. */
export function identityOf(solver: Solver): Identity {
  return { solver: solver.name, lineage: lineageOf(solver) };
}

function lineageOf({ name, origin }: Solver): string {
  if (origin.kind === 'bundled') return ownLineage(name);
  if (origin.kind === 'program') {
    return `program ${origin.setting ? name.replace(suffixOf(origin.setting), '') : origin.command}`;
  }
  const { inProblem, revision, sharedName, path } = origin;
  const untuned = (revision?.of ?? name).replace(suffixOf(origin.setting), '');
  return inProblem || revision?.isBundled ? ownLineage(untuned) : `module ${sharedName ?? path}`;
}

/** The solutions that a solve showed, as a result has them. */
export function shownFields({ shown, told }: Pick<Testimony, 'shown' | 'told'>): Shown {
  return { witnessed: shown > 0, distinct: shown > 1 ? shown : undefined, told };
}

export function opinionIn({ solutions, objective, witnessed, distinct, told }: Partial<Result>): Opinion {
  return { count: solutions, shown: distinct ?? Number(witnessed ?? objective !== undefined), told, objective };
}

export function testimonyOf({ solver, lineage }: Identity, result: Partial<Result>): Testimony {
  const { count, shown, told, objective } = opinionIn(result);
  return { solver, lineage, count, shown, told, objective };
}

/** All that a set's record holds on one instance and its symmetries. */
export interface InstanceEvidence extends Evidence {
  /** For each testimony, the instance that was solved, and the solver's position if the solve is a row. */
  solves: { id: number; solver?: number }[];
}

export function* evidenceIn({ plan, instances, results, opinions }: SetRun): Generator<InstanceEvidence> {
  const [identities, { maxSolutions, direction }] = [plan.solvers.map(identityOf), questionOf(plan.goal, plan.problem)];
  for (const ids of instances.byOriginal(instances.ids)) {
    const known = instances.knownOf(ids[0]);
    const evidence: InstanceEvidence = { maxSolutions, direction, known, testimonies: [], solves: [] };
    for (const id of ids) {
      for (const [solver, own] of results.entries()) {
        evidence.testimonies.push(testimonyOf(identities[solver], own.evidenceOf(id)));
        evidence.solves.push({ id, solver });
      }
      for (const opinion of opinions.get(instances.slotOf(id)) ?? []) {
        evidence.testimonies.push(opinion);
        evidence.solves.push({ id });
      }
    }
    yield evidence;
  }
}
