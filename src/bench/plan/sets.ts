// Which sets a run has: those that are named, or else the default ones.

import { UsageError, type Warn } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import { MODULE_FILE } from '../../load/problems.js';
import { isSource } from '../../load/solver-files.js';
import { type LoadedSolver, solversCalled } from '../../load/solvers.js';
import type { RunOptions } from '../../options/table.js';
import { BUNDLED_PROBLEMS, DEFAULT_PROBLEMS } from '../../problems/index.js';
import { gatherFiles, type InstanceSet, openFiles, openNamed, openSet } from '../../sets/open.js';
import { problemsSizedBy, setsSizedBy, sizeOptionsIn } from '../../sets/sizes.js';

export interface PlannedSet extends InstanceSet {
  /** Those that were given as it was read. */
  warnings: Set<string>;
}

/** `given` is what the user asked for, and `options` that with the defaults filled in. */
export async function planSets(
  given: RunOptions,
  options: RunOptions,
  problems: Problem[],
  solvers: LoadedSolver[],
  warn: Warn,
): Promise<PlannedSet[]> {
  const openDefault = (name: string): Promise<PlannedSet> =>
    withWarnings(warn, (warn) => openNamed(name, problems, options, warn));
  const sets = await (given.sets?.length
    ? openSets(given.sets, problems, options, warn)
    : Promise.all(defaultRefs(given, problems, solvers).map(openDefault)));
  checkOptionsFit(sets, given, warn);
  return sets;
}

async function withWarnings(warn: Warn, open: (warn: Warn) => Promise<InstanceSet>): Promise<PlannedSet> {
  const warnings = new Set<string>();
  const set = await open((message) => {
    warnings.add(message);
    warn(message);
  });
  return { ...set, warnings };
}

/**
 * The problems that are meant where no set is named: those of the modules, or else of the named solvers, or else the usual
 * ones. An option that asks for sizes means the first of them that takes it.
 */
function defaultProblems(options: RunOptions, problems: Problem[], solvers: LoadedSolver[]): Problem[] {
  const hasSolver = (kind: string) => (problem: Problem) =>
    solvers.some((solver) => solver.problem === problem.name && solver.origin.kind === kind);
  const isUsual = ({ name, defaultGoal }: Problem): boolean =>
    options.goal === 'best' ? defaultGoal === 'best' : DEFAULT_PROBLEMS.includes(name);
  const usual = problems.length === 1 ? problems : problems.filter(isUsual);
  const choices = [
    problems.filter(hasSolver('module')),
    usual.filter(hasSolver('bundled')),
    problems.filter(hasSolver('bundled')),
    usual,
  ];
  const sized = problemsSizedBy(options, [...choices.flat(), ...problems]);
  return [sized, ...choices].find(({ length }) => length > 0) ?? [];
}

function defaultRefs(options: RunOptions, problems: Problem[], solvers: LoadedSolver[]): string[] {
  return defaultProblems(options, problems, solvers).flatMap(({ title, picks }) => {
    if (picks.sets.length === 0) throw new UsageError(`${title} has no sets. Name a file with an instance a line`);
    return options.quick ? picks.sets[0] : picks.sets;
  });
}

async function openSets(refs: string[], problems: Problem[], options: RunOptions, warn: Warn): Promise<PlannedSet[]> {
  const sets: PlannedSet[] = [];
  for (const ref of gatherFiles(refs, problems)) {
    if (typeof ref !== 'string') {
      sets.push(await withWarnings(warn, (warn) => openFiles(ref, options, warn)));
      continue;
    }
    sets.push(
      await withWarnings(warn, (warn) => openSet(ref, problems, options, warn)).catch((error) => {
        const isSolver = isSource(ref) || solversCalled(ref, problems).some(({ name }) => name === ref);
        if (!isSolver) throw error;
        const advice = 'Solvers follow --solvers, joined by commas with no spaces';
        const orProblem = MODULE_FILE.test(ref) ? ". A problem's file follows --problem" : '';
        throw new UsageError(`${ref} is a solver, not a set. ${advice}${orProblem}`);
      }),
    );
  }
  // Sets of one name, such as files in different folders, go by what was typed.
  return sets.map((set, index) => {
    if (sets.filter(({ name }) => name === set.name).length === 1) return set;
    return { ...set, name: set.name === 'pasted' ? `pasted ${index + 1}` : set.ref };
  });
}

function checkOptionsFit(sets: InstanceSet[], options: RunOptions, warn: Warn): void {
  const problems = [...new Map(sets.map(({ problem }) => [problem.name, problem])).values()];
  if (options.programs?.length && problems.length > 1) {
    throw new UsageError('a program of --exec solves one problem. Name a SET for it, or give --problem');
  }
  for (const option of sizeOptionsIn(options, [...BUNDLED_PROBLEMS, ...problems])) {
    const takesIt = ({ problem: { sizing }, instances }: InstanceSet): boolean =>
      sizing.option === option && (sizing.at !== undefined || instances[0].n !== undefined);
    if (!sets.some(takesIt)) throw idleSize(option, problems);
  }
  for (const { title, symmetry } of problems) {
    if (options.symmetries && !symmetry) warn(`${title} has no symmetries to offer, so it runs as given`);
  }
}

/** For an option that asks for sizes, where no set of these problems takes it. */
function idleSize(option: string, problems: Problem[]): UsageError {
  const owner = [...problems, ...BUNDLED_PROBLEMS].find((problem) => setsSizedBy(option, problem).length > 0);
  const takers = owner?.sizing.at
    ? owner.title
    : `${owner ? `${owner.title} and other ` : ''}sets that are made by size`;
  return new UsageError(`--${option} is for ${takers}, and no such set is named`);
}
