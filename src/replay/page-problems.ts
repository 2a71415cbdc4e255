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
/** Of more solvers than this, the page shows only the few that are picked until it is asked for all. */
const MOST_OFFERED = 6;

/** The options that do not choose instances. */
const FOR_ANY_SET = ['problem', 'solvers', 'goal', 'seed', 'params', 'shape'];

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

  const firstSet = set ?? (await usualSet(first, options, launcher));
  const pages = [await pageProblem(firstSet, chosen, launcher, options)];
  for (const other of problems.filter((problem) => problem.name !== first.name))
    pages.push(await pageProblem(await usualSet(other, options, launcher), chosen, launcher));
  return pages;
}

async function chosenSet(
  { ref: given, options, problems }: ReplayRequest,
  { warn }: Launcher,
): Promise<InstanceSet | undefined> {
  const isAsked = Object.keys(options).some((option) => !FOR_ANY_SET.includes(option));
  const ref = given ?? (isAsked ? impliedSet(problems, options) : undefined);
  if (ref !== undefined) return openSet(ref, problems, options, warn);
  if (isAsked && problems.length > 1) throw new UsageError('The options for sets need a SET, such as hard.');
  return undefined;
}

/** What a problem opens on where no set is asked for. */
function usualSet(problem: Problem, { seed }: RunOptions, { warn }: Launcher): Promise<InstanceSet> {
  const ref = problem.picks.replay?.instance ?? problem.picks.sets.at(0);
  if (ref === undefined) throw new UsageError(`${problem.title} has no sets. Name a file, or paste an instance.`);
  return openSet(ref, [problem], { seed }, warn);
}

/** `opening` is given for the problem that the page opens on, whose chosen solvers must all be fit to show. */
async function pageProblem(
  set: InstanceSet,
  chosen: LoadedSolver[],
  launcher: Launcher,
  opening?: Pick<RunOptions, 'goal'>,
): Promise<PageProblem> {
  const { problem } = set;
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

  const all = [...shown.values()].map(({ name }) => name);
  const others = problem.picks.replay?.others ?? all.slice(0, MAX_LANES);
  const few = [...(lanes ?? []), ...usual, ...others];
  const [{ input, labels }] = set.instances;
  return {
    source: await sourceOf(problem, launcher),
    goals: problem.goals,
    solvers: [...shown.values()],
    offered: all.length <= MOST_OFFERED ? all : all.filter((name) => few.includes(name)),
    sets: await pageSets(set, launcher.warn),
    start: { input, labels, goal, solvers: lanes ?? [] },
  };
}

function checkLanes(words: string[], shown: string[]): void {
  const advice = 'A solver must call probe.place or probe.force to be replayed. See docs/guides/replay.md.';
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
