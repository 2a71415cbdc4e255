// Findings about who did better: in instances solved, against the baseline, and against a parent.
import { revisionOf } from '../../record/entries.js';
import { areApart, leadingRatio } from '../comparison.js';
import { byRank, type Duel, type SolverSummary, soundOf } from '../group.js';
import { inverseOf } from '../ratio.js';
import { isLesson, type SetSummary } from '../summary.js';
import type { Finding } from './finding.js';

/** Whether a solver may be given credit. */
type IsTrusted = (own: SolverSummary) => boolean;

/** `hasShape` tells whether a spread, a peak or a growth already opens the set. */
export function raceFindings(set: SetSummary, isTrusted: IsTrusted, hasShape: boolean): Finding[] {
  const sound = byRank(soundOf(set.whole));
  const [races, ideas] = [racesOf(set, sound, isTrusted), set.plan.solvers.length > 2 ? ideasOf(set, isTrusted) : []];
  const most = sound.filter(({ solved }) => solved === sound[0].solved);
  const rest = sound.slice(most.length);
  const named = rest.find(({ isUsers }) => isUsers) ?? rest.at(-1);
  const score = {
    solvers: most,
    behind: rest.filter(({ solved }) => solved === named?.solved),
    isFirst: most.length === 1 && isTrusted(most[0]),
  };
  const solved: Finding[] = named || races.length === 0 ? [{ kind: 'solved', weight: 'result', set, ...score }] : [];

  // A lesson opens with one thing. Its winner is no surprise, and may wait for the conclusion.
  const idea = ideas.find(({ kind }) => kind === 'idea');
  const opening = !isLesson(set) ? races : hasShape || named ? [] : idea ? [idea] : races;
  const told = opening.flatMap((one) => (one.kind === 'race' ? [one.duel.own, one.duel.rival] : []));
  const mixed = sound.flatMap(({ overBaseline: duel }): Finding[] =>
    duel?.verdict === 'mixed' && !(told.includes(duel.own) && told.includes(duel.rival))
      ? [{ kind: 'mixed', weight: 'caution', isOfTime: true, set, solvers: [duel.own], duel }]
      : [],
  );
  const details = [...ideas, ...races].filter((finding) => !opening.includes(finding));
  return [...solved, ...opening, ...mixed, ...details.map((finding): Finding => ({ ...finding, weight: 'detail' }))];
}

/** Each edited solver against its old version, or else the best of the user's solvers, or of all, against the baseline. */
function racesOf(set: SetSummary, ranked: SolverSummary[], isTrusted: IsTrusted): Finding[] {
  const isFair = (duel: Duel | undefined): duel is Duel =>
    !!duel &&
    isTrusted(duel.own) &&
    // To say that it lost would be to credit its rival.
    (isTrusted(duel.rival) || (duel.verdict === 'faster' && duel.rival.doubts.length === 0)) &&
    duel.moreSolved >= 0 &&
    (duel.total ?? duel.nodeRatio) !== undefined;
  const race = (duel: Duel | undefined): Finding[] =>
    isFair(duel)
      ? [{ kind: 'race', weight: 'result', set, solvers: [duel.own], duel, isFirst: isSurelyFirst(duel.own, ranked) }]
      : [];
  if (set.plan.solvers.some(revisionOf)) return ranked.flatMap(({ overOldVersion }) => race(overOldVersion));

  const baseline = ranked.find(({ solver }) => solver.name === set.whole.baseline);
  const meant = ranked.some(({ isUsers }) => isUsers) ? ranked.filter(({ isUsers }) => isUsers) : ranked;
  const field = meant.filter((own) => (own === baseline ? isTrusted(own) : isFair(own.overBaseline)));
  const best = field.filter(({ rank }) => rank === field[0].rank);
  const challengers = best.filter((own) => own !== baseline);
  if (challengers.length > 1) return [{ kind: 'level', weight: 'result', set, solvers: best }];
  if (challengers.length === 1 || best.length === 0) return race(challengers.at(0)?.overBaseline);
  // The baseline is the best that is meant, so it meets the best of the others.
  const duel = [...meant, ...ranked].find((own) => own.overBaseline && own.doubts.length === 0)?.overBaseline;
  return race(duel && reversed(duel));
}

/** Of several that solved as many. A rank alone does not show that, since it follows the verdicts over the baseline. */
function isSurelyFirst(own: SolverSummary, [first, ...others]: SolverSummary[]): boolean {
  const isBehind = ({ rank, solved, figures }: SolverSummary): boolean => {
    const [lead, other] = [own.figures, figures].map((some) => leadingRatio(some ?? {}));
    return (
      Number(rank) > 1 &&
      solved === own.solved &&
      (!lead.interval || !other.interval || (lead.value > other.value && areApart(lead, other)))
    );
  };
  return own === first && others.length > 1 && others.every(isBehind);
}

/** As the rival sees it. */
function reversed({ own, rival, verdict, nodeRatio, moreSolved, ids, ...duel }: Duel): Duel {
  const [speedup, total, onCommon] = [duel.speedup, duel.total, duel.onCommon].map(
    (ratio) => ratio && inverseOf(ratio),
  );
  return {
    ...{ own: rival, rival: own, ids, speedup, total, onCommon, moreSolved: -moreSolved, hasTypicalNodes: false },
    verdict: verdict === 'faster' ? 'slower' : verdict === 'slower' ? 'faster' : verdict,
    nodeRatio: nodeRatio === undefined ? undefined : 1 / nodeRatio,
  };
}

/** The variant that surely gains most over its parent, and the one that saves most nodes and yet is slower. */
function ideasOf(set: SetSummary, isTrusted: IsTrusted): Finding[] {
  const duels = set.featured.solvers
    .flatMap((own) => (own.overParent && isTrusted(own) && !own.overOldVersion ? own.overParent : []))
    .sort((a, b) => gainOf(b) - gainOf(a));
  const pays = (duel: Duel): boolean => (duel.total ? duel.verdict === 'faster' : gainOf(duel) > 1);
  const rankOf = ({ solver }: SolverSummary): number =>
    Number(set.whole.solvers.find((own) => own.solver === solver)?.rank);
  // What pays at one size must also rank higher over the whole set.
  const best = duels.find((duel) => pays(duel) && rankOf(duel.own) < rankOf(duel.rival));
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
