// Inside the solvers a literal is a number that can index an array: 2v says that variable v is true, 2v + 1 that it is false.
import type { Probe } from '../../core/solver.js';
import { FALSE, TRUE, UNSET } from './formula.js';

export const NONE = -1;

export const positive = (variable: number): number => variable << 1;
export const negated = (literal: number): number => literal ^ 1;
export const variableOf = (literal: number): number => literal >> 1;
export const fromDimacs = (literal: number): number => (literal > 0 ? 2 * literal - 2 : -2 * literal - 1);

/** The assignment, in the order in which it was made. A level is one decision and all that it forces; level 0 has no decision. */
export class Trail {
  /** By variable: UNSET, TRUE or FALSE. */
  readonly values: Uint8Array;
  /** By literal: 1 if it is true. */
  readonly holds: Uint8Array;
  /** By variable: the level at which it got its value, and the clause that forced it, or NONE. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** The true literals, oldest first. */
  readonly literals: Int32Array;
  length = 0;
  /** How many of them propagation has dealt with. */
  propagated = 0;
  conflicts = 0;
  /** Where each level from 1 on begins. */
  private readonly starts: number[] = [];
  /** The levels whose decision has its second value. */
  private readonly flipped: number[] = [];

  constructor(
    variables: number,
    readonly probe: Probe,
    private readonly onUnset?: (literal: number) => void,
  ) {
    this.values = new Uint8Array(variables);
    this.holds = new Uint8Array(2 * variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.literals = new Int32Array(variables);
  }

  get level(): number {
    return this.starts.length;
  }

  /** The deepest level that has its second value. A jump past it would forget that the first is done, and count twice. */
  get floor(): number {
    return this.flipped.at(-1) ?? 0;
  }

  /** For a search that always takes the lowest, where all before the last decision have values. NONE if all have. */
  lowestUnset(): number {
    this.probe.scan();
    return this.values.indexOf(UNSET, this.level > 0 ? variableOf(this.lastDecision()) : 0);
  }

  decide(literal: number): void {
    this.starts.push(this.length);
    this.set(literal, NONE);
    this.probe.place(variableOf(literal), this.values[variableOf(literal)]);
  }

  force(literal: number, reason: number): void {
    this.set(literal, reason);
    this.probe.force(variableOf(literal), this.values[variableOf(literal)]);
  }

  /** Notes that the clause `store[start..end)` has only false literals. */
  conflict(store: Int32Array, start: number, end: number): void {
    this.conflicts++;
    const variables: number[] = [];
    for (let at = start; at < end; at++) variables.push(variableOf(store[at]));
    this.probe.conflict(variables);
  }

  /** Takes back every level above this one. */
  backTo(level: number): void {
    const { literals, starts } = this;
    if (level < starts.length - 1) this.probe.backjump(variableOf(literals[starts[level]]));
    while (starts.length > level) {
      const start = starts.pop() as number;
      while (this.length > start) {
        const literal = literals[--this.length];
        this.holds[literal] = 0;
        this.values[variableOf(literal)] = UNSET;
        this.onUnset?.(literal);
      }
      this.propagated = start;
      this.probe.undo(variableOf(literals[start]));
    }
  }

  /** Goes back to the latest decision that has a value left, and tries that. Returns false if there is none. */
  flip(): boolean {
    while (this.level > 0) {
      const [decision, isSpent] = [this.lastDecision(), this.level === this.floor];
      this.backTo(this.level - 1);
      if (isSpent) this.flipped.pop();
      else {
        this.decide(negated(decision));
        this.flipped.push(this.level);
        return true;
      }
    }
    return false;
  }

  private lastDecision(): number {
    return this.literals[this.starts[this.level - 1]];
  }

  private set(literal: number, reason: number): void {
    const variable = variableOf(literal);
    this.literals[this.length++] = literal;
    this.holds[literal] = 1;
    this.values[variable] = literal === positive(variable) ? TRUE : FALSE;
    this.levels[variable] = this.starts.length;
    this.reasons[variable] = reason;
  }
}
