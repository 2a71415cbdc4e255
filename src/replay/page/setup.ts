import { goalOf, type Problem, problemOf } from '../../core/problem.js';
import { GOAL_PHRASE, type Goal } from '../../core/solver.js';
import { withConstraintSolvers } from '../../solvers/csp/index.js';
import { field, html } from '../../views/dom.js';
import { type Choice, canMeet, MAX_LANES, type PageProblem, type ProblemBundle } from '../page-data.js';
import { InstancePicker } from './instance-picker.js';
import { SolverPicker } from './solver-picker.js';

/** The settings of one problem. They are kept while another problem is shown. */
export class Setup {
  readonly problem: Problem;
  readonly fields: HTMLElement[];
  readonly panel: HTMLElement;

  private readonly picker: InstancePicker;
  private readonly goal = html('select');
  private readonly solvers: SolverPicker;

  constructor(
    readonly choices: PageProblem,
    changed: () => void,
  ) {
    const { start, sets } = choices;
    const { definition, readPaste }: ProblemBundle = new Function(`return (${choices.source})()`)();
    this.problem = { ...withConstraintSolvers(problemOf(definition)), goals: choices.goals };
    this.solvers = new SolverPicker(choices, changed);
    this.picker = new InstancePicker(this.problem, readPaste, sets, start, changed);
    this.goal.append(...this.problem.goals.map((goal) => new Option(GOAL_PHRASE[goal], goal)));
    this.goal.value = start.goal;
    this.goal.addEventListener('change', () => {
      const able = this.ableSolvers;
      const kept = this.solvers.chosen.filter((name) => able.includes(name));
      this.enter(kept.length > 0 ? kept : able.slice(0, 2));
      changed();
    });
    this.enter(start.solvers);
    this.fields = [...this.picker.fields, field('Goal', this.goal, 'goal'), this.solvers.element];
    this.panel = this.picker.panel;
  }

  /** Undefined while the instance cannot be solved. */
  get choice(): Choice | undefined {
    const { instance } = this.picker;
    return instance && { ...instance, goal: this.chosenGoal, solvers: this.solvers.chosen };
  }

  get colours(): Map<string, string> {
    return this.solvers.colours;
  }

  /** What is left out is as the page opened. Throws an Error, with the rest in place, if the page lacks a solver. */
  choose(wanted: Partial<Choice>): void {
    const { start } = this.choices;
    const { input, labels, goal = start.goal, solvers = start.solvers } = wanted;
    this.picker.load(input === undefined ? start : { input, labels });
    this.goal.value = goalOf(this.problem, goal);
    const isHeld = (name: string): boolean => this.choices.solvers.some((solver) => solver.name === name);
    this.enter([...new Set(solvers)].filter(isHeld).slice(0, MAX_LANES));
    const absent = solvers.find((name) => !isHeld(name));
    if (absent !== undefined) throw new Error(`this page has no solver "${absent}"`);
  }

  private get chosenGoal(): Goal {
    return this.problem.goals[this.goal.selectedIndex];
  }

  private get ableSolvers(): string[] {
    return this.choices.solvers.filter((solver) => canMeet(solver, this.chosenGoal)).map(({ name }) => name);
  }

  private enter(solvers: string[]): void {
    this.picker.showGoal(this.chosenGoal);
    this.solvers.set(solvers, this.ableSolvers);
  }
}
