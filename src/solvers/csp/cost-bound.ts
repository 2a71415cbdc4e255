import type { Model } from '../../core/constraints.js';
import type { Network } from './network.js';

/** A cost is tried on each combination of the values that are left, if there are no more than this. */
const MOST_AT_A_NODE = 256;
/** Otherwise it counts as the least over the whole domains, which is found once. With more than this, it gives no bound. */
const MOST_AT_THE_ROOT = 100_000;

/** A cost, as a search holds it. */
interface Term {
  index: number;
  /** Its variables, each once. */
  scope: number[];
  /** How many combinations of values its whole domains have. */
  combinations: number;
  /** The least over those, and over the values that were left at the latest node. */
  leastOfAll?: number;
  least: number;
}

/** The least that a solution can cost which goes on from the values that stand. */
export class CostBound {
  private readonly terms: Term[];
  /** By variable, what it had left at the latest node. A cost changes only with those of its own variables. */
  private left: number[][] = [];
  /** The combination that is being tried. */
  private readonly tried: number[];

  constructor(
    private readonly model: Model,
    private readonly network: Network,
  ) {
    this.tried = model.domains.map(() => 0);
    this.terms = (model.costs ?? []).map((cost, index) => {
      const scope = [...new Set(cost.variables)];
      return { index, scope, combinations: combinationsOf(scope, model.domains), least: -Infinity };
    });
  }

  /** A cost whose variables all have values counts as it is, and any other as the least that it can still be. */
  least(): number {
    const { model, network } = this;
    const left = model.domains.map((_, variable) => network.valuesLeft(variable));
    const hasChanged = left.map((values, variable) => !areSame(values, this.left[variable]));
    const isFirst = this.left.length === 0;
    this.left = left;
    let total = 0;
    for (const term of this.terms) {
      if (isFirst || term.scope.some((variable) => hasChanged[variable])) term.least = this.leastNow(term);
      total += term.least;
    }
    return Number.isNaN(total) ? -Infinity : total;
  }

  private leastNow(term: Term): number {
    const combinations = combinationsOf(term.scope, this.left);
    if (combinations <= MOST_AT_A_NODE && combinations < term.combinations) return this.leastOver(term, this.left);
    term.leastOfAll ??= term.combinations <= MOST_AT_THE_ROOT ? this.leastOver(term, this.model.domains) : -Infinity;
    return term.leastOfAll;
  }

  /** Over the values of the variables of its scope from `at` on. */
  private leastOver(term: Term, domains: number[][], at = 0): number {
    if (at === term.scope.length) {
      this.network.probe.check();
      return this.network.rules.cost(term.index, this.tried);
    }
    let least = Infinity;
    for (const value of domains[term.scope[at]]) {
      this.tried[term.scope[at]] = value;
      least = Math.min(least, this.leastOver(term, domains, at + 1));
    }
    return least;
  }
}

function areSame(values: number[], others: number[] | undefined): boolean {
  return values.length === others?.length && values.every((value, at) => value === others[at]);
}

function combinationsOf(scope: number[], domains: number[][]): number {
  return scope.reduce((product, variable) => product * domains[variable].length, 1);
}
