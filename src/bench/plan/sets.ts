// Which sets a run has: those that are named, or else the default ones.
import { UsageError, type Warn } from '../../core/errors.js';
import { impliedProblems, type LoadedProblem, MODULE_FILE } from '../../load/problems.js';
import { type LoadedSolver, solversCalled } from '../../load/solvers.js';
import { BUNDLED_PROBLEMS, DEFAULT_PROBLEMS } from '../../problems/index.js';
import { gatherFiles, type InstanceSet, openFiles, openNamed, openSet } from '../../sets/open.js';
import type { RunOptions } from '../options.js';

export type LoadedSet = InstanceSet<LoadedProblem>;

/** `given` is what the user asked for, and `options` that with the defaults filled in. */
export async function planSets(
  given: RunOptions,
  options: RunOptions,
  problems: LoadedProblem[],
  solvers: LoadedSolver[],
  warn: Warn,
): Promise<LoadedSet[]> {
  const sets = await (given.sets?.length
    ? openSets(given.sets, problems, options, warn)
    : Promise.all(defaultRefs(given, problems, solvers).map((name) => openNamed(name, problems, options))));
  checkOptionsFit(sets, given, warn);
  return sets;
}

/** The sets of the problems that the options point to, or else the modules, or else the named solvers. */
function defaultRefs(options: RunOptions, problems: LoadedProblem[], solvers: LoadedSolver[]): string[] {
  const hasSolver = (kind: string) => (problem: LoadedProblem) =>
    solvers.some((solver) => solver.problem === problem.name && solver.origin.kind === kind);
  const usual = problems.filter(({ name }) => problems.length === 1 || DEFAULT_PROBLEMS.includes(name));
  const choices = [
    impliedProblems(problems, options),
    problems.filter(hasSolver('module')),
    usual.filter(hasSolver('bundled')),
    problems.filter(hasSolver('bundled')),
  ];
  return (choices.find(({ length }) => length > 0) ?? usual).flatMap(({ title, defaultSets }) => {
    if (defaultSets.length === 0) throw new UsageError(`${title} has no sets. Name a file with an instance a line`);
    return options.quick ? defaultSets[0] : defaultSets;
  });
}

async function openSets(
  refs: string[],
  problems: LoadedProblem[],
  options: RunOptions,
  warn: Warn,
): Promise<LoadedSet[]> {
  const sets: LoadedSet[] = [];
  for (const ref of gatherFiles(refs, problems)) {
    if (typeof ref !== 'string') {
      sets.push(await openFiles(ref, options, warn));
      continue;
    }
    sets.push(
      await openSet(ref, problems, options, warn).catch((error) => {
        const isSolver = MODULE_FILE.test(ref) || solversCalled(ref, problems).some(({ name }) => name === ref);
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

function checkOptionsFit(sets: LoadedSet[], options: RunOptions, warn: Warn): void {
  const problems = new Set(sets.map(({ problem }) => problem));
  if (options.programs?.length && problems.size > 1) {
    throw new UsageError('a program of --exec solves one problem. Name a SET for it, or give --problem');
  }
  const takesN = sets.some(({ instances }) => instances[0].n !== undefined);
  for (const problem of impliedProblems(BUNDLED_PROBLEMS, options)) {
    if (problem.impliedBy === 'n' ? takesN : problems.has(problem)) continue;
    const others = problem.impliedBy === 'n' ? ' and other sets that are made by size' : '';
    throw new UsageError(`--${problem.impliedBy} is for ${problem.title}${others}, and no such set is named`);
  }
  for (const { title, symmetry } of problems) {
    if (options.symmetries && !symmetry) warn(`${title} has no symmetries to offer, so it runs as given`);
  }
}
