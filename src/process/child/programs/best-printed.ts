import { setTimeout as sleep } from 'node:timers/promises';
import { BestShown } from '../../../core/best-shown.js';
import type { Problem } from '../../../core/problem.js';
import type { OnImproved } from '../driver.js';
import type { Program } from './program.js';
import { linesOf } from './reading.js';
import { SolutionFinder } from './solution-finder.js';

const LOOK_EVERY_MS = 25;
/** Only the end of a flood of output is looked through. A program prints its improvements in order. */
const MOST_LINES = 1000;

/** The best right solution that a program has printed for one instance. */
export class BestPrinted {
  readonly shown: BestShown;
  private readonly finder: SolutionFinder;

  constructor(
    private readonly problem: Problem,
    input: string,
    private readonly onImproved: OnImproved,
  ) {
    this.shown = new BestShown(problem.direction);
    this.finder = new SolutionFinder(problem, input);
  }

  /** Reads along until the program has ended, since a timeout ends this process with it. */
  async follow(program: Program, running: Promise<unknown>): Promise<void> {
    const ended = running.then(
      () => true,
      () => true,
    );
    while (!(await Promise.race([ended, sleep(LOOK_EVERY_MS, false)]))) await this.read(program.soFar?.() ?? '');
  }

  async read(text: string): Promise<void> {
    const { problem, finder, shown } = this;
    const lines = linesOf(text);
    for (let last = lines.length - 1; last >= Math.max(0, lines.length - MOST_LINES); last--) {
      const solution = await finder.solutionAt(lines, last);
      if (!solution || !finder.isRight(solution) || !shown.add(problem.objective(finder.instance, solution))) continue;
      this.onImproved({ objective: shown.objective, solution: problem.solutions.format(solution, finder.instance) });
    }
  }
}
