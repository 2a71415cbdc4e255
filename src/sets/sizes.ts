// Which sets take a size, and how a set is reported by size.
import { messageOf, UsageError, type Warn } from '../core/errors.js';
import { charactersIn, MAX_CHARACTERS, MAX_INSTANCES, type SetInstance } from '../core/instance-set.js';
import { ownValue, type SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import type { Goal } from '../core/solver.js';

type Sizable = Pick<SetInstance, 'input' | 'known'>;

/** Those of the given options that ask for sizes of these problems' sets. */
export function sizeOptionsIn(options: SetOptions, problems: Problem[]): string[] {
  const all = new Set(['n', ...problems.map(({ sizing }) => sizing.option)]);
  return [...all].filter((option) => ownValue(options, option) !== undefined);
}

export function sizesAsked({ sizing }: Problem, options: SetOptions): number[] | undefined {
  return ownValue(options, sizing.option) as number[] | undefined;
}

/** The names of the sets that this option can size: the default ones, or failing that the others. */
export function setsSizedBy(option: string, { sets, picks, sizing }: Problem): string[] {
  const sized = sets.filter(({ sizes }) => option === sizing.option && (sizes || sizing.at)).map(({ name }) => name);
  const usual = picks.sets.filter((name) => sized.includes(name));
  return usual.length > 0 ? usual : sized;
}

/** Where no set is named, each size option means the first of these problems that takes it. */
export function problemsSizedBy(options: SetOptions, problems: Problem[]): Problem[] {
  const meant = sizeOptionsIn(options, problems).flatMap(
    (option) => problems.find((problem) => setsSizedBy(option, problem).length > 0) ?? [],
  );
  return [...new Set(meant)];
}

/** For a command that takes one set, and was given none: the one that its options point to, if they do. */
export function impliedSet(problems: Problem[], options: SetOptions): string | undefined {
  const [sized] = problemsSizedBy(options, problems);
  if (sized) return setsSizedBy(sized.sizing.option, sized)[0];
  return problems.length === 1 ? problems[0].picks.sets.at(0) : undefined;
}

/** Whether the search is for the size itself, as it is for the fewest colours. */
export function isSizeSought({ sizing, defaultGoal }: Problem, goal: Goal = defaultGoal): boolean {
  return goal === 'best' && sizing.enough !== undefined;
}

/** The instance as it is solved under this goal. Its best holds at any size that is enough. */
export function underGoal<T extends Sizable>(instance: T, problem: Problem, goal?: Goal): T {
  if (!isSizeSought(problem, goal)) return instance;
  const { known } = instance;
  const sized = withSize(instance, Number(problem.sizing.enough?.(problem.parse(instance.input))), problem);
  return { ...sized, known: known?.best === undefined ? undefined : { ...known, atLeast: 1, atMost: undefined } };
}

/** Each instance at each size that is asked for, if the problem can change an instance's size. */
export function resized(instances: SetInstance[], problem: Problem, options: SetOptions, warn: Warn): SetInstance[] {
  if (isSizeSought(problem, options.goal)) {
    const { option, label } = problem.sizing;
    if (sizesAsked(problem, options)) warn(`--${option} is ignored, since the goal best finds the number of ${label}`);
    return instances.map((instance) => underGoal(instance, problem, 'best'));
  }
  const sizes = problem.sizing.at && sizesAsked(problem, options);
  if (!sizes) return instances;
  if (instances.length * sizes.length > MAX_INSTANCES || charactersIn(instances) * sizes.length > MAX_CHARACTERS) {
    throw new UsageError(
      `The set is too large to hold ${sizes.length} times. Give --${problem.sizing.option} fewer numbers.`,
    );
  }
  return instances.flatMap((instance) => sizes.map((size) => withSize(instance, size, problem)));
}

/** A known count holds only at the instance's own size. */
export function withSize<T extends Sizable>(instance: T, size: number, { sizing }: Problem): T {
  try {
    const input = sizing.at?.(instance.input, size) ?? instance.input;
    return input === instance.input ? instance : { ...instance, input, known: undefined };
  } catch (error) {
    throw new UsageError(`at ${sizing.label} = ${size}: ${messageOf(error)}`);
  }
}

export function sizeOf({ n, input }: SetInstance, problem: Problem): number {
  return n ?? problem.sizing.of(problem.parse(input));
}

/** Whether each size among these instances is a group of its own. */
export function isBySize(instances: SetInstance[], problem: Problem, options: SetOptions): boolean {
  const { apart, at } = problem.sizing;
  if (instances[0].n !== undefined || apart === 'always') return true;
  if (isSizeSought(problem, options.goal)) return false;
  if (at && Number(sizesAsked(problem, options)?.length) > 1) return true;
  const first = apart && sizeOf(instances[0], problem);
  return apart !== undefined && instances.some((instance) => sizeOf(instance, problem) !== first);
}
