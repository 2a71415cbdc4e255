// One unlucky choice near the root can keep a steady search busy for hours, and a search that restarts loses its work each
// time. So the two take turns, and either can finish the job.
import type { Constraints } from '../../../core/constraints.js';
import type { Answer } from '../../../core/solver.js';
import type { Rules } from '../rules.js';
import { type Layout, layoutOf } from './layout.js';
import { Search } from './search.js';

/** The scout has one turn in this many. Where all solutions are wanted, it can only help by showing that there is none. */
const TURNS_A_ROUND = { forSome: 5, forAll: 16 };

export class Team {
  private readonly layout?: Layout;
  private steady?: Search;
  private scout?: Search;
  private turns = 0;
  /** The search that found the latest solution. */
  private finder?: Search;
  /** The search that goes on alone, once there is one. */
  private lone?: Search;
  /** What the scout is still to be told. */
  private best?: { cost: number; positions: Int32Array };

  constructor(
    private readonly model: Constraints,
    private readonly rules: Rules,
    /** Whether every solution is wanted, which the steady search is better at. */
    private readonly wantsAll: boolean,
  ) {
    this.layout = layoutOf(model, rules);
  }

  /** Undefined once there is no further one. Without costs, none comes twice. */
  nextSolution(): number[] | undefined {
    while (this.layout) {
      const search = this.lone ?? this.whoseTurn(this.layout);
      const outcome = search.takeTurn();
      if (outcome === 'exhausted') break;
      if (outcome === 'paused') continue;
      this.finder = search;
      if (!this.model.costs) this.lone = this.wantsAll ? this.steady : search;
      if (!this.lone || this.lone === search) return search.solution();
    }
    return undefined;
  }

  /** The best solution so far costs this much. It is the latest, unless that only ties with it. */
  requireCheaperThan(cost: number): void {
    this.best = { cost, positions: Int32Array.from(this.finder?.trial ?? []) };
    this.steady?.requireCheaperThan(cost);
  }

  counts(): Pick<Answer, 'nodes' | 'stats'> {
    const total = (counter: 'nodes' | 'conflicts' | 'restarts'): number =>
      (this.steady?.kernel[counter].value ?? 0) + (this.scout?.kernel[counter].value ?? 0);
    return { nodes: total('nodes'), stats: { conflicts: total('conflicts'), restarts: total('restarts') } };
  }

  private whoseTurn(layout: Layout): Search {
    this.steady ??= new Search(this.model, this.rules, layout, 'steady');
    if (++this.turns % TURNS_A_ROUND[this.wantsAll ? 'forAll' : 'forSome'] !== 0) return this.steady;
    this.scout ??= new Search(this.model, this.rules, layout, 'scout');
    if (this.best) {
      this.scout.requireCheaperThan(this.best.cost);
      this.scout.guideBy(this.best.positions);
      this.best = undefined;
    }
    return this.scout;
  }
}
