import type { Sum } from '../../core/constraint-kinds.js';
import type { LookAhead } from './look-ahead.js';
import { NONE } from './network.js';

/** Prunes each value that makes a sum too large even if the other terms are least, or too small if they are greatest. */
export class SumPruner {
  /** For each term, the least and the greatest that it can still be. */
  private readonly lows: number[];
  private readonly highs: number[];

  constructor(
    private readonly network: LookAhead,
    private readonly variables: number[],
    private readonly sum: Sum,
  ) {
    this.lows = variables.map(() => 0);
    this.highs = variables.map(() => 0);
  }

  /** Returns false if the sum can no longer hold. */
  prune(): boolean {
    const { network, variables, sum, lows, highs } = this;
    let low = 0;
    let high = 0;
    for (let term = 0; term < variables.length; term++) {
      this.measure(term);
      low += lows[term];
      high += highs[term];
    }
    network.probe.check();
    if (low > sum.most || high < sum.least) return false;

    for (let term = 0; term < variables.length; term++) {
      const least = sum.least - (high - highs[term]);
      const most = sum.most - (low - lows[term]);
      if ((lows[term] < least || highs[term] > most) && !this.confine(term, least, most)) return false;
    }
    return true;
  }

  private measure(term: number): void {
    const { network, lows, highs } = this;
    const variable = this.variables[term];
    const weight = this.sum.weights[term];
    const domain = network.left[variable];
    if (!network.isOpen[variable]) {
      lows[term] = highs[term] = weight * network.values[variable];
      return;
    }
    lows[term] = Infinity;
    highs[term] = -Infinity;
    for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
      lows[term] = Math.min(lows[term], weight * domain.values[index]);
      highs[term] = Math.max(highs[term], weight * domain.values[index]);
    }
  }

  /** Returns whether the term's variable has a value left. */
  private confine(term: number, least: number, most: number): boolean {
    const { network } = this;
    const variable = this.variables[term];
    const domain = network.left[variable];
    for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
      const product = this.sum.weights[term] * domain.values[index];
      network.probe.check();
      if (product < least || product > most) network.prune(variable, index);
    }
    return domain.size > 0;
  }
}
