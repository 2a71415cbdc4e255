// One search serves every goal. What differs is what becomes of its solutions.
import type { ConstraintSolver, Model } from '../../core/constraints.js';
import type { Probe } from '../../core/solver.js';
import { Solutions } from '../solutions.js';
import { Cheapest } from './cheapest.js';
import { CostBound } from './cost-bound.js';
import type { Network } from './network.js';

export interface Found {
  /** Takes a solution, and returns whether the search should stop. */
  add(values: number[]): boolean;
  /** Whether the values that stand cannot lead to a better solution. */
  isCut(): boolean;
}

class Counted extends Solutions implements Found {
  isCut(): boolean {
    return false;
  }
}

class Optimised extends Cheapest implements Found {
  private readonly bound: CostBound;

  constructor(
    model: Model,
    private readonly network: Network,
  ) {
    super(model, network.rules, network.probe);
    this.bound = new CostBound(model, network);
  }

  add(values: number[]): boolean {
    for (const _ of this.model.costs ?? []) this.network.probe.check();
    this.weigh(values);
    return false;
  }

  isCut(): boolean {
    const canCut = this.model.costs !== undefined && Number.isFinite(this.objective);
    return canCut && this.cuts(this.ofCost * this.bound.least());
  }
}

/** Both methods of a solver, from its search on a network of this kind. */
export function searching<Kind extends Network>(
  NetworkKind: new (model: Model, probe: Probe) => Kind,
  search: (network: Kind, found: Found) => unknown,
): Pick<ConstraintSolver, 'takesConstraints' | 'solve' | 'optimise'> {
  return {
    takesConstraints: true,
    solve(model, maxSolutions, probe) {
      const found = new Counted(maxSolutions, probe);
      search(new NetworkKind(model, probe), found);
      return found.answer();
    },
    optimise(model, probe) {
      const network = new NetworkKind(model, probe);
      const found = new Optimised(model, network);
      search(network, found);
      return found.optimum();
    },
  };
}
