import type { Counter, Probe, Reason } from './solver.js';

/** The probe of timed solves. */
export const silentProbe: Probe = {
  place() {},
  force() {},
  undo() {},
  check() {},
  scan() {},
  solution() {},
  prune() {},
  backjump() {},
  conflict() {},
  cut() {},
  wantsReasons: false,
  because() {},
};

/** Thrown through a solver to stop its search. */
export class NodeLimitReached extends Error {}

/** Counts a solve, and stops it at the first node past `maxNodes`. */
export class CountingProbe implements Probe {
  nodes = 0;
  backtracks = 0;
  checks = 0;
  scans = 0;
  forced = 0;
  maxDepth = 0;
  solutions = 0;
  readonly wantsReasons = false;

  constructor(private readonly maxNodes: number = Infinity) {}

  /** Also for a node that is no step, such as a call of a plain function. */
  countNode(): void {
    if (++this.nodes > this.maxNodes) throw new NodeLimitReached();
  }

  place(_variable: number, _value: number): void {
    this.countNode();
    const depth = this.nodes - this.backtracks;
    if (depth > this.maxDepth) this.maxDepth = depth;
  }
  force(_variable: number, _value: number): void {
    this.forced++;
  }
  undo(_variable: number): void {
    this.backtracks++;
  }
  check(): void {
    this.checks++;
  }
  scan(): void {
    this.scans++;
  }
  solution(_values: ArrayLike<number>): void {
    this.solutions++;
  }
  prune(_variable: number, _value: number): void {}
  backjump(_variable: number): void {}
  conflict(_variables: ArrayLike<number>): void {}
  cut(_bound: number): void {}
  because(_reason: string | Reason): void {}

  get wasCalled(): boolean {
    return this.nodes + this.backtracks + this.checks + this.scans + this.forced + this.solutions > 0;
  }

  counters(): Record<Counter, number> {
    const { nodes, backtracks, checks, scans, forced, maxDepth } = this;
    return { nodes, backtracks, checks, scans, forced, max_depth: maxDepth };
  }
}
