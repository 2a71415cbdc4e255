// From what a program printed to its answer: `[SOLUTION] [count=N] [nodes=N] [ns=N]`, or the last complete solution.
import { objectiveOf } from '../../../core/answers.js';
import { DistinctSolutions } from '../../../core/distinct-solutions.js';
import type { Testimony } from '../../../core/evidence.js';
import type { Problem } from '../../../core/problem.js';
import { SAYS_NONE, withoutFigures } from '../../../core/program-forms.js';
import { type Answer, type Goal, MAX_SOLUTIONS } from '../../../core/solver.js';
import { shorten, withFullStop } from '../../../text/words.js';
import { SolveFailure } from '../../protocol.js';
import { checkAnswer, wrong } from '../driver.js';
import type { Printed } from './program.js';
import { causeIn, endedUnanswered, isCrash, programError, readsLikeCrash } from './shell.js';
import { countedEcho, type Solution, SolutionFinder } from './solution-finder.js';

export interface ProgramAnswer extends Answer {
  /** Under `best`. */
  objective?: number;
  /** Its own time for the solve. */
  ns?: number;
  /** What a message quotes of its output. */
  line: string;
  /** All of the output that goes with this instance. */
  lines: string[];
}

const WHOLE = /^(\d+|\d{1,3}(,\d{3})+)$/;
const DECIMAL = /^\d+(\.\d*)?(e[+-]?\d+)?$/i;
/** As a whole line: a dash, what a language prints for no value, or words that an error message might hold too. */
const NOTHING = /^(-|-1|0|no|none|null|nil|false|undefined|unsolved|\[\]|no answer|failed to solve)[.!]?$/i;
const VALUE = /^(-?\d+|true|false)$/i;
const USAGE = /^\W*usage\b/im;
const LONE_COUNT = /^\d{1,15}$/;
const COUNT_IN_WORDS =
  /(?<![\w.,=-])(\d+(?:,\d{3})*) solution(?:s\b|(?<=(?:found|has) 1 solution)\b)|\bsolutions(?: found)? ?[:=] *(\d+(?:,\d{3})*)\s*$/i;

export function linesOf(text: string): string[] {
  return text.trim().split(/\r\n?|\n/);
}

/** Whether a word was surely meant as a solution: a list of numbers, or a long run of cells. A label is not. */
function isMeantAsSolution(word: string): boolean {
  if (/^\W?\d+[,;]\S*\d\W?$/.test(word)) return true;
  return /^[\w.?*-]{12,}$/.test(word) && (word.length >= 40 || word.replace(/\D/g, '').length >= 0.8 * word.length);
}

/** Reads and checks the answer to one instance. */
export class AnswerReader {
  private readonly finder: SolutionFinder;
  private readonly instance: unknown;
  private readonly maxSolutions: number;

  constructor(
    private readonly problem: Problem,
    private readonly input: string,
    private readonly goal: Goal,
    /** Whether the program is known to print every solution that it is asked for. */
    private readonly listsAll: () => Promise<boolean> = async () => false,
  ) {
    this.finder = new SolutionFinder(problem, input);
    this.instance = this.finder.instance;
    this.maxSolutions = MAX_SOLUTIONS[goal];
  }

  /** In the output of a batch, the text is the line with a count, and `around` the lines that go with it. */
  async read(printed: Omit<Printed, 'roundTripNs'>, around: string[] = []): Promise<ProgramAnswer> {
    const { text, exit } = printed;
    if (exit && isCrash(exit.ending, exit.stderr)) throw endedUnanswered(exit.ending, exit.stderr);
    if (readsLikeCrash(text)) throw programError(`the program crashed: ${causeIn(text)}`);
    const lines = linesOf(text);
    try {
      const found = (await this.finder.lastSolution(lines)) ?? (await this.finder.lastSolution(around));
      const answer = await this.answerIn(printed, lines, found);
      checkAnswer(this.problem, this.instance, answer, this.maxSolutions);
      if (this.maxSolutions === 1 && answer.count === 1 && !answer.solution) throw this.needsSolution(lines);
      const objective = objectiveOf(this.problem, this.instance, answer, this.goal);
      return { ...answer, objective, lines: around.length > 0 ? around : lines };
    } catch (error) {
      const isWrong = error instanceof SolveFailure && error.failure.status === 'wrong';
      throw isWrong ? wrong(`${withFullStop(error.message)} It printed "${quoted(lines)}"`) : error;
    }
  }

  /** `found` is the last complete solution. */
  private async answerIn(
    printed: Omit<Printed, 'roundTripNs'>,
    lines: string[],
    found: Solution | undefined,
  ): Promise<ProgramAnswer> {
    const { text, exit, fed } = printed;
    const inWords = exit && this.countInWords(lines, found);
    const counted = this.statedCount(lines) ?? (this.maxSolutions > 1 || !found ? inWords : undefined);
    const count = counted ?? (found || !this.saysNone(lines, exit) ? undefined : 0);
    if (count === 0) return answerOf(0, found, lines);

    if (exit && exit.ending !== 0 && !found && count === undefined) {
      throw endedUnanswered(exit.ending, exit.stderr.trim() || text);
    }
    if (!found && text.trim() === fed?.trim() && (count === undefined || this.maxSolutions === 1)) {
      throw wrong('it only repeated its input');
    }
    const solution = found ?? this.faultySolution(lines, Boolean(exit), count);
    if (count === undefined && !solution) throw this.unreadable(lines, Boolean(exit));
    return answerOf(count ?? (this.maxSolutions > 1 ? await this.countListed(printed, lines) : 1), solution, lines);
  }

  /** For a program that prints its solutions one after another. One alone does not show that it looked for more. */
  private async countListed({ isCut }: Pick<Printed, 'isCut'>, lines: string[]): Promise<number> {
    const listed = this.problem.programs?.isPartial ? [] : await this.finder.solutionsIn(lines);
    const distinct = new Set(listed.map((solution) => this.problem.solutions.format(solution, this.instance)));
    if (distinct.size === 0 || (distinct.size === 1 && !(await this.listsAll()))) throw needsCount(lines);
    if (isCut && this.maxSolutions === Infinity)
      throw programError('it printed too many solutions to count. Print count=N');
    // The first may have lost its top.
    const flaw = listed
      .slice(Number(Boolean(isCut)))
      .map((solution) => this.problem.verify(this.instance, solution))
      .find(Boolean);
    if (flaw)
      throw programError(`its solutions cannot be counted, since one of them is not right: ${flaw}. Print count=N`);
    return Math.min(distinct.size, this.maxSolutions);
  }

  private get form(): string {
    return this.problem.programs?.form ?? 'its values on one line, as in 2,4,1';
  }

  private needsSolution(lines: string[], advice = ''): SolveFailure {
    const message = `it says that there is a solution, but shows none: "${quoted(lines)}"${advice}. A solution is ${this.form}`;
    return new SolveFailure({ status: 'unsupported', message });
  }

  private unreadable(lines: string[], hasExited: boolean): SolveFailure {
    const wanted = this.maxSolutions > 1 ? 'count=N, perhaps after a solution' : 'a solution, or "no solution"';
    const form = hasExited
      ? `Print ${wanted}`
      : `An answer is one line with ${wanted}, and logs go to standard error. For a program that prints more, or takes an argument, add {instance}, {file} or < {file} to its command`;
    return programError(
      `it printed "${quoted(lines)}", which holds no answer that can be read. ${form}. A solution is ${this.form}`,
    );
  }

  /** The distinct right solutions that an answer shows, of which up to `most` are told apart. */
  async shownIn({ count, solution, lines }: ProgramAnswer, most: number): Promise<Pick<Testimony, 'shown' | 'told'>> {
    const distinct = new DistinctSolutions(most);
    for (let last = 0; last < lines.length && count > 1 && distinct.size < Math.min(count, most); last++) {
      const found = await this.finder.solutionAt(lines, last);
      if (found && this.finder.isRight(found)) distinct.add(found);
    }
    const { shown } = distinct.evidence(count > 0 && solution !== undefined);
    return { shown, told: shown === most && count > most ? count : undefined };
  }

  /** From `count=N`, or else from `INSTANCE:COUNT`, whose program does not know where to stop counting. */
  private statedCount(lines: string[]): number | undefined {
    const count = field(lines, 'count', WHOLE);
    // Under `best`, it may count its improvements.
    if (count !== undefined) return this.goal === 'best' ? Math.min(count, 1) : count;
    const echo = lines.map((line) => countedEcho(line, this.input)).findLast(Boolean);
    return echo && Math.min(echo.count, this.maxSolutions);
  }

  /** Of output that holds neither a solution nor a count. Throws where programs must say which it is, and it does not. */
  private saysNone(lines: string[], exit: Printed['exit']): boolean {
    const { saysSolvable, wordsForNone } = this.problem.programs ?? {};
    if (saysSolvable) {
      const isSolvable = saysSolvable(lines, typeof exit?.ending === 'number' ? exit.ending : undefined);
      if (isSolvable) throw this.needsSolution(lines, '. If it writes that to a file, add {out} to its command');
      if (isSolvable === false) return true;
      if (exit && (exit.ending !== 0 || !lines.join('')))
        throw endedUnanswered(exit.ending, exit.stderr.trim() || lines.join('\n'));
      throw programError(
        `it neither gave a solution nor said that there is none: "${quoted(lines)}". A solution is ${this.form}`,
      );
    }
    const hasFailed = exit !== undefined && exit.ending !== 0;
    const bare = lines.map((line) => withoutFigures(this.finder.afterEcho(line)).trim());
    const isBlank = bare.length === 1 && bare[0] === '';
    const said = [...lines, hasFailed || isBlank ? (exit?.stderr ?? '') : ''].join('\n');
    if (USAGE.test(said)) return false;
    if (SAYS_NONE.test(said) || wordsForNone?.test(said)) return true;
    const others = this.areValues(bare) ? bare.filter((line) => !VALUE.test(line)) : bare;
    return !hasFailed && (isBlank || others.some((line) => NOTHING.test(line)));
  }

  /** Whether there is a line with a value for each variable, among which a 0 or a `false` is only one more. */
  private areValues(lines: string[]): boolean {
    const { count = Infinity, range: [, greatest] = [0, Infinity] } = this.problem.variables?.of(this.instance) ?? {};
    const values = lines.filter((line) => VALUE.test(line) && line !== this.input && !(Number(line) > greatest));
    return values.length >= Math.max(2, count);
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
    const line =
      said.length === 1 ? said[0] : said.findLast((line) => isMeantAsSolution(this.finder.firstWordOf(line)));
    if (line === undefined || (stated === undefined && said.length > 1)) return undefined;
    const word = this.finder.firstWordOf(line);
    const isMeant = isMeantAsSolution(word);
    const solution =
      word && (isMeant || (!hasExited && stated !== undefined))
        ? this.problem.solutions.parse(word, this.instance)
        : undefined;
    if (solution || !isMeant) return solution;
    throw wrong(`its solution is malformed: these ${word.length} characters are not the one-line form of one`);
  }
}

export function answerOf(count: number, solution: Solution | undefined, lines: string[]): ProgramAnswer {
  return {
    count,
    solution,
    nodes: field(lines, 'nodes', WHOLE),
    ns: field(lines, 'ns', DECIMAL),
    line: quoted(lines),
    lines,
  };
}

function quoted(lines: string[]): string {
  return shorten(`${lines.length > 1 ? '… ' : ''}${lines.at(-1)}`, 120);
}

export function needsCount(lines: string[]): SolveFailure {
  const message = `this goal needs count= in the answer, which was "${quoted(lines)}"`;
  return new SolveFailure({ status: 'unsupported', message });
}

/** In the output of a batch: where the lines are that each give a count in one form, if every instance has one. */
export function countLines(lines: string[], instances: number, goal: Goal): number[] | undefined {
  // Under `best` a solution may be right for a neighbouring instance too, so the order of the lines says whose it is.
  const others = goal === 'best' ? [/\S/] : goal === 'first' ? [] : [COUNT_IN_WORDS, LONE_COUNT];
  const forms = [/(^|\s)count=/, /^[^\s:]+:\d+(:\S*)?\s*$/, ...others];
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
