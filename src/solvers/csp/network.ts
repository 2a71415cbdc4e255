import type { Constraint } from '../../core/constraint-kinds.js';
import type { Constraints } from '../../core/constraints.js';
import type { Probe } from '../../core/solver.js';
import { Rules } from './rules.js';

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
  /** How often it has emptied a domain, or could no longer hold. */
  failures: number;
}

/** The constraints of one instance, and the values that a search has given to its variables. */
export abstract class Network {
  readonly size: number;
  readonly domains: number[][];
  readonly links: Link[];
  readonly rules: Rules;
  /** Also holds the value that is being tested for an open variable. */
  readonly values: number[];

  constructor(
    protected readonly stated: Constraints,
    readonly probe: Probe,
  ) {
    this.rules = new Rules(stated);
    this.domains = stated.domains;
    this.size = stated.domains.length;
    this.values = stated.domains.map(() => 0);
    this.links = stated.constraints.map((constraint, index) => {
      const scope = scopeOf(constraint);
      return { constraint, index, scope, open: scope.length, failures: 0 };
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
    return this.rules.holds(link.constraint, link.index, this.values);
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
