// Under the goal `best`: how near each solver came, and how its nodes divide between finding and proving.
import { sumOf, where } from '../core/lists.js';
import { type Direction, isBetter, isSameObjective } from '../core/objective.js';
import type { SetPlan } from '../record/entries.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';

/** Over the instances that a solver left unsolved, and on which anyone showed a solution. */
export interface Shortfall {
  unsolved: number;
  /** On how many of them it showed none. */
  empty: number;
  /** On the others, how much worse its best was than the best that anyone showed. */
  total: number;
}

/** Mean nodes: up to the best solution, and after it. */
export interface Effort {
  ids: Ids;
  finding: number;
  proving: number;
}

/** The best objective that any of these solvers showed. */
export function bestOf(team: Rows[], id: number, direction: Direction): number | undefined {
  let best: number | undefined;
  for (const { results } of team) {
    const objective = results.objectiveOf(id);
    if (objective !== undefined && isBetter(objective, best, direction)) best = objective;
  }
  return best;
}

/** For each solver. `team` are their rows on the same instances. */
export function shortfallsOf(team: Rows[], { problem: { direction } }: SetPlan): (Shortfall | undefined)[] {
  if (!direction) return [];
  return team.map((rows) => {
    const shortfall = { unsolved: 0, empty: 0, total: 0 };
    for (const id of where(rows.ids, (id) => !rows.isOk(id))) {
      const [own, best] = [rows.results.objectiveOf(id), bestOf(team, id, direction)];
      if (best === undefined) continue;
      shortfall.unsolved++;
      if (own === undefined) shortfall.empty++;
      else if (!isSameObjective(own, best)) shortfall.total += Math.abs(best - own);
    }
    return shortfall.unsolved > 0 ? shortfall : undefined;
  });
}

/** The nearer first. */
export function byShortfall(one: Shortfall | undefined, other: Shortfall | undefined): number {
  const [own, rival] = [one?.total ?? 0, other?.total ?? 0];
  return (one?.empty ?? 0) - (other?.empty ?? 0) || (isSameObjective(own, rival) ? 0 : own - rival);
}

/** On those of these instances that have a solution. Undefined unless it told the probe of its best on each. */
export function effortOf(rows: Rows, solved: Ids): Effort | undefined {
  const ids = where(solved, (id) => rows.results.objectiveOf(id) !== undefined);
  const meanOf = (nodes: (id: number) => number | undefined): number =>
    sumOf(ids, (id) => nodes(id) ?? Number.NaN) / ids.length;
  const [finding, nodes] = [meanOf((id) => rows.results.nodesToBestOf(id)), meanOf(rows.nodesOf)];
  return Number.isNaN(finding + nodes) ? undefined : { ids, finding, proving: nodes - finding };
}
