// Findings under the goal `best`: what the best is, and how near the unsolved came.
import { isBetter } from '../../core/objective.js';
import { bestOf, byShortfall } from '../best.js';
import { byRank, soundOf } from '../group.js';
import type { SetSummary } from '../summary.js';
import type { Finding } from './finding.js';

export function bestFindings(set: SetSummary): Finding[] {
  if (set.plan.goal !== 'best') return [];
  return [valueFinding(set), shortfallFinding(set)].flatMap((finding) => finding ?? []);
}

function valueFinding(set: SetSummary): Finding | undefined {
  const [{ direction }, sound] = [set.plan.problem, soundOf(set.whole)];
  if (!direction || set.whole.instances !== 1 || sound.length === 0) return undefined;
  const [id] = sound[0].rows.ids;
  const team = sound.map(({ rows }) => rows);
  const objective = bestOf(team, id, direction);
  if (objective === undefined) return undefined;
  const solvers = sound.filter(({ rows }) => !isBetter(objective, rows.results.objectiveOf(id), direction));
  const isProved = solvers.some(({ rows }) => rows.outcomeOf(id).confirmed);
  return { kind: 'best', weight: 'result', set, solvers, objective, isProved };
}

/** Only where it decides a rank. */
function shortfallFinding(set: SetSummary): Finding | undefined {
  const stopped = byRank(soundOf(set.whole)).filter(({ shortfall }) => shortfall);
  const nearest = stopped.find((own) =>
    stopped.some((other) => other.solved === own.solved && byShortfall(own.shortfall, other.shortfall) < 0),
  );
  const furthest = stopped.findLast(({ solved }) => solved === nearest?.solved);
  if (!nearest || !furthest) return undefined;
  const weight = nearest.rank === 1 ? 'result' : 'note';
  return { kind: 'shortfall', weight, set, solvers: [nearest, furthest] };
}
