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
