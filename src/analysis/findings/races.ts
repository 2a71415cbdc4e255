// Findings about who did better: in instances solved, against the baseline, and against a parent.
import { revisionOf } from '../../record/entries.js';
import { areApart, leadingRatio, reversed } from '../comparison.js';
import { byRank, type Duel, type SolverSummary, soundOf } from '../group.js';
import { isLesson, type SetSummary } from '../summary.js';
import type { Finding } from './finding.js';

/** `hasShape` tells whether a spread, a peak or a growth already opens the set. */
export function raceFindings(set: SetSummary, hasShape: boolean): Finding[] {
  const sound = byRank(soundOf(set.whole));
  const [races, ideas] = [racesOf(set, sound), set.plan.solvers.length > 2 ? ideasOf(set) : []];
  const most = sound.filter(({ solved }) => solved === sound[0].solved);
  const rest = sound.slice(most.length);
  const named = rest.find(({ isUsers }) => isUsers) ?? rest.at(-1);
  const behind = rest.filter(({ solved }) => solved === named?.solved);
  const solved: Finding[] =
    named || races.length === 0 ? [{ kind: 'solved', weight: 'result', set, solvers: most, behind }] : [];

  // A lesson opens with one thing. Its winner is no surprise, and may wait for the conclusion.
  const idea = ideas.find(({ kind }) => kind === 'idea');
  const opening = !isLesson(set) ? races : hasShape || named ? [] : idea ? [idea] : races;
  const mixed = sound.flatMap(({ overBaseline: duel }): Finding[] =>
    duel?.verdict === 'mixed' &&
    !opening.some((told) => told.kind === 'race' && [told.duel.own, told.duel.rival].includes(duel.own))
      ? [{ kind: 'mixed', weight: 'caution', isOfTime: true, set, solvers: [duel.own], duel }]
      : [],
  );
  const details = [...ideas, ...races].filter((finding) => !opening.includes(finding));
  return [...solved, ...opening, ...mixed, ...details.map((finding): Finding => ({ ...finding, weight: 'detail' }))];
}

/** Each edited solver against its old version, or else the best of the user's solvers, or of all, against the baseline. */
function racesOf(set: SetSummary, ranked: SolverSummary[]): Finding[] {
  const isFair = (duel: Duel | undefined): duel is Duel =>
    duel !== undefined &&
    duel.own.doubts.length === 0 &&
    duel.own.solved >= duel.rival.solved &&
    (duel.total ?? duel.nodeRatio) !== undefined;
  const race = (duel: Duel | undefined): Finding[] =>
    isFair(duel) ? [{ kind: 'race', weight: 'result', set, solvers: [duel.own], duel }] : [];
  if (set.plan.solvers.some(revisionOf)) {
    return ranked.flatMap(({ overParent }) =>
      overParent && revisionOf(overParent.rival.solver) ? race(overParent) : [],
    );
  }

  const baseline = ranked.find(({ solver }) => solver.name === set.whole.baseline);
  const meant = ranked.some(({ isUsers }) => isUsers) ? ranked.filter(({ isUsers }) => isUsers) : ranked;
  const field = meant.filter((own) => own === baseline || isFair(own.overBaseline));
  const best = field.filter((own) => own.rank === field[0].rank && own !== baseline);
  if (best.length === 1) return race(best[0].overBaseline);
  if (best.length > 1) {
    return [
      {
        kind: 'level',
        weight: 'result',
        set,
        solvers: baseline && baseline.rank === best[0].rank ? [baseline, ...best] : best,
      },
    ];
  }
  // The baseline is the best that is meant, so it meets the runner-up.
  const duel =
    field.length > 0 ? [...meant, ...set.whole.solvers].find((own) => own.overBaseline)?.overBaseline : undefined;
  const nodeRatio = duel?.nodeRatio === undefined ? undefined : 1 / duel.nodeRatio;
  return race(duel && { ...duel, ...reversed(duel), own: duel.rival, rival: duel.own, nodeRatio });
}

/** The variant that surely gains most over its parent, and the one that saves most nodes and yet is slower. */
function ideasOf(set: SetSummary): Finding[] {
  const duels = set.featured.solvers
    .flatMap(({ overParent, doubts }) =>
      overParent && doubts.length === 0 && !revisionOf(overParent.rival.solver) ? overParent : [],
    )
    .sort((a, b) => gainOf(b) - gainOf(a));
  const best = duels.find(
    (duel) =>
      Number(duel.own.rank) < Number(duel.rival.rank) && (duel.total ? duel.verdict === 'faster' : gainOf(duel) > 1),
  );
  const dear = duels.findLast(({ verdict, nodeRatio = 1 }) => verdict === 'slower' && nodeRatio > 1);
  const found: Finding[] = dear ? [{ kind: 'dear', weight: 'detail', set, solvers: [dear.own], duel: dear }] : [];
  if (!best) return found;
  const isBehind = (other: Duel): boolean =>
    gainOf(other) < gainOf(best) && (!best.total || areApart(leadingRatio(best), leadingRatio(other)));
  const isBest = duels.length > 1 && duels.every((other) => other === best || isBehind(other));
  return [{ kind: 'idea', weight: 'result', set, solvers: [best.own], duel: best, isBest }, ...found];
}

/** In speed, or in nodes where nothing was timed. */
export function gainOf(duel: Duel): number {
  return duel.total ? leadingRatio(duel).value : (duel.nodeRatio ?? 1);
}
