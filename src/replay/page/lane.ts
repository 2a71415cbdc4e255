import type { Judgement } from '../../core/judge.js';
import { formatObjective } from '../../core/objective.js';
import { COUNTERS, type Counter, MAX_SOLUTIONS } from '../../core/solver.js';
import type { Picture } from '../../core/view.js';
import { html, resize, setText } from '../../views/dom.js';
import type { PageSolver } from '../page-data.js';
import type { Course } from './course.js';
import { DepthChart } from './depth-chart.js';
import { type Outcome, outcomeOf, outcomeOfStall } from './outcome.js';
import { Playhead } from './playhead.js';
import { sceneOf } from './scene.js';
import { TreeChart } from './tree-chart.js';
import { formatExact, tellReason, tellStep } from './words.js';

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
/** In CSS pixels. A wider picture could not be read beside the tree. */
const WIDE_PICTURE = 270;

/** One solver's card: its board, search tree, counters, stack and depths. */
export class Lane {
  readonly element: HTMLElement;
  readonly playhead: Playhead;
  outcome: Outcome | undefined;

  readonly picture: Picture;
  private readonly domains: Picture | undefined;
  private readonly reasons = html('ul', { class: 'reasons', 'aria-label': 'Why' });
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
    const { problem, depiction, task } = course;
    this.playhead = new Playhead(task.extent.count, course.recorderOf(solver), changed);
    [this.picture, this.domains] = depiction.newPictures(sceneOf(this.playhead.state));
    this.tree = new TreeChart(depiction);

    const unused = task.goal === 'best' ? 'solutions' : 'best';
    const figures = Object.entries(FIGURES)
      .filter(([key]) => key !== unused)
      .map(([key, [label, meaning]]) =>
        html('div', { title: meaning }, html('dt', {}, label), this.figures.get(key) ?? ''),
      );
    const role = this.picture.element instanceof SVGElement ? 'img' : 'figure';
    const picture = html('div', { class: 'picture', role, 'aria-label': problem.noun }, this.picture.element);
    const domains = this.domains
      ? html(
          'figure',
          { class: 'left' },
          html('figcaption', {}, 'Values left'),
          html('div', { class: 'scroller' }, this.domains.element),
        )
      : '';
    this.element = html(
      'section',
      { class: 'lane', style: `--solver:${colour}`, 'aria-label': solver.name },
      html('header', {}, html('h2', { title: solver.name }, solver.name), this.badge),
      html('p', { class: 'idea', title: solver.idea ?? '' }, solver.idea ?? ''),
      html(
        'div',
        { class: `lane-body ${this.picture.width > WIDE_PICTURE ? 'wide' : ''}` },
        html('div', { class: 'stage' }, picture, this.caption, this.reasons),
        domains,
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
    const { state, reasons, stalledSeconds } = this.playhead;
    const { depiction } = this.course;
    const wait = this.waitNow();
    const judgement = this.judgementNow();
    const moment = `${state.steps} ${state.kind} ${state.prunes} ${reasons.length} ${wait} ${stalledSeconds} ${judgement?.is}`;
    if (moment === this.drawn) return;
    this.drawn = moment;

    const outcome = this.outcomeNow(judgement);
    this.outcome = outcome;
    this.element.dataset.tone = outcome?.tone ?? (state.kind === 'solution' ? 'good' : '');
    setText(this.badge, outcome?.badge ?? '');
    setText(this.caption, outcome?.sentence ?? wait ?? tellStep(state, depiction.describe));

    const told = wait || outcome?.solution || outcome?.tone === 'bad' ? [] : reasons;
    const scene = sceneOf(state, told, outcome?.solution);
    this.showReasons([...new Set(told.map((reason) => tellReason(reason, scene, depiction)))]);
    for (const picture of [this.picture, this.domains ?? []].flat()) {
      picture.show(scene);
      scrollToLatest(picture.element);
    }
    this.showFigures();
    this.showStack();
    this.depths.show(state);
    this.tree.show(state);
  }

  /** What the card says while it cannot show the step that is asked for. */
  private waitNow(): string | undefined {
    const { catchingUp, isHalted, target } = this.playhead;
    const step = `step ${formatExact(target)}`;
    if (isHalted) return `Stopped on the way to ${step}. Play runs there again`;
    return catchingUp === undefined ? undefined : `Running again to ${step}… ${Math.floor(100 * catchingUp)}%`;
  }

  /** Their room is kept between reasons, so that the card stays still. */
  private showReasons(sentences: string[]): void {
    this.reasons.classList.toggle('in-use', this.playhead.hasReasons);
    const rows = resize(this.reasons, sentences.length, () => html('li'));
    for (const [at, sentence] of sentences.entries()) setText(rows[at], sentence);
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
    const shown = Math.min(depth, MOST_CHOICES);
    const rows = resize(this.stack, shown, () => html('li', {}, html('span'), html('span')));
    for (let row = 0; row < shown; row++) {
      const { variable, value } = choices[depth - 1 - row];
      setText(rows[row].children[0], String(depth - row));
      setText(rows[row].children[1], this.course.depiction.describe(variable, value));
    }
  }
}

/** Moves only the frame of a picture that is too large for it, and never the page. */
function scrollToLatest(picture: Element): void {
  const frame = picture.parentElement;
  const latest = picture instanceof HTMLElement && picture.querySelector('.latest, .undone');
  if (!frame || !latest) return;
  const [outer, inner] = [frame.getBoundingClientRect(), latest.getBoundingClientRect()];
  const toCentre = (start: 'top' | 'left', end: 'bottom' | 'right'): number =>
    inner[start] < outer[start] || inner[end] > outer[end]
      ? (inner[start] + inner[end] - outer[start] - outer[end]) / 2
      : 0;
  frame.scrollBy(toCentre('left', 'right'), toCentre('top', 'bottom'));
}
