import { goalOf, type Problem, problemOf } from '../../core/problem.js';
import { GOAL_PHRASE, type Goal } from '../../core/solver.js';
import { withConstraintSolvers } from '../../solvers/csp/index.js';
import { field, html } from '../../views/dom.js';
import { coloursByName } from '../../views/palette.js';
import { type Choice, canMeet, MAX_LANES, type PageProblem, type ProblemBundle } from '../page-data.js';
import { InstancePicker } from './instance-picker.js';

/** The settings of one problem. They are kept while another problem is shown. */
export class Setup {
  readonly problem: Problem;
  readonly fields: HTMLElement[];
  readonly panel: HTMLElement;
  readonly colours: Map<string, string>;

  private readonly picker: InstancePicker;
  private readonly goal = html('select');
  private readonly boxes: HTMLInputElement[];
  /** In the order of their lanes. */
  private solvers: string[];

  constructor(
    readonly choices: PageProblem,
    changed: () => void,
  ) {
    const { start, sets, solvers } = choices;
    const { definition, readPaste }: ProblemBundle = new Function(`return (${choices.source})()`)();
    this.problem = { ...withConstraintSolvers(problemOf(definition)), goals: choices.goals };
    this.solvers = start.solvers;
    this.colours = coloursByName([...start.solvers, ...solvers.map(({ name }) => name)]);
    this.picker = new InstancePicker(this.problem, readPaste, sets, start, changed);
    this.goal.append(...this.problem.goals.map((goal) => new Option(GOAL_PHRASE[goal], goal)));
    this.goal.value = start.goal;
    this.goal.addEventListener('change', () => {
      const able = this.ableSolvers;
      const kept = this.solvers.filter((name) => able.includes(name));
      this.solvers = kept.length > 0 ? kept : able.slice(0, 2);
      this.showChoices();
      changed();
    });

    this.boxes = solvers.map(({ name }) => html('input', { type: 'checkbox', value: name }));
    for (const box of this.boxes) {
      box.addEventListener('change', () => {
        this.solvers = box.checked ? [...this.solvers, box.value] : this.solvers.filter((name) => name !== box.value);
        this.showChoices();
        changed();
      });
    }
    this.showChoices();

    const chips = solvers.map(({ name, idea = '' }, index) =>
      html('label', { style: `--solver:${this.colours.get(name)}`, title: idea }, this.boxes[index], name),
    );
    const legend = html('legend', {}, `Solvers (up to ${MAX_LANES})`);
    const fieldset = html('fieldset', { class: 'solvers' }, legend, html('div', {}, ...chips));
    this.fields = [...this.picker.fields, field('Goal', this.goal, 'goal'), fieldset];
    this.panel = this.picker.panel;
  }

  /** Undefined while the instance cannot be solved. */
  get choice(): Choice | undefined {
    const { instance } = this.picker;
    return instance && { ...instance, goal: this.chosenGoal, solvers: this.solvers };
  }

  /** What is left out is as the page opened. Throws an Error, with the rest in place, if the page lacks a solver. */
  choose(wanted: Partial<Choice>): void {
    const { start } = this.choices;
    const { input, labels, goal = start.goal, solvers = start.solvers } = wanted;
    this.picker.load(input === undefined ? start : { input, labels });
    this.goal.value = goalOf(this.problem, goal);
    const isHeld = (name: string): boolean => this.boxes.some((box) => box.value === name);
    this.solvers = [...new Set(solvers)].filter(isHeld).slice(0, MAX_LANES);
    this.showChoices();
    const absent = solvers.find((name) => !isHeld(name));
    if (absent !== undefined) throw new Error(`this page has no solver "${absent}"`);
  }

  private get chosenGoal(): Goal {
    return this.problem.goals[this.goal.selectedIndex];
  }

  private get ableSolvers(): string[] {
    return this.choices.solvers.filter((solver) => canMeet(solver, this.chosenGoal)).map(({ name }) => name);
  }

  private showChoices(): void {
    const able = this.ableSolvers;
    this.picker.showGoal(this.chosenGoal);
    for (const box of this.boxes) {
      box.checked = this.solvers.includes(box.value);
      box.disabled = !box.checked && (this.solvers.length === MAX_LANES || !able.includes(box.value));
    }
  }
}
