import { extentOf, type Layout } from '../../core/layout.js';

/** The value that a solver last told its probe of, for each variable. A search that is told in full ends in its solution. */
export class Ledger {
  private readonly values: Int32Array;
  private readonly givens: ArrayLike<number>;
  private hasAddedUp?: boolean;

  constructor(layout: Layout) {
    // Only these layouts say that a solution is a value for each of the solvers' variables, and that 0 is no value.
    const isKnown = ['grid', 'board', 'graph'].includes(layout.kind);
    this.values = new Int32Array(isKnown ? extentOf(layout).variables : 0);
    this.givens = layout.kind === 'grid' ? layout.givens : [];
  }

  enter(variable: number, value: number): void {
    this.values[variable] = value;
  }

  /** For a solution that the search stands at now. The first one decides. */
  reach(solution: ArrayLike<number>): void {
    this.hasAddedUp ??= this.values.every((value, variable) => this.givens[variable] || value === solution[variable]);
  }

  /** Of a search that found a solution. If it has since moved on, each open variable must at least have had a value. */
  addsUp(): boolean {
    return this.hasAddedUp ?? this.values.every((value, variable) => this.givens[variable] || value !== 0);
  }
}
