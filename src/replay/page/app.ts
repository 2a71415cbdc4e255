import { messageOf } from '../../core/errors.js';
import { withFullStop } from '../../text/words.js';
import { field, html, setText } from '../../views/dom.js';
import type { Choice, PageData } from '../page-data.js';
import { AddressBar, type Place, parseAddress } from './address.js';
import { Controls } from './controls.js';
import { Course } from './course.js';
import { keyItems } from './key.js';
import { Lane } from './lane.js';
import { Race } from './race.js';
import { Setup } from './setup.js';
import { tellRace } from './words.js';

const FIRST_DELAY_MS = 100;

const KEYS = [
  ['Space', 'play or pause'],
  ['← →', 'step'],
  ['Home', 'restart'],
  ['End', 'jump to the end'],
  ['+ −', 'delay'],
];

/** The whole page. It knows a problem only as a Problem. */
export class App {
  private readonly race = new Race(FIRST_DELAY_MS);
  private readonly controls = new Controls(this.race, () => this.wake());
  private readonly setups: Setup[];
  private readonly problemList = html('select');
  private readonly settings = html('div', { class: 'contents' });
  private readonly panel = html('div');
  private readonly key = html('ul', { class: 'key', 'aria-label': 'Key' });
  private readonly status = html('p', { class: 'status', role: 'status' });
  private readonly track = html('div', { class: 'track' });
  private readonly viewStyle = document.head.appendChild(html('style'));
  private readonly credits = html('p');
  private readonly address = new AddressBar();
  private readonly complaint = html('p', { class: 'complaint' });
  private course: Course | undefined;
  private lanes: Lane[] = [];
  private awaitsFrame = false;

  constructor(private readonly data: PageData) {
    this.setups = data.problems.map((choices) => new Setup(choices, () => this.lineUp()));
    this.problemList.append(...this.setups.map(({ problem }) => new Option(problem.title)));
    this.problemList.addEventListener('change', () => {
      this.showProblem();
      this.lineUp();
    });
    window.addEventListener('hashchange', () => this.restore());

    const keys = KEYS.map(([key, use]) => html('span', {}, html('kbd', {}, key), ` ${use}`));
    document.body.append(
      html('header', {}, html('h1', {}, 'Backtracking, step by step'), html('span', {}, 'backtrack-bench')),
      html(
        'main',
        {},
        html('div', { class: 'settings' }, field('Problem', this.problemList), this.settings),
        this.panel,
        this.complaint,
        html('div', { class: 'bar' }, this.controls.element, this.status),
        this.track,
        this.key,
      ),
      html('footer', {}, html('p', { class: 'keys' }, ...keys), this.credits),
    );
    this.restore();
  }

  private get setup(): Setup {
    return this.setups[this.problemList.selectedIndex];
  }

  /** Undefined while the instance cannot be solved. */
  private get place(): Place | undefined {
    const { choice, problem } = this.setup;
    const { steps, delayMs } = this.race;
    return (
      choice && { ...choice, problem: problem.name, steps, delayMs: delayMs === FIRST_DELAY_MS ? undefined : delayMs }
    );
  }

  /** Sets the page up as its address says. */
  private restore(): void {
    let [steps, complaint]: [number[], string] = [[], ''];
    try {
      const place = parseAddress(location.hash);
      const index = this.setups.findIndex(({ problem }) => problem.name === (place.problem ?? problem.name));
      if (index < 0) throw new Error(`this page has no problem "${place.problem}"`);
      this.problemList.selectedIndex = index;
      this.controls.setDelay(place.delayMs ?? FIRST_DELAY_MS);
      this.setup.choose(place);
      steps = place.steps;
    } catch (error) {
      complaint = `The address could not be followed: ${withFullStop(messageOf(error))}`;
    }
    this.showProblem();
    this.enterLanes(steps);
    if (this.place) this.address.accept(this.place);
    setText(this.complaint, complaint);
    this.show();
  }

  private showProblem(): void {
    const { fields, panel, choices, problem } = this.setup;
    setText(this.viewStyle, problem.view?.style ?? '');
    this.settings.replaceChildren(...fields);
    this.panel.replaceChildren(panel);
    setText(
      this.credits,
      choices.sets.flatMap(({ name, credit }) => (credit ? [`${name}: ${credit}`] : [])).join(' · '),
    );
  }

  private lineUp(): void {
    this.enterLanes([]);
    setText(this.complaint, '');
    if (!this.place) this.address.show({ problem: this.setup.problem.name, steps: [] }, false);
    this.show();
  }

  private enterLanes(steps: number[]): void {
    const { choice } = this.setup;
    this.course?.close();
    this.key.replaceChildren();
    this.lanes = choice ? this.lanesFor(choice) : [];
    this.race.enter(
      this.lanes.map(({ playhead }) => playhead),
      steps,
    );
    this.track.replaceChildren(...this.lanes.map(({ element }) => element));
    this.track.dataset.lanes = String(this.lanes.length);
  }

  private lanesFor(choice: Choice): Lane[] {
    const { problem, choices, colours } = this.setup;
    const scripts = { worker: this.data.worker, problem: choices.source, seed: this.data.seed };
    const course = new Course(problem, choice, scripts);
    this.course = course;
    this.key.replaceChildren(...keyItems(course.depiction.key));
    const lanes = choice.solvers
      .flatMap((name) => choices.solvers.filter((solver) => solver.name === name))
      .map((solver) => new Lane(solver, colours.get(solver.name) ?? '', course, () => this.wake()));
    this.track.style.setProperty('--picture', `${lanes.at(0)?.picture.width ?? 0}px`);
    return lanes;
  }

  /** Asks for a frame. Frames follow one another only while the race plays. */
  private wake(since = performance.now()): void {
    if (this.awaitsFrame) return;
    this.awaitsFrame = true;
    requestAnimationFrame(() => {
      const now = performance.now();
      this.awaitsFrame = false;
      this.race.tick(now - since);
      this.show();
      if (this.race.mode === 'playing') this.wake(now);
    });
  }

  private show(): void {
    for (const lane of this.lanes) lane.show();
    this.controls.show();
    setText(this.status, this.statusText());
    const { place } = this;
    if (place) this.address.show(place, this.race.mode !== 'paused');
  }

  private statusText(): string {
    if (this.lanes.length === 0) return this.setup.choice ? 'Choose a solver.' : '';
    if (this.race.mode === 'paused' && this.lanes.some(({ playhead }) => playhead.catchingUp !== undefined))
      return 'Coming back to this place. Esc stops it.';
    if (this.race.mode === 'finishing') return 'Running to the end. Pause stops it.';
    if (this.race.isSprinting) return 'With no delay, each solver runs as fast as it can.';
    if (this.lanes.every(({ playhead }) => playhead.target === 0)) return 'Press Play, or take one step at a time.';
    if (!this.race.isOver || this.lanes.some(({ isChecking }) => isChecking)) return '';
    const finishers = this.lanes
      .filter(({ playhead, outcome }) => playhead.ending?.status === 'ok' && outcome?.tone !== 'bad')
      .map(({ solver, playhead }) => ({ name: solver.name, nodes: playhead.state.nodes }));
    return tellRace(finishers) || (this.lanes.every(({ playhead }) => playhead.ending) ? 'Finished.' : '');
  }
}
