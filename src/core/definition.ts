// What a problem's file exports, and how that becomes a Problem. The bundled problems take this way too.
import type { ListedInstance, SetBySize } from '../define.js';
import { checkedConstraints, membersFrom } from './constraints.js';
import { messageOf } from './errors.js';
import { GOALS } from './goal.js';
import type { NamedSet } from './instance-set.js';
import type { Problem } from './problem.js';
import { formatValueList, parseNumberList } from './value-list.js';

type Needed = 'name' | 'parse';

/** The public `ProblemDefinition`, and the members that are not public yet. */
export interface Definition<Instance = unknown>
  extends Pick<Problem<Instance>, Needed>,
    Partial<Omit<Problem<Instance>, Needed | 'sets'>> {
  /** Without this only the public members count: a user's file may mean anything by `size` or `describe`. */
  isBundled?: true;
  sets?: Record<string, ListedInstance[] | SetBySize | Omit<NamedSet, 'name'>>;
}

const DEFAULT_SIZES = [4, 5, 6, 7, 8];

export function problemOf<Instance>(definition: Definition<Instance>): Problem<Instance> {
  const { name, solvers = [], isBundled } = definition;
  const sets = Object.entries(definition.sets ?? {}).map(([name, set]): NamedSet => {
    if (Array.isArray(set)) return { name, size: set.length, make: () => set };
    return typeof set === 'function'
      ? { name, sizes: DEFAULT_SIZES, make: set }
      : { name, ...set, isVetted: isBundled };
  });
  const unpublished: Partial<Definition<Instance>> = isBundled ? definition : {};
  const formatSolution = unpublished.formatSolution ?? formatValueList;
  const state = definition.constraints?.bind(definition);
  const constraints = state && ((instance: Instance) => checkedConstraints(state(instance)));
  const derived = constraints && membersFrom(constraints);
  const verify = definition.verify?.bind(definition) ?? derived?.verify;
  if (!verify) throw new TypeError('a problem needs "verify" or "constraints" to be a function');
  return {
    title: name,
    noun: 'instance',
    sizeLabel: 'n',
    goals: GOALS,
    defaultGoal: 'first',
    defaultLimits: { maxNodes: 10_000_000, timeoutMs: 60_000 },
    size: () => 0,
    formatSolution,
    parseSolution: parseNumberList,
    draw: (instance, solution) => formatSolution(solution, instance),
    layout: () => ({ kind: 'variables' }),
    describe: (_, variable, value) => `x${variable} = ${value}`,
    defaultSolvers: solvers.map(({ name }) => name),
    checkers: solvers.map(({ name }) => name),
    references: isBundled ? undefined : solvers.slice(0, 1).map(({ name }) => name),
    defaultSets: sets.map(({ name }) => name),
    options: {},
    ...derived,
    ...unpublished,
    name,
    parse: (line) => definition.parse(line),
    constraints,
    verify: (instance, solution) => flawBy(verify, instance, solution),
    solvers,
    sets,
  };
}

/** Only silence passes a solution. A `false` that meant "not right" would otherwise pass every wrong one. */
function flawBy<Instance>(
  verify: Problem<Instance>['verify'],
  instance: Instance,
  solution: ArrayLike<number>,
): string | undefined {
  let flaw: unknown;
  try {
    flaw = verify(instance, solution) ?? '';
  } catch (error) {
    return `verify threw "${messageOf(error)}"`;
  }
  if (typeof flaw === 'string') return flaw || undefined;
  throw new TypeError(`the problem's verify returned ${flaw}. It must return what is wrong as a string, or nothing`);
}
