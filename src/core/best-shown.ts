import { type Direction, formatObjective, isBetter } from './objective.js';

/** A solution that was better than all before it, and the nodes that the search had tried by then. */
export type Improvement = [nodes: number, objective: number];

/** A longer list is thinned, since a record keeps one for each solve. */
const MOST_IMPROVEMENTS = 24;

/** The best of the verified solutions of one solve, and how the search came to it. */
export class BestShown {
  objective?: number;
  readonly improvements: Improvement[] = [];

  constructor(private readonly direction: Direction) {}

  /** Returns whether it is an improvement. */
  add(objective: number, nodes?: number): boolean {
    if (!isBetter(objective, this.objective, this.direction)) return false;
    this.objective = objective;
    if (nodes === undefined) this.improvements.length = 0;
    else if (this.improvements.push([nodes, objective]) > MOST_IMPROVEMENTS) this.thin();
    return true;
  }

  /** What is wrong with a claim that this objective is the best, or with none that there is no solution. */
  flawOfClaim(claim: number | undefined): string | undefined {
    const { objective, direction } = this;
    if (objective === undefined || !isBetter(objective, claim, direction)) return undefined;
    const answer = claim === undefined ? 'no solution' : `a solution that reaches ${formatObjective(claim)}`;
    return `it ended with ${answer}, though it had shown one that reaches ${formatObjective(objective)}`;
  }

  /** Drops the one that stood for the shortest stretch of a log scale, but never the first or the last. */
  private thin(): void {
    const { improvements } = this;
    const stretchOf = (at: number): number => (improvements[at + 1][0] + 1) / (improvements[at][0] + 1);
    let shortest = 1;
    for (let at = 2; at < improvements.length - 1; at++) if (stretchOf(at) < stretchOf(shortest)) shortest = at;
    improvements.splice(shortest, 1);
  }
}
