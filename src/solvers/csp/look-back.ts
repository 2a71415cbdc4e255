import { type Link, Network } from './network.js';

/** A network for a search that takes the variables in order, and tests a value against those before it. */
export class LookBack extends Network {
  /** For each variable, the constraints of which it is the last. */
  private readonly completed = this.linksByVariable(({ scope }) => scope.slice(-1));
  private firstOpen = 0;

  /** The first constraint that this value breaks, together with the values of the earlier variables. */
  firstBroken(variable: number, value: number): Link | undefined {
    this.values[variable] = value;
    for (const link of this.completed[variable]) {
      if (!this.check(link)) return link;
    }
    return undefined;
  }

  /** The earlier variables that between them rule out every value, if they do. It is for a reason, and counts no check. */
  blockersOf(variable: number): number[] {
    const blockers = new Set<number>();
    for (const value of this.domains[variable]) {
      this.values[variable] = value;
      const broken = this.completed[variable].find(
        (link) => !this.rules.holds(link.constraint, link.index, this.values),
      );
      if (!broken) return [];
      for (const other of broken.scope.slice(0, -1)) blockers.add(other);
    }
    return [...blockers].sort((one, other) => one - other);
  }

  place(variable: number, value: number): void {
    this.values[variable] = value;
    this.firstOpen = variable + 1;
    this.probe.place(variable, value);
  }

  undo(variable: number): void {
    this.firstOpen = variable;
    this.probe.undo(variable);
  }

  valuesLeft(variable: number): number[] {
    return variable < this.firstOpen ? [this.values[variable]] : this.domains[variable];
  }
}
