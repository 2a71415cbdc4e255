import type { Model } from '../../core/constraints.js';
import type { Probe } from '../../core/solver.js';
import { Best } from '../best.js';
import type { Rules } from './rules.js';

/** The best solution of a model so far: by its costs if it has any, and else by its problem's objective. */
export class Cheapest extends Best {
  /** What turns a sum of costs into an objective, and back. */
  protected readonly ofCost: number;

  constructor(
    protected readonly model: Model,
    private readonly rules: Rules,
    probe: Probe,
  ) {
    super(model.direction ?? 'minimise', probe);
    this.ofCost = model.direction === 'maximise' ? -1 : 1;
  }

  get cost(): number {
    return this.ofCost * this.objective;
  }

  weigh(solution: number[]): void {
    const { costs, objective } = this.model;
    this.offer(solution, costs || !objective ? this.ofCost * this.rules.totalCost(solution) : objective(solution));
  }
}
