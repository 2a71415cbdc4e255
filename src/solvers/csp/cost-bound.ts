import { type Cost, describeRule, type Model } from '../../core/constraints.js';
import type { Network } from './network.js';

/** A cost is tried on each combination of the values that are left, if there are no more than this. */
const MOST_AT_A_NODE = 256;
/** Otherwise it counts as the least over the whole domains, which is found once. With more than this, it gives no bound. */
const MOST_AT_THE_ROOT = 100_000;

/** A cost, as a search holds it. */
interface Term {
  cost: Cost;
  index: number;
  /** Its variables, each once. */
  scope: number[];
  /** How many combinations of values its whole domains have. */
  combinations: number;
  /** The least over those, and over the values that were left at the latest node. */
  leastOfAll?: number;
  least: number;
}

/** What a solution costs, and the least that any can cost which goes on from the values that stand. */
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
      return { cost, index, scope, combinations: combinationsOf(scope, model.domains), least: -Infinity };
    });
  }

  costOf(solution: number[]): number {
    const { model } = this;
    let total = 0;
    for (const term of this.terms) {
      const cost = this.call(term, solution);
      if (!Number.isFinite(cost)) {
        throw new TypeError(
          `${describeRule(model, 'costs', term.index, solution)} is ${cost}, and must be a finite number`,
        );
      }
      total += cost;
    }
    return total;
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
      const cost = this.call(term, this.tried);
      // A constraint may rule these values out. If none does, the search must reach them and report it.
      return typeof cost === 'number' && !Number.isNaN(cost) ? cost : -Infinity;
    }
    let least = Infinity;
    for (const value of domains[term.scope[at]]) {
      this.tried[term.scope[at]] = value;
      least = Math.min(least, this.leastOver(term, domains, at + 1));
    }
    return least;
  }

  private call({ cost, index }: Term, values: number[]): number {
    this.network.probe.check();
    try {
      return cost.cost(...cost.variables.map((variable) => values[variable]));
    } catch (thrown) {
      throw this.network.placed(thrown, 'costs', index, values);
    }
  }
}

function areSame(values: number[], others: number[] | undefined): boolean {
  return values.length === others?.length && values.every((value, at) => value === others[at]);
}

function combinationsOf(scope: number[], domains: number[][]): number {
  return scope.reduce((product, variable) => product * domains[variable].length, 1);
}
