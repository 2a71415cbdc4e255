import type { Constraints } from '../../../core/constraints.js';
import { ROUNDING } from '../../../core/objective.js';
import { lowestBit } from '../../bits.js';
import type { Rules } from '../rules.js';
import { type Answers, type Kernel, kernelFor, type Role } from './kernel.js';
import type { Layout } from './layout.js';
import { Loader } from './load.js';

/** By what the kernel's `searchFor` returns. */
const OUTCOMES = ['exhausted', 'solved', 'paused'] as const;
/** V8 switches to optimised code only between calls, so even a search that is alone takes turns. */
const STEPS_A_TURN = 256;

/** One kernel's search of one model. */
export class Search implements Answers {
  readonly kernel: Kernel;
  private readonly mayBeSolvable: boolean;
  /** What the costs on no variable add up to. */
  private readonly fixedCost: number = 0;
  private readonly all: number[];
  private readonly values: number[];
  private view = new Int32Array(0);

  constructor(
    private readonly model: Constraints,
    private readonly rules: Rules,
    private readonly layout: Layout,
    role: Role,
  ) {
    const { domains, constraints, costs = [] } = model;
    this.all = [...domains.keys()];
    this.values = domains.map(() => 0);
    this.kernel = kernelFor(role, layout.numberings.length, this);
    const loader = new Loader(this.kernel, layout);
    this.mayBeSolvable = loader.addConstraints(constraints);
    for (const [index, { variables }] of costs.entries()) {
      if (variables.length > 0) loader.addCost(variables, constraints.length + index);
      else this.fixedCost += rules.cost(index, []);
    }
    this.kernel.startSearch(role === 'scout');
  }

  takeTurn(): (typeof OUTCOMES)[number] {
    return this.mayBeSolvable ? OUTCOMES[this.kernel.searchFor(STEPS_A_TURN)] : 'exhausted';
  }

  /** After a turn that solved. The list is used again. */
  solution(): number[] {
    return this.read(this.all);
  }

  /** The positions that the kernel is trying, or those of its solution. */
  get trial(): Int32Array {
    const { memory, trial } = this.kernel;
    // A view is empty once the memory has grown.
    if (this.view.length === 0) this.view = new Int32Array(memory.buffer, trial.value, this.layout.numberings.length);
    return this.view;
  }

  /** The kernel adds costs up in another order, so a tie may come out a little cheaper. That must be cut too. */
  requireCheaperThan(cost: number): void {
    const rounding = Math.min(0.5, (ROUNDING.relative / 2) * Math.max(1, Math.abs(cost)));
    this.kernel.lowerCeiling(cost - this.fixedCost - rounding);
  }

  guideBy(positions: Int32Array): void {
    new Int32Array(this.kernel.memory.buffer, this.kernel.guide.value, positions.length).set(positions);
  }

  ask(rule: number): number {
    const { constraints, costs = [] } = this.model;
    const constraint = constraints.at(rule);
    if (constraint) return this.rules.holds(constraint, rule, this.read(constraint.variables)) ? 1 : 0;
    return this.rules.cost(rule - constraints.length, this.read(costs[rule - constraints.length].variables));
  }

  askOfEach(rule: number, home: number, first: number, positions: number): number {
    const { homes, offsets, numberings } = this.layout;
    const constraint = this.model.constraints[rule];
    const { variables } = constraint;
    const values = this.read(variables);
    const open = variables.filter((variable) => homes[variable] === home);
    let passed = 0;
    for (let bits = positions; bits !== 0; bits &= bits - 1) {
      const value = numberings[home].valueAt(first + lowestBit(bits));
      for (let at = 0; at < open.length; at++) values[open[at]] = value + offsets[open[at]];
      if (this.rules.holds(constraint, rule, values)) passed |= bits & -bits;
    }
    return passed;
  }

  private read(variables: number[]): number[] {
    const { homes, offsets, numberings } = this.layout;
    const { values, trial } = this;
    for (let at = 0; at < variables.length; at++) {
      const variable = variables[at];
      const home = homes[variable];
      values[variable] = numberings[home].valueAt(trial[home]) + offsets[variable];
    }
    return values;
  }
}
