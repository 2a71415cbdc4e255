import type { Constraint } from '../../core/constraint-kinds.js';
import { type Constraints, describeRule, sumOfCosts } from '../../core/constraints.js';

/** Calls a problem's own code on a value for each variable, and says where it went wrong. */
export class Rules {
  /** By the number of arguments, room for them. */
  private readonly passed: number[][] = [];

  constructor(private readonly stated: Constraints) {}

  /** `index` is the constraint's place among the problem's. */
  holds(constraint: Constraint, index: number, values: number[]): boolean {
    try {
      const verdict: unknown = this.callHolds(constraint, values);
      if (typeof verdict === 'boolean') return verdict;
      // In JavaScript, `(a, b) => a || b` is an ordinary constraint on two bits.
      if (typeof verdict === 'number') return Boolean(verdict);
      throw new TypeError(`holds returned ${verdict}, and must return true or false`);
    } catch (thrown) {
      throw this.placed(thrown, 'constraints', index, values);
    }
  }

  /** For a bound. A cost that is no number gives none: a constraint may rule its values out, or else `totalCost` throws. */
  cost(index: number, values: number[]): number {
    const cost = this.callCost(index, values);
    return typeof cost === 'number' && !Number.isNaN(cost) ? cost : -Infinity;
  }

  totalCost(solution: number[]): number {
    return sumOfCosts(this.stated, solution, (index) => this.callCost(index, solution));
  }

  private callHolds(constraint: Constraint, values: number[]): boolean {
    const { variables } = constraint;
    if (variables.length === 2) return constraint.holds(values[variables[0]], values[variables[1]]);
    return constraint.holds(...this.argumentsOf(variables, values));
  }

  private callCost(index: number, values: number[]): unknown {
    const term = this.stated.costs?.[index];
    try {
      return term?.cost(...this.argumentsOf(term.variables, values));
    } catch (thrown) {
      throw this.placed(thrown, 'costs', index, values);
    }
  }

  private argumentsOf(variables: number[], values: number[]): number[] {
    this.passed[variables.length] ??= variables.slice();
    const passed = this.passed[variables.length];
    for (let at = 0; at < variables.length; at++) passed[at] = values[variables[at]];
    return passed;
  }

  private placed(thrown: unknown, list: 'constraints' | 'costs', index: number, values: number[]): Error {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    error.message += `, in ${describeRule(this.stated, list, index, values)}`;
    return error;
  }
}
