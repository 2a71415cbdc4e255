// A problem as the harness sees it: its definition, with the defaults filled in and what it returns checked.

import { printable } from '../text/words.js';
import { type Constraints, checkedConstraints, membersFrom } from './constraints.js';
import type { Drawing, Limits, Picks, ProblemDefinition, Sizing, SolutionForms } from './definition.js';
import { messageOf, ProblemFault, UsageError, type Warn } from './errors.js';
import type { NamedSet } from './instance-set.js';
import { checkedDefinition, checkedSolvers, malformed } from './members.js';
import { isWhole } from './option.js';
import { formatValueList, parseNumberList } from './program-forms.js';
import { type Random, withRandom } from './random.js';
import { type Setting, solverFrom } from './setting.js';
import { type AnySolver, GOALS, type Goal, type SolverOf } from './solver.js';

type AsDefined = 'name' | 'parse' | 'read' | 'constraints' | 'variables' | 'files' | 'functions' | 'programs' | 'view';
type Filled = 'title' | 'noun' | 'verify' | 'describe' | 'goals' | 'defaultGoal';

export interface Problem<Instance = unknown>
  extends Pick<ProblemDefinition<Instance>, AsDefined>,
    Required<Pick<ProblemDefinition<Instance>, Filled>> {
  symmetry?(instance: Instance, stream: Random): string;
  /** As text that is fit for a terminal. */
  draw(instance: Instance, values: ArrayLike<number>, labels?: string[]): string;
  sets: NamedSet[];
  /** Each tunable one is here as its function makes it from no setting. */
  solvers: SolverOf<Instance, unknown>[];
  /** Those functions, by their solvers' names. */
  tunable: Map<string, (setting: Setting) => AnySolver>;
  defaultLimits: Limits;
  picks: Picks<Instance> & { sets: string[] };
  sizing: Sizing<Instance>;
  solutions: SolutionForms<Instance>;
  /** Where it came from, and a digest of its code, unless it is bundled. */
  file?: { path: string; code: string };
}

const DEFAULT_SIZES = [4, 5, 6, 7, 8];
const DEFAULT_LIMITS: Limits = { maxNodes: 10_000_000, timeoutMs: 60_000 };

/** Throws if what a file exports is no definition, and warns of each member that has no effect. */
export function problemOf(exported: unknown, warn: Warn = () => {}): Problem {
  const definition = checkedDefinition(exported, warn);
  const { name, parse, symmetry, goals = GOALS, sizes = DEFAULT_SIZES } = definition;
  const sets = Object.entries(definition.sets ?? {}).map(([name, set]): NamedSet => {
    if (Array.isArray(set)) return { name, length: set.length, make: () => set };
    return typeof set === 'function' ? { name, sizes, make: set } : { ...given(set), name };
  });
  const solutions = { format: formatValueList, parse: parseNumberList, ...given(definition.solutions) };
  const sizing = { label: 'n', option: 'n', of: (_: unknown) => 0, ...given(definition.sizing) };
  const state = definition.constraints;
  const constraints = state && ((instance: unknown): Constraints => checkedConstraints(state(instance)));
  const { verify, draw, describe }: ProblemDefinition = {
    ...(constraints && membersFrom(constraints)),
    ...definition,
  };
  if (!verify) throw malformed('its default export needs "constraints" or "verify" to be a function');

  return {
    title: name,
    noun: 'instance',
    goals,
    defaultGoal: goals.includes('first') ? 'first' : goals[0],
    ...definition,
    ...solversOf(definition),
    sets,
    constraints,
    solutions,
    defaultLimits: { ...DEFAULT_LIMITS, ...given(definition.defaultLimits) },
    picks: { sets: sets.map(({ name }) => name), ...given(definition.picks) },
    sizing: { ...sizing, of: (instance) => blaming('sizing.of', () => wholeOf(sizing.of(instance))) },
    verify: (instance, solution) => flawBy(verify, instance, solution),
    symmetry:
      symmetry &&
      ((instance, stream) =>
        blaming('symmetry', () =>
          lineOf(
            withRandom(stream, (random) => symmetry(instance, random)),
            parse,
          ),
        )),
    draw: (instance, values, labels) =>
      blaming('draw', () =>
        textOf(draw ? draw(instance, Array.from(values), labels) : solutions.format(values, instance)),
      ),
    describe: (instance, variable, value, labels) =>
      blaming('describe', () =>
        wordsOf(describe ? describe(instance, variable, value, labels) : `x${variable} = ${value}`),
      ),
  };
}

/** The members of a group that are not left out. */
function given<Group extends object>(group: Group | undefined): Partial<Group> {
  return Object.fromEntries(Object.entries(group ?? {}).filter(([, value]) => value)) as Partial<Group>;
}

function solversOf({ name, solvers: listed = [] }: ProblemDefinition): Pick<Problem, 'solvers' | 'tunable'> {
  const solvers = checkedSolvers(
    listed.map((one, index) => solverFrom(one, `solvers[${index}]`)),
    name,
  );
  const makers = listed.flatMap((one, index) =>
    typeof one === 'function' ? [[solvers[index].name, one] as const] : [],
  );
  return { solvers, tunable: new Map(makers) as Problem['tunable'] };
}

/** Only silence passes a solution. A `false` that meant "not right" would otherwise pass every wrong one. */
function flawBy(verify: Problem['verify'], instance: unknown, solution: ArrayLike<number>): string | undefined {
  let flaw: unknown;
  try {
    flaw = verify(instance, solution) ?? '';
  } catch (error) {
    return `verify threw "${messageOf(error)}"`;
  }
  if (typeof flaw === 'string') return flaw || undefined;
  throw new TypeError(`the problem's verify returned ${flaw}. It must return what is wrong as a string, or nothing`);
}

/** What goes wrong in a member of the problem must not pass for a solver's fault. */
function blaming<T>(member: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw new ProblemFault(`the problem's ${member} failed: ${messageOf(error)}`);
  }
}

function wholeOf(size: unknown): number {
  if (isWhole(size)) return size;
  throw new Error(`it must return a whole number, not ${size}`);
}

function wordsOf(words: unknown): string {
  if (typeof words === 'string' || typeof words === 'number') return printable(String(words));
  throw new Error('it must return a string');
}

function lineOf(line: unknown, parse: Problem['parse']): string {
  if (typeof line !== 'string' || /[\r\n]/.test(line))
    throw new Error('it must return the one-line form of an instance');
  parse(line);
  return line;
}

/** Rows of cells stand in columns, with numbers to the right and words to the left. */
function textOf(drawing: Drawing): string {
  if (typeof drawing === 'string') return drawing.split(/\r?\n/).map(printable).join('\n');
  if (!Array.isArray(drawing) || !drawing.every(Array.isArray))
    throw new Error('it must return a string, or rows of cells');
  const rows = drawing.map((row) => Array.from(row, (cell) => printable(String(cell ?? ''))));
  const widths: number[] = [];
  for (const row of rows) for (const [at, { length }] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, length);
  const padded = (cell: string, at: number): string =>
    /^-?[\d.]*$/.test(cell) ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return rows.map((row) => row.map(padded).join(' ').trimEnd()).join('\n');
}

/** The solvers of a run without `--solvers`. */
export function defaultSolversOf({ picks, solvers }: Problem): string[] {
  return picks.solvers ?? solvers.map(({ name }) => name);
}

/** The goal that is asked for, or else the problem's default. */
export function goalOf({ title, goals, defaultGoal }: Problem, wanted: Goal = defaultGoal): Goal {
  if (goals.includes(wanted)) return wanted;
  throw new UsageError(`the goal for ${title} must be ${goals.join(' or ')}, not ${wanted}`);
}
