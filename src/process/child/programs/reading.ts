// From what a program printed to its answer: `[SOLUTION] [count=N] [nodes=N] [ns=N]`, or the last complete solution.
import type { Problem } from '../../../core/problem.js';
import { numbersOn } from '../../../core/program-forms.js';
import type { Answer } from '../../../core/solver.js';
import { shorten, withFullStop } from '../../../text/words.js';
import { SolveFailure } from '../../protocol.js';
import { checkAnswer, wrong } from '../answer.js';
import type { Printed } from './program.js';
import { causeIn, endedUnanswered, isCrash, programError, readsLikeCrash } from './shell.js';

export interface ProgramAnswer extends Answer {
  /** Its own time for the solve. */
  ns?: number;
  /** What a message quotes of its output. */
  line: string;
}

type Solution = ArrayLike<number>;

const WHOLE = /^(\d+|\d{1,3}(,\d{3})+)$/;
const DECIMAL = /^\d+(\.\d*)?(e[+-]?\d+)?$/i;
const SAYS_NONE =
  /\bno (\w+ )?solution|\bunsat|\b(un|in|not )solvable|\bimpossible|(not|n't|unable to) (be )?solve|solution (does not|doesn't) exist/i;
const LONE_COUNT = /^\d{1,15}$/;
const COUNT_IN_WORDS =
  /(?<![\w.,=-])(\d+(?:,\d{3})*) solution(?:s\b|(?<=(?:found|has) 1 solution)\b)|\bsolutions(?: found)? ?[:=] *(\d+(?:,\d{3})*)\s*$/i;

export function linesOf(text: string): string[] {
  return text.trim().split(/\r\n?|\n/);
}

/** The count of a line `INSTANCE:COUNT` or `INSTANCE:COUNT:SOLUTION`, and its solution's word. */
export function countedEcho(line: string, input: string): { count: number; word?: string } | undefined {
  if (line[input.length] !== ':' || line.slice(0, input.length).replaceAll('0', '.') !== input.replaceAll('0', '.')) {
    return undefined;
  }
  const [, count, word] = /^:(\d{1,15})(?::(\S*))?\s*$/.exec(line.slice(input.length)) ?? [];
  return count === undefined ? undefined : { count: Number(count), word };
}

/** Whether a word was surely meant as a solution: a list of numbers, or a long run of cells. A label is not. */
function isMeantAsSolution(word: string): boolean {
  if (/^\W?\d+[,;]\S*\d\W?$/.test(word)) return true;
  return /^[\w.?*-]{12,}$/.test(word) && (word.length >= 40 || word.replace(/\D/g, '').length >= 0.8 * word.length);
}

/** Reads and checks the answer to one instance. */
export class AnswerReader {
  private readonly instance: unknown;

  constructor(
    private readonly problem: Problem,
    private readonly input: string,
    private readonly maxSolutions: number,
  ) {
    this.instance = problem.parse(input);
  }

  async read({ text, exit, fed }: Omit<Printed, 'roundTripNs'>): Promise<ProgramAnswer> {
    if (exit && isCrash(exit.ending, exit.stderr)) throw endedUnanswered(exit.ending, exit.stderr);
    if (readsLikeCrash(text)) throw programError(`the program crashed: ${causeIn(text)}`);
    const lines = linesOf(text);
    const line = quoted(lines);
    const found = await this.lastSolution(lines);
    const inWords = exit && this.countInWords(lines, found);
    const counted = this.statedCount(lines) ?? (this.maxSolutions > 1 ? inWords : undefined);
    const stated = counted ?? (found ? undefined : this.countWithoutSolution(lines, exit));

    if (exit && exit.ending !== 0 && !found && stated === undefined && !SAYS_NONE.test(`${text}\n${exit.stderr}`)) {
      throw endedUnanswered(exit.ending, exit.stderr.trim() || text);
    }
    if (stated === undefined && this.maxSolutions > 1) throw needsCount(lines);
    if (stated === undefined && !found && inWords) {
      const message = `this goal needs a solution, and the answer was only a count: "${line}"`;
      throw new SolveFailure({ status: 'unsupported', message });
    }
    try {
      if (!found && stated !== 0 && text.trim() === fed?.trim()) throw wrong('it only repeated its input');
      const solution = found ?? (stated === 0 ? undefined : this.faultySolution(lines, Boolean(exit), stated));
      const answer = answerOf(stated ?? (solution ? 1 : 0), solution, lines);
      checkAnswer(this.problem, this.instance, answer, this.maxSolutions);
      return answer;
    } catch (error) {
      const isWrong = error instanceof SolveFailure && error.failure.status === 'wrong';
      throw isWrong ? wrong(`${withFullStop(error.message)} It printed "${line}"`) : error;
    }
  }

  /** In the output of a batch: the first right solution that ends at or after this line, and the line that follows. */
  async nextRight(lines: string[], from: number): Promise<{ answer: ProgramAnswer; end: number } | undefined> {
    for (let last = from; last < lines.length; last++) {
      const solution = await this.solutionAt(lines, last);
      if (solution && this.isRight(solution)) return { answer: answerOf(1, solution, [lines[last]]), end: last + 1 };
    }
    return undefined;
  }

  /** In the output of a batch: a count's answer, with the solution from the lines that go with that count. */
  async withSolutionIn(lines: string[], counted: ProgramAnswer): Promise<ProgramAnswer> {
    if (counted.solution) return counted;
    const answer = { ...counted, solution: await this.lastSolution(lines) };
    checkAnswer(this.problem, this.instance, answer, this.maxSolutions);
    return answer;
  }

  /** From `count=N`, or else from `INSTANCE:COUNT`, whose program does not know where to stop counting. */
  private statedCount(lines: string[]): number | undefined {
    const count = field(lines, 'count', WHOLE);
    if (count !== undefined) return count;
    const echo = lines.map((line) => countedEcho(line, this.input)).findLast(Boolean);
    return echo && Math.min(echo.count, this.maxSolutions);
  }

  /** Where programs must say that there is no solution: 0 if this one does, and else a failure. */
  private countWithoutSolution(lines: string[], exit: Printed['exit']): 0 | undefined {
    const { programs } = this.problem;
    if (!programs?.saysSolvable) return undefined;
    const isSolvable = programs.saysSolvable(lines, typeof exit?.ending === 'number' ? exit.ending : undefined);
    if (isSolvable === false) return 0;
    if (isSolvable) {
      const message =
        'it says that there is a solution, but shows none. If it writes that to a file, add {out} to its command';
      throw new SolveFailure({ status: 'unsupported', message });
    }
    if (exit) throw endedUnanswered(exit.ending, exit.stderr.trim() || lines.join('\n'));
    throw programError(`it neither gave a solution nor said that there is none: "${quoted(lines)}"`);
  }

  /** The complete solution, right or wrong, that ends on this line. */
  private async solutionAt(lines: string[], last: number): Promise<Solution | undefined> {
    const { problem, instance } = this;
    const word = this.firstWordOf(lines[last]);
    const plain = word ? problem.parseSolution(word, instance) : undefined;
    if (plain && this.isRight(plain)) return plain;
    if (problem.programs?.solutionAt) return problem.programs.solutionAt(lines, last, instance);
    if (lines[last].trim() === this.input) return undefined;
    // Only the problem knows how long a solution is. A lone number is more likely a count or a time.
    const listed = numbersOn(lines[last]) ?? plain;
    return listed && (listed.length > 1 || this.isRight(listed)) ? listed : undefined;
  }

  private isRight(solution: Solution): boolean {
    return this.problem.verify(this.instance, solution) === undefined;
  }

  private async lastSolution(lines: string[]): Promise<Solution | undefined> {
    for (let last = lines.length - 1; last >= 0; last--) {
      const solution = await this.solutionAt(lines, last);
      if (solution) return solution;
    }
    return undefined;
  }

  /** After the instance, if the line repeats that before a colon or a comma. */
  private firstWordOf(line: string): string {
    const { input } = this;
    const echo = countedEcho(line, input);
    if (echo) return echo.word ?? '';
    // A short instance, such as `4`, may well be the start of its solution.
    const isEchoed = input.length > 3 && line.startsWith(input) && /[,:]/.test(line[input.length] ?? '');
    return /\S+/.exec(isEchoed ? line.slice(input.length + 1) : line)?.[0] ?? '';
  }

  /** `92 solutions`, `Solutions: 92`, or a number and nothing else. */
  private countInWords(lines: string[], found: Solution | undefined): number | undefined {
    const [, before, after] = COUNT_IN_WORDS.exec(lines.findLast((line) => COUNT_IN_WORDS.test(line)) ?? '') ?? [];
    const isAlone = lines.length === 1 && LONE_COUNT.test(lines[0]) && (!found || lines[0] === '1');
    const count = isAlone ? lines[0] : (before ?? after)?.replaceAll(',', '');
    return count === undefined ? undefined : Math.min(Number(count), this.maxSolutions);
  }

  /**
   * With no complete solution in the output, what stands in the place of one: the first word of the only line, or of
   * the line with the count. Throws if that is malformed.
   */
  private faultySolution(lines: string[], hasExited: boolean, stated: number | undefined): Solution | undefined {
    const said = lines.filter((line) => line.trim() !== '' && !(hasExited && line.trim() === this.input));
    const line = said.length === 1 ? said[0] : said.findLast((line) => isMeantAsSolution(this.firstWordOf(line)));
    if (line === undefined || (stated === undefined && (said.length > 1 || SAYS_NONE.test(line)))) return undefined;
    const word = this.firstWordOf(line);
    const isMeant = isMeantAsSolution(word);
    const solution = word && (isMeant || !hasExited) ? this.problem.parseSolution(word, this.instance) : undefined;
    if (solution || !isMeant) return solution;
    throw wrong(`its solution is malformed: these ${word.length} characters are not the one-line form of one`);
  }
}

function answerOf(count: number, solution: Solution | undefined, lines: string[]): ProgramAnswer {
  return { count, solution, nodes: field(lines, 'nodes', WHOLE), ns: field(lines, 'ns', DECIMAL), line: quoted(lines) };
}

function quoted(lines: string[]): string {
  return shorten(`${lines.length > 1 ? '… ' : ''}${lines.at(-1)}`, 120);
}

export function needsCount(lines: string[]): SolveFailure {
  const message = `this goal needs count= in the answer, which was "${quoted(lines)}"`;
  return new SolveFailure({ status: 'unsupported', message });
}

/** In the output of a batch: where the lines are that each give a count in one form, if every instance has one. */
export function countLines(lines: string[], instances: number, maxSolutions: number): number[] | undefined {
  const forms = [/(^|\s)count=/, /^[^\s:]+:\d+(:\S*)?\s*$/, ...(maxSolutions > 1 ? [COUNT_IN_WORDS, LONE_COUNT] : [])];
  return forms
    .map((form) => lines.flatMap((line, at) => (form.test(line) ? at : [])))
    .find(({ length }) => length === instances);
}

/** The number of `name=N`, on the last line that has it. It may stand in a sentence: `nodes=1,234, depth=5`. */
function field(lines: string[], name: string, form: RegExp): number | undefined {
  const word = new RegExp(`(?:^|\\s)${name}=(\\S*)`);
  const line = lines.findLast((line) => word.test(line));
  const text = word.exec(line ?? '')?.[1].replace(/[,;](\D.*)?$|[.)]+$/, '');
  if (line === undefined || text === undefined) return undefined;
  const number = Number(text.replaceAll(',', ''));
  if (form.test(text) && (form === DECIMAL || Number.isSafeInteger(number))) return number;
  throw programError(`cannot read the number of ${name}= in "${shorten(line, 120)}"`);
}
