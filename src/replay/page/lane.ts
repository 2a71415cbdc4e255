import type { Judgement } from '../../core/judge.js';
import { formatObjective } from '../../core/objective.js';
import { COUNTERS, type Counter, MAX_SOLUTIONS } from '../../core/solver.js';
import type { Picture, View } from '../../core/view.js';
import { html, setText, svg } from '../../views/dom.js';
import { createLabel, createMark, setRole } from '../../views/mark.js';
import type { PageSolver } from '../page-data.js';
import type { Course } from './course.js';
import { DepthChart } from './depth-chart.js';
import { type Outcome, outcomeOf, outcomeOfStall } from './outcome.js';
import { Playhead } from './playhead.js';
import { sceneOf } from './scene.js';
import { TreeChart } from './tree-chart.js';
import { formatExact, tellStep } from './words.js';

const FIGURES: Record<Counter | 'solutions' | 'best' | 'steps', [label: string, meaning: string]> = {
  nodes: ['Nodes', 'Values that the search has tried'],
  backtracks: ['Backtracks', 'Guesses taken back'],
  checks: ['Checks', 'Values tested by scanning, or candidate masks computed'],
  scans: ['Scans', 'Passes over the variables'],
  forced: ['Forced', 'Values filled in by propagation'],
  max_depth: ['Max depth', 'The most guesses standing at once'],
  solutions: ['Solutions', 'Solutions found'],
  best: ['Best so far', 'The objective of the best solution found'],
  steps: ['Steps', 'Guesses, forced values, conflicts, cuts, undos, backjumps, solutions and the end'],
};

/** The stack scrolls through this many of the latest choices. */
const MOST_CHOICES = 100;

/** One solver's card: its board, search tree, counters, stack and depths. */
export class Lane {
  readonly element: HTMLElement;
  readonly playhead: Playhead;
  outcome: Outcome | undefined;

  readonly picture: Picture;
  private readonly badge = html('span', { class: 'badge' });
  private readonly caption = html('p', { class: 'caption' });
  private readonly figures = new Map(Object.keys(FIGURES).map((key) => [key, html('dd', { 'data-figure': key })]));
  private readonly stack = html('ol', { tabindex: 0, 'aria-label': 'Stack of choices, latest first' });
  private readonly depths = new DepthChart();
  private readonly tree: TreeChart;
  /** Its answer goes to the judge when the search's end is first shown. */
  private hearing: 'due' | 'begun' | 'done' = 'due';
  private drawn = '';

  constructor(
    readonly solver: PageSolver,
    colour: string,
    private readonly course: Course,
    private readonly changed: () => void,
  ) {
    const { problem, view, task } = course;
    this.playhead = new Playhead(task.extent.count, course.recorderOf(solver), changed);
    this.picture = course.newPicture();
    this.tree = new TreeChart(view.symbolOf);

    const unused = task.goal === 'best' ? 'solutions' : 'best';
    const figures = Object.entries(FIGURES)
      .filter(([key]) => key !== unused)
      .map(([key, [label, meaning]]) =>
        html('div', { title: meaning }, html('dt', {}, label), this.figures.get(key) ?? ''),
      );
    const picture = html('div', { class: 'picture', role: 'img', 'aria-label': problem.noun }, this.picture.element);
    this.element = html(
      'section',
      { class: 'lane', style: `--solver:${colour}`, 'aria-label': solver.name },
      html('header', {}, html('h2', { title: solver.name }, solver.name), this.badge),
      html('p', { class: 'idea', title: solver.idea ?? '' }, solver.idea ?? ''),
      html(
        'div',
        { class: 'lane-body' },
        html('div', { class: 'stage' }, picture, this.caption),
        this.tree.element,
        html('dl', {}, ...figures),
        html('figure', { class: 'stack' }, html('figcaption', {}, 'Stack of choices'), this.stack),
        this.depths.element,
      ),
    );
  }

  /** Whether its answer waits for a second opinion. */
  get isChecking(): boolean {
    return this.hearing === 'begun';
  }

  show(): void {
    const { state, catchingUp, stalledSeconds } = this.playhead;
    const judgement = this.judgementNow();
    const moment = `${state.steps} ${state.kind} ${state.prunes} ${catchingUp} ${stalledSeconds} ${judgement?.is}`;
    if (moment === this.drawn) return;
    this.drawn = moment;

    const outcome = this.outcomeNow(judgement);
    this.outcome = outcome;
    this.element.dataset.tone = outcome?.tone ?? (state.kind === 'solution' ? 'good' : '');
    setText(this.badge, outcome?.badge ?? '');
    const wait = catchingUp === undefined ? undefined : `Running again to here… ${Math.floor(100 * catchingUp)}%`;
    setText(this.caption, outcome?.sentence ?? wait ?? tellStep(state, this.course.describe));

    this.picture.show(sceneOf(state, outcome?.solution));
    this.showFigures();
    this.showStack();
    this.depths.show(state);
    this.tree.show(state);
  }

  private judgementNow(): Judgement | undefined {
    const [{ ending }, { name, lineage }] = [this.playhead, this.solver];
    if (ending?.status !== 'ok') return undefined;
    const testimony = { solver: name, lineage, count: ending.count, shown: ending.shown, objective: ending.objective };
    if (this.hearing === 'due') {
      this.hearing = 'begun';
      this.course.hear(testimony).then(() => {
        this.hearing = 'done';
        this.changed();
      });
    }
    return this.hearing === 'done' ? this.course.judge(testimony) : undefined;
  }

  private outcomeNow(judgement: Judgement | undefined): Outcome | undefined {
    const { state, ending, stalledSeconds } = this.playhead;
    if (!ending) return stalledSeconds === undefined ? undefined : outcomeOfStall(stalledSeconds);
    const { task } = this.course;
    return outcomeOf(ending, { state, maxSolutions: MAX_SOLUTIONS[task.goal], judgement });
  }

  private showFigures(): void {
    const { state, ending } = this.playhead;
    const counters = state.counters();
    const counted = Math.min(state.solutions, MAX_SOLUTIONS[this.course.task.goal]);
    const figures: Record<string, number> = {
      ...Object.fromEntries((this.solver.counters ?? COUNTERS).map((counter) => [counter, counters[counter]])),
      solutions: ending?.status === 'ok' ? ending.count : counted,
      steps: state.steps,
    };
    const best = (ending?.status === 'ok' ? ending.objective : undefined) ?? state.best;
    for (const [key, element] of this.figures) {
      if (key === 'best' && best !== undefined) setText(element, formatObjective(best));
      else setText(element, key in figures ? formatExact(figures[key]) : '–');
    }
  }

  private showStack(): void {
    const { choices, depth } = this.playhead.state;
    const rows = this.stack.children;
    const shown = Math.min(depth, MOST_CHOICES);
    while (rows.length > shown) rows[0].remove();
    while (rows.length < shown) this.stack.prepend(html('li', {}, html('span'), html('span')));
    for (let row = 0; row < shown; row++) {
      const { variable, value } = choices[depth - 1 - row];
      setText(rows[row].children[0], String(depth - row));
      setText(rows[row].children[1], this.course.describe(variable, value));
    }
  }
}

const ROLES = ['guess', 'forced', 'undone'] as const;

/** What each kind of mark means. */
export function keyItems(view: View): HTMLElement[] {
  const roles = ROLES.map((role) => [role, setRole(view.sample?.() ?? createMark(createLabel('5')), role)] as const);
  return [...Object.entries(view.extras?.() ?? {}), ...roles].map(([name, mark]) =>
    html('li', {}, svg('svg', { viewBox: '0 0 1 1', 'aria-hidden': 'true' }, mark), name),
  );
}
