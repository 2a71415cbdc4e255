import { silentProbe } from '../../core/probes.js';
import type { Answer } from '../../core/solver.js';
import fast from './fast.js';
import { TRUE } from './formula.js';

/** Another problem's instance as a formula. Each of its variables stands for a choice: this value for that variable. */
export class Encoding {
  private readonly choices: { variable: number; value: number }[] = [];
  private readonly literals: number[] = [];
  private readonly starts = [0];

  /** The literal of a new choice. */
  choice(variable: number, value: number): number {
    return this.choices.push({ variable, value });
  }

  atLeastOne(literals: number[]): void {
    this.starts.push(this.literals.push(...literals));
  }

  notBoth(one: number, other: number): void {
    this.starts.push(this.literals.push(-one, -other));
  }

  exactlyOne(literals: number[]): void {
    this.atLeastOne(literals);
    for (let later = 1; later < literals.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) this.notBoth(literals[earlier], literals[later]);
    }
  }

  /** The solution is `values`, with the choices of a model filled in. Its nodes are the decisions of the SAT solver. */
  solve(maxSolutions: number, values: Uint8Array): Answer {
    const [literals, starts] = [new Int32Array(this.literals), new Int32Array(this.starts)];
    const formula = { variables: this.choices.length, literals, starts };
    const { count, solution: model, nodes, stats } = fast.solve(formula, maxSolutions, silentProbe);
    for (const [index, { variable, value }] of this.choices.entries()) {
      if (model?.[index] === TRUE) values[variable] = value;
    }
    return { count, solution: model && values, nodes, stats };
  }
}
