// What the page holds for each problem, and what it opens on.

import { UsageError } from '../core/errors.js';
import { defaultSolversOf, goalOf, type Problem } from '../core/problem.js';
import { suffixOf } from '../core/setting.js';
import type { Launcher } from '../load/launcher.js';
import { type LoadedSolver, loadSolvers, ownSolvers, solversFor } from '../load/solvers.js';
import type { RunOptions } from '../options/table.js';
import { settingOf } from '../record/entries.js';
import { type InstanceSet, openSet } from '../sets/open.js';
import { impliedSet } from '../sets/sizes.js';
import { bundleProblem } from './bundle.js';
import { canMeet, MAX_LANES, type PageProblem, type PageSolver } from './page-data.js';
import { pageSets } from './page-sets.js';
import { pageSolver } from './page-solvers.js';

export interface ReplayRequest {
  /** The SET argument. */
  ref?: string;
  options: RunOptions;
  problems: Problem[];
}

/** What a problem with constraints opens on, unless it picks others. Any other opens on its first two solvers. */
const CONSTRAINT_PAIR = ['csp', 'csp-forward'];

/** What `--solvers` calls it, with its setting. */
const wordFor = ({ typed, name, origin }: LoadedSolver): string =>
  typed ? typed + suffixOf(settingOf({ origin })) : name;

/** The problem that the page opens on comes first. */
export async function pageProblems(request: ReplayRequest, launcher: Launcher): Promise<PageProblem[]> {
  const { options, problems } = request;
  const set = await chosenSet(request, launcher);
  const named = await loadSolvers(options, set ? [set.problem] : problems, launcher);
  // Where none is named, `--param` means the solvers that take it.
  const chosen = options.solvers ? named : named.filter(settingOf);
  const strangersTo = ({ name }: Problem): string[] =>
    chosen.map(wordFor).filter((word) => !solversFor(name, chosen).map(wordFor).includes(word));
  const first = set?.problem ?? problems.find((problem) => strangersTo(problem).length === 0) ?? problems[0];
  const [stranger] = strangersTo(first);
  if (stranger) throw new UsageError(`${stranger} does not solve ${first.title}.`);

  const pages = [await pageProblem(first, chosen, launcher, { set, goal: options.goal })];
  for (const other of problems.filter((problem) => problem.name !== first.name))
    pages.push(await pageProblem(other, chosen, launcher));
  return pages;
}

async function chosenSet(
  { ref: given, options, problems }: ReplayRequest,
  { warn }: Launcher,
): Promise<InstanceSet | undefined> {
  const ref = given ?? impliedSet(problems, options);
  if (ref !== undefined) return openSet(ref, problems, options, warn);
  if (problems.length === 1)
    throw new UsageError(`${problems[0].title} has no sets. Name a file, or paste an instance.`);
  const { solvers: _, goal: __, seed: ___, params: ____, shape: _____, ...ofSets } = options;
  if (Object.keys(ofSets).length > 0) throw new UsageError('The options for sets need a SET, such as hard.');
  return undefined;
}

/** `opening` is given for the problem that the page opens on, whose chosen solvers must all be fit to show. */
async function pageProblem(
  problem: Problem,
  chosen: LoadedSolver[],
  launcher: Launcher,
  opening?: Pick<RunOptions, 'goal'> & { set?: InstanceSet },
): Promise<PageProblem> {
  const goal = goalOf(problem, opening?.goal);
  const shown = new Map<string, PageSolver>();
  for (const solver of solversFor(problem.name, [
    ...ownSolvers(problem),
    ...chosen.filter((solver) => solver.typed || settingOf(solver)),
  ])) {
    const fit = await pageSolver(solver, problem, launcher);
    if (fit) shown.set(wordFor(solver), fit);
  }
  const able = [...shown].filter(([, solver]) => canMeet(solver, goal)).map(([word]) => word);
  const words = solversFor(problem.name, chosen).map(wordFor);
  if (opening) checkLanes(words, [...shown.keys()]);
  const usual = (problem.picks.replay?.solvers ?? CONSTRAINT_PAIR).filter((word) => able.includes(word));
  const pairs = [defaultSolversOf(problem, goal).filter((word) => able.includes(word)), able].map((all) =>
    all.slice(0, 2),
  );
  const lanes = [words, usual, ...pairs]
    .map((wanted) => wanted.flatMap((word) => shown.get(word)?.name ?? []).slice(0, MAX_LANES))
    .find(({ length }) => length > 0);

  const sets = await pageSets(problem, opening?.set, launcher.warn);
  const instances = sets.flatMap((set) => set.instances);
  const picked = opening?.set ? undefined : problem.picks.replay?.instance;
  const { input, labels } = instances.find(({ title }) => title.split(' (')[0] === picked) ?? instances[0];
  return {
    source: await sourceOf(problem, launcher),
    goals: problem.goals,
    solvers: [...shown.values()],
    sets,
    start: { input, labels, goal, solvers: lanes ?? [] },
  };
}

function checkLanes(words: string[], shown: string[]): void {
  const advice = 'A solver must call probe.place or probe.force to be replayed. See docs/replay.md.';
  if (shown.length === 0) throw new UsageError(`No solver has steps to show. ${advice}`);
  const choices = `Choose up to ${MAX_LANES} of: ${[...new Set(shown.map((word) => word.replace(/(\[[^\]]*=[^\]]*\])+$/, '')))].join(', ')}.`;
  if (words.length > MAX_LANES) {
    throw new UsageError(`--solvers names ${words.length} solvers, but at most ${MAX_LANES} race at once. ${choices}`);
  }
  const silent = words.find((word) => !shown.includes(word));
  if (silent) throw new UsageError(`${silent} does not report its steps. ${advice} ${choices}`);
}

async function sourceOf(problem: Problem, { warn }: Launcher): Promise<string> {
  const { source, lacking } = await bundleProblem(problem).catch((error) => {
    throw new UsageError(`${problem.title} cannot be bundled for a browser: ${error.message}`);
  });
  if (problem.file && lacking.length > 0) {
    warn(`${problem.title} imports ${lacking.join(', ')}, which in the page does nothing. Only its sets may need it.`);
  }
  return source;
}
