// Finds the solutions of one instance among printed lines. What they add up to is for reading.ts to say.
import type { Problem } from '../../../core/problem.js';
import { numbersOn } from '../../../core/program-forms.js';

export type Solution = ArrayLike<number>;

/** Stands for a line that a solution has used up. */
const TAKEN = '(a line of an earlier solution)';

/** The count of a line `INSTANCE:COUNT` or `INSTANCE:COUNT:SOLUTION`, and its solution's word. */
export function countedEcho(line: string, input: string): { count: number; word?: string } | undefined {
  if (line[input.length] !== ':' || line.slice(0, input.length).replaceAll('0', '.') !== input.replaceAll('0', '.')) {
    return undefined;
  }
  const [, count, word] = /^:(\d{1,15})(?::(\S*))?\s*$/.exec(line.slice(input.length)) ?? [];
  return count === undefined ? undefined : { count: Number(count), word };
}

export class SolutionFinder {
  readonly instance: unknown;

  constructor(
    private readonly problem: Problem,
    private readonly input: string,
  ) {
    this.instance = problem.parse(input);
  }

  /** The complete solutions, right or wrong, that these lines hold. No two share a line. */
  async solutionsIn(lines: string[]): Promise<Solution[]> {
    const [solutions, open] = [[] as Solution[], [...lines]];
    for (let [first, last] = [0, 0]; last < lines.length; last++) {
      const solution = await this.solutionAt(open, last);
      if (!solution) continue;
      solutions.push(solution);
      open.fill(TAKEN, first, last + 1);
      first = last + 1;
    }
    return solutions;
  }

  /** The first right solution that ends at or after this line, and the line on which it ends. */
  async nextRight(lines: string[], from = 0): Promise<{ solution: Solution; last: number } | undefined> {
    for (let last = from; last < lines.length; last++) {
      const solution = await this.solutionAt(lines, last);
      if (solution && this.isRight(solution)) return { solution, last };
    }
    return undefined;
  }

  /** The complete solution, right or wrong, that ends on this line. */
  async solutionAt(lines: string[], last: number): Promise<Solution | undefined> {
    const { problem, instance } = this;
    const word = this.firstWordOf(lines[last]);
    const plain = word ? problem.solutions.parse(word, instance) : undefined;
    if (plain && this.isRight(plain)) return plain;
    if (problem.programs?.solutionAt) return problem.programs.solutionAt(lines, last, instance);
    if (lines[last].trim() === this.input) return undefined;
    // Only the problem knows how long a solution is. A lone number is more likely a count or a time.
    const listed = numbersOn(lines[last]) ?? plain;
    return listed && (listed.length > 1 || this.isRight(listed)) ? listed : undefined;
  }

  isRight(solution: Solution): boolean {
    return this.problem.verify(this.instance, solution) === undefined;
  }

  async lastSolution(lines: string[]): Promise<Solution | undefined> {
    for (let last = lines.length - 1; last >= 0; last--) {
      const solution = await this.solutionAt(lines, last);
      if (solution) return solution;
    }
    return undefined;
  }

  firstWordOf(line: string): string {
    return /\S+/.exec(this.afterEcho(line))?.[0] ?? '';
  }

  /** What follows the instance, if the line repeats that before a colon or a comma. */
  afterEcho(line: string): string {
    const { input } = this;
    const echo = countedEcho(line, input);
    if (echo) return echo.word ?? '';
    // A short instance, such as `4`, may well be the start of its solution.
    const isEchoed = input.length > 3 && line.startsWith(input) && /[,:]/.test(line[input.length] ?? '');
    return isEchoed ? line.slice(input.length + 1) : line;
  }
}
