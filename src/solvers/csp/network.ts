import { type Constraint, type Constraints, describeRule } from '../../core/constraints.js';
import type { Probe } from '../../core/solver.js';

export const NONE = -1;

/** A constraint, as a search holds it. */
export interface Link {
  constraint: Constraint;
  /** Its place among the problem's constraints. */
  index: number;
  /** Its variables, each once, in ascending order. */
  scope: number[];
  /** How many of them are open, where a search keeps count. */
  open: number;
  /** Room for the arguments of `holds`. */
  passed: number[];
}

/** The constraints of one instance, and the values that a search has given to its variables. */
export abstract class Network {
  readonly size: number;
  readonly domains: number[][];
  readonly links: Link[];
  /** Also holds the value that is being tested for an open variable. */
  readonly values: number[];

  constructor(
    private readonly stated: Constraints,
    readonly probe: Probe,
  ) {
    this.domains = stated.domains;
    this.size = stated.domains.length;
    this.values = stated.domains.map(() => 0);
    this.links = stated.constraints.map((constraint, index) => {
      const scope = scopeOf(constraint);
      return { constraint, index, scope, open: scope.length, passed: constraint.variables.slice() };
    });
  }

  /** Its value if it has one, and else those that it may still take. */
  abstract valuesLeft(variable: number): number[];

  /** Whether a search is worth starting: no domain is empty, and no constraint on no variables fails. */
  mayBeSolvable(): boolean {
    const constants = this.links.filter(({ scope }) => scope.length === 0);
    return this.domains.every(({ length }) => length > 0) && constants.every((link) => this.check(link));
  }

  /** One check: whether the constraint holds for `values`. */
  check(link: Link): boolean {
    this.probe.check();
    try {
      const verdict: unknown = this.callHolds(link);
      if (typeof verdict === 'boolean') return verdict;
      // In JavaScript, `(a, b) => a || b` is an ordinary constraint on two bits.
      if (typeof verdict === 'number') return Boolean(verdict);
      throw new TypeError(`holds returned ${verdict}, and must return true or false`);
    } catch (thrown) {
      throw this.placed(thrown, 'constraints', link.index, this.values);
    }
  }

  /** What the problem's code threw, with where it did. */
  placed(thrown: unknown, list: 'constraints' | 'costs', index: number, values: number[]): Error {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    error.message += `, in ${describeRule(this.stated, list, index, values)}`;
    return error;
  }

  private callHolds({ constraint, passed }: Link): boolean {
    const { variables } = constraint;
    const { values } = this;
    if (variables.length === 2) return constraint.holds(values[variables[0]], values[variables[1]]);
    for (let at = 0; at < variables.length; at++) passed[at] = values[variables[at]];
    return constraint.holds(...passed);
  }

  /** For each variable, the constraints that `ownersOf` gives it, in ascending order of their last other variable. */
  linksByVariable(ownersOf: (link: Link) => number[]): Link[][] {
    const lists = this.domains.map((): Link[] => []);
    for (const link of this.links) for (const variable of ownersOf(link)) lists[variable].push(link);
    return lists.map((links, variable) => links.sort((a, b) => lastOther(a, variable) - lastOther(b, variable)));
  }
}

function scopeOf({ variables }: Constraint): number[] {
  const isAscending = variables.every((variable, at) => at === 0 || variables[at - 1] < variable);
  return isAscending ? variables : [...new Set(variables)].sort((one, other) => one - other);
}

function lastOther({ scope }: Link, variable: number): number {
  return scope.at(scope.at(-1) === variable ? -2 : -1) ?? NONE;
}
