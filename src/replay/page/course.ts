import { type Evidence, questionOf, type Testimony } from '../../core/evidence.js';
import { Judge, type Judgement } from '../../core/judge.js';
import { checkersOn, gatherOpinions, type Opinion } from '../../core/opinions.js';
import type { Problem } from '../../core/problem.js';
import { underGoal } from '../../sets/sizes.js';
import type { Choice, PageSolver } from '../page-data.js';
import type { Task } from '../solve.js';
import { Depiction } from './depiction.js';
import { opinionInWorker, recorder, type Scripts, type StartSolver } from './runner.js';

/** For a problem that does not say how many it has. */
const MOST_VARIABLES = 10_000;

/** What all the lanes of a race solve, and the check on their answers. */
export class Course {
  readonly depiction: Depiction;
  readonly task: Task;

  private readonly choice: Choice;
  private readonly instance: unknown;
  /** By the checker's name. Each counts once, for all the lanes. */
  private readonly opinions = new Map<string, Promise<Opinion>>();
  /** Of the lanes whose searches have ended, and of the checkers that were asked about them. */
  private readonly testimonies: Testimony[] = [];
  private readonly closing = new AbortController();

  constructor(
    readonly problem: Problem,
    choice: Choice,
    private readonly scripts: Scripts,
  ) {
    this.choice = underGoal(choice, problem, choice.goal);
    const { input, goal } = this.choice;
    this.instance = problem.parse(input);
    this.depiction = new Depiction(problem, this.instance, choice.labels);
    const { count, range } = problem.variables?.of(this.instance) ?? {
      count: this.depiction.variables ?? MOST_VARIABLES,
    };
    this.task = { input, extent: { count, range }, goal };
  }

  recorderOf(solver: PageSolver): StartSolver {
    return recorder(this.scripts, solver, this.task);
  }

  /** Adds a lane's answer to the evidence, with the opinions that it takes to judge it. */
  async hear(testimony: Testimony): Promise<void> {
    const opinions = await gatherOpinions(
      this.evidenceOf([testimony]),
      testimony.lineage,
      () => checkersOn(this.problem, this.instance, this.task.goal),
      ({ solver }) => this.opinionOf(solver),
    );
    this.testimonies.push(testimony, ...opinions);
  }

  /** By all that has been heard so far, so it may change when another lane ends. */
  judge(testimony: Testimony): Judgement {
    return new Judge(this.evidenceOf(this.testimonies)).weigh(testimony);
  }

  /** Stops the checkers. */
  close(): void {
    this.closing.abort();
  }

  private evidenceOf(testimonies: Testimony[]): Evidence {
    return { ...questionOf(this.task.goal, this.problem), known: this.choice.known, testimonies };
  }

  private opinionOf(checker: string): Promise<Opinion> {
    const opinion = this.opinions.get(checker) ?? opinionInWorker(this.scripts, checker, this.task, this.deadline());
    this.opinions.set(checker, opinion);
    return opinion;
  }

  private deadline(): AbortSignal {
    const timeoutMs = Math.min(this.problem.defaultLimits.timeoutMs, Number.MAX_SAFE_INTEGER);
    return AbortSignal.any([this.closing.signal, AbortSignal.timeout(timeoutMs)]);
  }
}
