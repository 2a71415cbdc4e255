import type { Direction } from '../core/objective.js';
import type { Optimum, Probe } from '../core/solver.js';
import type { Values } from './solutions.js';

/** The best solution that a search has found so far. */
export class Best {
  /** Until there is a solution, the worst that a number can be. */
  objective: number;
  private readonly sign: number;
  private solution: Values | undefined;

  constructor(
    direction: Direction,
    private readonly probe: Probe,
  ) {
    this.sign = direction === 'maximise' ? 1 : -1;
    this.objective = -this.sign * Infinity;
  }

  /** Keeps a solution if it is better. */
  offer(values: Values, objective: number): void {
    if (!this.isBeatenBy(objective)) return;
    this.objective = objective;
    this.solution = values.slice();
    this.probe.solution(values);
  }

  /** Whether to give up a branch in which no solution is better than `bound`. */
  cuts(bound: number): boolean {
    if (this.isBeatenBy(bound)) return false;
    this.probe.cut(bound);
    return true;
  }

  optimum(): Optimum {
    return { solution: this.solution };
  }

  private isBeatenBy(objective: number): boolean {
    return this.sign * objective > this.sign * this.objective;
  }
}
