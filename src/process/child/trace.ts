// What `solve` shows of a search while it runs.
import { formatObjective } from '../../core/objective.js';
import type { Problem } from '../../core/problem.js';
import type { LabelledInstance, Show } from '../protocol.js';
import type { StepListener } from './driver.js';
import { Follower, routePrinter } from './routes.js';

/** Indentation stops growing here, so that a deep search does not print a triangle of spaces. */
const MAX_INDENT = 100;

export type SearchPrinter = StepListener & { finish?(): void };

/** `print` gets a line for each solution, in its one-line form, or for each step of the trace. */
export function searchPrinter(
  show: Show,
  problem: Problem,
  { input, labels }: LabelledInstance,
  print: (line: string) => void,
): SearchPrinter {
  if (show === 'nothing') return {};
  if (show === 'routes') return routePrinter(print);
  if (typeof show === 'object') return new Follower(show.along, print);
  const instance = problem.parse(input);
  const format = (values: ArrayLike<number>): string => problem.solutions.format(values, instance);
  if (show === 'solutions') return { solution: (values) => print(format(values)) };
  return new Tracer(format, (variable, value) => problem.describe(instance, variable, value, labels), print);
}

/** A line for each placement, indented by its depth. How a branch ends, and the undos that follow, close its last line. */
class Tracer implements SearchPrinter {
  private depth = 0;
  private line = '';
  private outcome = '';
  private undos = 0;
  private jumps = false;

  constructor(
    private readonly format: (values: ArrayLike<number>) => string,
    private readonly describe: (variable: number, value: number) => string,
    private readonly print: (line: string) => void,
  ) {}

  place(variable: number, value: number): void {
    this.begin(`place ${this.describe(variable, value)}`);
    this.depth++;
  }

  force(variable: number, value: number): void {
    this.begin(`forced ${this.describe(variable, value)}`);
  }

  solution(values: ArrayLike<number>): void {
    if (this.outcome) this.begin('also');
    this.outcome = `solution ${this.format(values)}`;
  }

  cut(bound: number): void {
    if (this.outcome) this.begin('here');
    this.outcome = `cut: nothing better than ${formatObjective(Number(bound))}`;
  }

  undo(): void {
    this.outcome ||= 'dead end';
    this.undos++;
    this.depth--;
  }

  backjump(): void {
    this.jumps = true;
  }

  finish(): void {
    const way = this.jumps && this.undos > 1 ? 'backjump, undo' : 'undo';
    const ending = this.undos > 0 ? `${this.outcome}; ${way} ${this.undos}` : this.outcome;
    if (this.line || ending) this.print([this.line, ending].filter(Boolean).join('  → '));
    [this.line, this.outcome, this.undos, this.jumps] = ['', '', 0, false];
  }

  private begin(text: string): void {
    this.finish();
    this.line = '│ '.repeat(Math.max(0, Math.min(this.depth, MAX_INDENT))) + text;
  }
}
