// A problem as the harness sees it: its definition, with the defaults filled in and what it returns checked.

import { printable } from '../text/words.js';
import { type Constraints, checkedConstraints, membersFrom } from './constraints.js';
import type { Limits, Picks, ProblemDefinition, Sizing, SolutionForms } from './definition.js';
import { checkedDrawing, textOf } from './drawing.js';
import { isStackOverflow, messageOf, ProblemFault, UsageError, type Warn } from './errors.js';
import type { NamedSet } from './instance-set.js';
import { checkedDefinition, checkedSolvers, malformed } from './members.js';
import { type Direction, formatObjective, isSameObjective } from './objective.js';
import { isWhole } from './option.js';
import { formatValueList, parseNumberList } from './program-forms.js';
import { type Random, withRandom } from './random.js';
import { type Setting, solverFrom } from './setting.js';
import { type AnySolver, COUNTING_GOALS, GOALS, type Goal, hasMethodFor, methodFor } from './solver.js';

type AsDefined = 'name' | 'parse' | 'read' | 'constraints' | 'variables' | 'files' | 'functions' | 'programs' | 'view';
type Filled = 'title' | 'noun' | 'verify' | 'describe';
type Goals = Required<Pick<ProblemDefinition, 'goals' | 'defaultGoal'>>;

export interface Problem<Instance = unknown>
  extends Pick<ProblemDefinition<Instance>, AsDefined>,
    Required<Pick<ProblemDefinition<Instance>, Filled>>,
    Goals {
  direction: Direction;
  objective(instance: Instance, solution: ArrayLike<number>): number;
  /** Only an instance can show that its constraints have costs. The problem then has these in place of its own. */
  goalsWithCosts?: Goals;
  symmetry?(instance: Instance, stream: Random): string;
  /** As text that is fit for a terminal. */
  draw(instance: Instance, values: ArrayLike<number>, labels?: string[]): string;
  /** What the problem's own `draw` gives for any values, if it has one. */
  drawing?(instance: Instance, values: (number | undefined)[], labels?: string[]): string | string[][];
  sets: NamedSet[];
  /** Each tunable one is here as its function makes it from no setting. */
  solvers: AnySolver[];
  /** Those functions, by their solvers' names. */
  tunable: Map<string, (setting: Setting) => AnySolver>;
  defaultLimits: Limits;
  picks: Picks<Instance> & { sets: string[] };
  sizing: Sizing<Instance>;
  solutions: SolutionForms<Instance>;
  /** Where it came from, and a digest of its code, unless it is bundled. */
  file?: { path: string; code: string };
}

const OBJECTIVE_NEEDED = 'a problem needs "minimise", "maximise", or constraints with "costs"';
const DEFAULT_SIZES = [4, 5, 6, 7, 8];
const DEFAULT_LIMITS: Limits = { maxNodes: 10_000_000, timeoutMs: 60_000 };

/** Throws if what a file exports is no definition, and warns of each member that has no effect. */
export function problemOf(exported: unknown, warn: Warn = () => {}): Problem {
  const definition = checkedDefinition(exported, warn);
  const { name, parse, symmetry, sizes = DEFAULT_SIZES } = definition;
  const sets = Object.entries(definition.sets ?? {}).map(([name, set]): NamedSet => {
    if (Array.isArray(set)) return { name, length: set.length, make: () => set };
    return typeof set === 'function' ? { name, sizes, make: set } : { ...given(set), name };
  });
  const solutions = { format: formatValueList, parse: parseNumberList, ...given(definition.solutions) };
  const sizing = { label: 'n', option: 'n', of: (_: unknown) => 0, ...given(definition.sizing) };
  const state = definition.constraints;
  const constraints = state && ((instance: unknown): Constraints => checkedConstraints(state(instance)));
  const derived = constraints && membersFrom(constraints);
  const { verify, draw, describe }: ProblemDefinition = { ...derived, ...definition };
  const drawing = (instance: unknown, values: ArrayLike<number | undefined>, labels?: string[]): string | string[][] =>
    blaming('draw', () =>
      checkedDrawing(
        draw ? draw(instance, Array.from(values), labels) : solutions.format(values as ArrayLike<number>, instance),
      ),
    );
  if (!verify) throw malformed('its default export needs "constraints" or "verify" to be a function');

  return {
    title: name,
    noun: 'instance',
    ...definition,
    ...goalsOf(definition),
    ...solversOf(definition),
    sets,
    constraints,
    solutions,
    defaultLimits: { ...DEFAULT_LIMITS, ...given(definition.defaultLimits) },
    picks: { sets: sets.map(({ name }) => name), ...given(definition.picks) },
    sizing: { ...sizing, of: (instance) => blaming('sizing.of', () => wholeOf(sizing.of(instance))) },
    verify: (instance, solution) => flawBy(verify, instance, solution),
    direction: definition.maximise ? 'maximise' : 'minimise',
    objective: (instance, solution) => objectiveBy(definition, derived?.totalCost, instance, Array.from(solution)),
    symmetry:
      symmetry &&
      ((instance, stream) =>
        blaming('symmetry', () =>
          lineOf(
            withRandom(stream, (random) => symmetry(instance, random)),
            parse,
          ),
        )),
    draw: (instance, values, labels) => textOf(drawing(instance, values, labels)),
    drawing: definition.draw && drawing,
    describe: (instance, variable, value, labels) =>
      blaming('describe', () =>
        wordsOf(describe ? describe(instance, variable, value, labels) : `x${variable} = ${value}`),
      ),
  };
}

function goalsOf(definition: ProblemDefinition): Goals & Pick<Problem, 'goalsWithCosts'> {
  const { minimise, maximise, constraints, goals: listed, defaultGoal: named } = definition;
  const among = (usual: readonly Goal[]): Goals => {
    const goals = listed ?? usual;
    return {
      goals,
      defaultGoal: named ?? (['best', 'first'] as const).find((goal) => goals.includes(goal)) ?? goals[0],
    };
  };
  const asksForBest = named === 'best' || listed?.includes('best');
  if (minimise || maximise || (asksForBest && constraints)) return among(GOALS);
  if (asksForBest) throw new Error(`for the goal best, ${OBJECTIVE_NEEDED}`);
  return { ...among(COUNTING_GOALS), goalsWithCosts: constraints && !listed ? among(GOALS) : undefined };
}

/** Solvers go by the costs, so where there is a `minimise` or a `maximise` too, the two must agree. */
function objectiveBy(
  { minimise, maximise }: ProblemDefinition,
  totalCost: ((instance: unknown, solution: number[]) => number | undefined) | undefined,
  instance: unknown,
  solution: number[],
): number {
  const total = blaming('costs', () => totalCost?.(instance, solution));
  const own = minimise ?? maximise;
  if (!own) return total ?? 0;
  return blaming(minimise ? 'minimise' : 'maximise', () => {
    const objective = own(instance, solution);
    if (!Number.isFinite(objective)) throw new Error(`it must return a finite number, not ${objective}`);
    if (total === undefined || isSameObjective(objective, minimise ? total : -total)) return objective;
    const [given, due] = [objective, minimise ? total : -total].map(formatObjective);
    throw new Error(
      `it gives ${given}, and must give ${due}: the sum of the costs${maximise ? ', with the opposite sign' : ''}`,
    );
  });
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
    if (isStackOverflow(error)) throw error;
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
    // A search that calls the probe may have left next to nothing of the stack.
    if (isStackOverflow(error)) throw error;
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

/** The solvers of a run without `--solvers`. */
export function defaultSolversOf({ picks, solvers, defaultGoal }: Problem, goal: Goal = defaultGoal): string[] {
  const able = solvers.filter((solver) => hasMethodFor(solver, goal)).map(({ name }) => name);
  const picked = (goal === 'best' && picks.optimisers) || picks.solvers;
  const usual = picked?.filter((name) => able.includes(name)) ?? [];
  return usual.length > 0 ? usual : able;
}

export function lackOfSolvers({ title, solvers }: Problem, goal: Goal): string {
  if (solvers.length === 0) return `${title} has no solvers`;
  return `no solver of ${title} has ${methodFor(goal)}, which the goal ${goal} needs`;
}

/** The problem as this instance shows it. A bundled one says so itself, since its constraints may be too many to make. */
export function withCostsOf(problem: Problem, input: string): Problem {
  const { file, goalsWithCosts, constraints, parse } = problem;
  const hasCosts = file && goalsWithCosts && constraints?.(parse(input)).costs;
  return hasCosts ? { ...problem, ...goalsWithCosts } : problem;
}

/** The goal that is asked for, or else the problem's default. */
export function goalOf({ title, goals, defaultGoal, file }: Problem, wanted: Goal = defaultGoal): Goal {
  if (goals.includes(wanted)) return wanted;
  const advice = wanted === 'best' && file ? `. For best, ${OBJECTIVE_NEEDED}` : '';
  throw new UsageError(`the goal for ${title} must be ${goals.join(' or ')}, not ${wanted}${advice}`);
}
