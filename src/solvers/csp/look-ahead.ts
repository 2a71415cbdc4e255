import { nameOf } from '../../core/constraints.js';
import type { Reason } from '../../core/solver.js';
import { Domain } from './domain.js';
import { type Link, Network, NONE } from './network.js';

/**
 * A network for a search that prunes the domains of the open variables, those that have no value yet.
 * A value is known by its index in its domain, and what is pruned comes back with the undo of the latest placement.
 */
export class LookAhead extends Network {
  /** For each variable, the constraints that it is in. */
  readonly linksOn = this.linksByVariable(({ scope }) => scope);
  readonly isOpen = new Uint8Array(this.size).fill(1);
  /** What each variable has left of its domain. */
  readonly left = this.domains.map((values) => new Domain(values));

  /** The variable and the index of each pruned value, oldest first. */
  private readonly trail = new Int32Array(2 * this.left.reduce((sum, { size }) => sum + size, 0));
  private trailLength = 0;
  /** For each variable with a value, how long the trail was when it got it. */
  private readonly trailBefore = new Int32Array(this.size);
  private isTrial = false;

  place(variable: number, index: number): void {
    this.assign(variable, index);
    this.probe.place(variable, this.values[variable]);
  }

  undo(variable: number): void {
    this.unassign(variable);
    this.probe.undo(variable);
  }

  valuesLeft(variable: number): number[] {
    if (!this.isOpen[variable]) return [this.values[variable]];
    const [domain, values] = [this.left[variable], [] as number[]];
    for (let index = domain.first(); index !== NONE; index = domain.after(index)) values.push(domain.values[index]);
    return values;
  }

  /** Whether the variable has this value, or is open and has it left. */
  mayTake(variable: number, index: number): boolean {
    return this.isOpen[variable]
      ? this.left[variable].has(index)
      : this.values[variable] === this.domains[variable][index];
  }

  prune(variable: number, index: number): void {
    this.left[variable].remove(index);
    this.trail[this.trailLength++] = variable;
    this.trail[this.trailLength++] = index;
    if (!this.isTrial) this.probe.prune(variable, this.domains[variable][index]);
  }

  /** Applies the constraints on one variable, before the search. Returns whether every domain still has a value. */
  filterAtRoot(): boolean {
    return this.mayBeSolvable() && this.links.every((link) => link.open !== 1 || this.filter(link));
  }

  /** Filters the variables that a placement constrains, in ascending order. Stops with false at an empty domain. */
  checkForward(placed: number): boolean {
    for (const link of this.linksOn[placed]) {
      if (link.open === 1 && !this.filter(link)) return false;
    }
    return true;
  }

  /** How many values a placement would prune, all told. It makes checks, but no node. */
  countPrunes(variable: number, index: number): number {
    this.isTrial = true;
    this.assign(variable, index);
    for (const link of this.linksOn[variable]) {
      if (link.open === 1) this.filter(link);
    }
    const prunes = (this.trailLength - this.trailBefore[variable]) / 2;
    this.unassign(variable);
    this.isTrial = false;
    return prunes;
  }

  /** The first open variable of a constraint, other than `besides`. */
  openIn({ scope }: Link, besides = NONE): number {
    for (const variable of scope) {
      if (this.isOpen[variable] && variable !== besides) return variable;
    }
    return NONE;
  }

  /** For a constraint that has emptied a domain, or can no longer hold. */
  fail(link: Link): false {
    link.failures++;
    if (this.probe.wantsReasons && !this.isTrial) this.probe.because(this.reasonFor(link));
    return false;
  }

  private reasonFor({ scope }: Link): Reason {
    const stuck = scope.find((variable) => this.left[variable].size === 0);
    if (stuck !== undefined) return { stuck };
    const causes = scope.filter((variable) => !this.isOpen[variable]);
    const names = scope.map((variable) => nameOf(this.stated, variable));
    return { text: `The values left could not meet the constraint on ${names.join(', ')}`, causes };
  }

  /** Prunes the values that break a constraint from its one open variable. Returns whether any is left. */
  private filter(link: Link): boolean {
    const variable = this.openIn(link);
    const domain = this.left[variable];
    for (let index = domain.first(); index !== NONE; index = domain.after(index)) {
      this.values[variable] = domain.values[index];
      if (!this.check(link)) this.prune(variable, index);
    }
    return domain.size > 0 || this.fail(link);
  }

  private assign(variable: number, index: number): void {
    this.values[variable] = this.domains[variable][index];
    this.isOpen[variable] = 0;
    for (const link of this.linksOn[variable]) link.open--;
    this.trailBefore[variable] = this.trailLength;
  }

  private unassign(variable: number): void {
    while (this.trailLength > this.trailBefore[variable]) {
      const index = this.trail[--this.trailLength];
      this.left[this.trail[--this.trailLength]].restore(index);
    }
    for (const link of this.linksOn[variable]) link.open++;
    this.isOpen[variable] = 1;
  }
}
