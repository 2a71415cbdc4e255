import { NumberColumn } from './columns.js';
import type { Turns } from './entries.js';
import type { Instances } from './instances.js';

/** One instance's times for one solver. */
export interface Passes {
  /** The rounds in which it was timed. */
  rounds: number;
  /** Its time in each pass of those, in order. Every solver that was timed on an instance had the same passes. */
  passesNs: number[];
}

/** The times of a set, in a column for each round, pass and solver. */
export class Times {
  /** A shard may have more passes than another, and a group more than another, so a column may have gaps. */
  private readonly rounds: NumberColumn[][][] = [];

  constructor(private readonly instances: Instances) {}

  get isEmpty(): boolean {
    return this.rounds.length === 0;
  }

  add({ round, pass, ids, ns }: Turns): void {
    this.rounds[round] ??= [];
    this.rounds[round][pass] ??= ns.map(() => new NumberColumn());
    const slots = ids.map((id) => this.instances.slotOf(id));
    for (const [solver, column] of this.rounds[round][pass].entries()) {
      for (const [position, slot] of slots.entries()) column.set(slot, ns[solver][position] ?? undefined);
    }
  }

  /** Each solver's time on an instance in one pass, where it has one. */
  inPass(id: number, round: number, pass: number): (number | undefined)[] {
    const slot = this.instances.slotOf(id);
    return this.rounds[round]?.[pass]?.map((column) => column.get(slot)) ?? [];
  }

  /** Whether any solver was timed on an instance in that pass. */
  has(id: number, round: number, pass: number): boolean {
    return this.inPass(id, round, pass).some((ns) => ns !== undefined);
  }

  /** Whether a solver has a time on an instance in each of a round's passes. */
  hasRound(id: number, solver: number, round: number, passes: number): boolean {
    const slot = this.instances.slotOf(id);
    for (let pass = 0; pass < passes; pass++) {
      if (this.rounds[round]?.[pass]?.[solver].get(slot) === undefined) return false;
    }
    return true;
  }

  /** From the first `rounds` rounds. */
  passesOf(id: number, solver: number, rounds: number): Passes {
    const slot = this.instances.slotOf(id);
    const passes: Passes = { rounds: 0, passesNs: [] };
    for (let round = 0; round < Math.min(rounds, this.rounds.length); round++) {
      for (const columns of this.rounds[round] ?? []) {
        const ns = columns?.[solver].get(slot);
        if (ns === undefined) continue;
        passes.passesNs.push(ns);
        passes.rounds = round + 1;
      }
    }
    return passes;
  }
}
