import type { CheckPlan } from '../../bench/check/check.js';
import type { Check } from '../../bench/check/scorecard.js';
import { UsageError } from '../../core/errors.js';
import { ownValue } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import type { Launcher } from '../../load/launcher.js';
import type { LoadedSolver } from '../../load/solvers.js';
import { TEXT } from '../../options/check.js';
import { NAMES } from '../../options/kinds.js';
import { type RunOptions, SEARCH_OPTIONS, SET_OPTIONS, SOLVER_OPTIONS } from '../../options/table.js';
import { BUNDLED_PROBLEMS, DEFAULT_PROBLEMS } from '../../problems/index.js';
import { problemsSizedBy, setsSizedBy, sizeOptionsIn } from '../../sets/sizes.js';
import { command, withProblems } from '../command.js';
import { FORMAT } from '../flags.js';
import { commandLine } from '../invocation.js';
import { flagsOf } from '../line.js';

/** These choose among the instances of a set. */
const OF_A_SET = ['head', 'sample', 'as', 'skipBad'];

export default command({
  name: 'check',
  about: 'Try solvers on small cases with known answers',
  takes: { '[solvers..]': 'Files, folders of them, or names' },
  options: {
    ...SOLVER_OPTIONS,
    solvers: { ...SOLVER_OPTIONS.solvers, about: 'The same as the arguments' },
    set: { ...TEXT, group: 'Sets', about: 'Take the cases from this set or file, and print a sheet' },
    ...SET_OPTIONS,
    problem: { ...SET_OPTIONS.problem, byDefault: `a program solves ${DEFAULT_PROBLEMS[0]}` },
    n: { ...SET_OPTIONS.n, about: 'Take the cases from the sets that are made by size, at these sizes' },
    goal: { ...SEARCH_OPTIONS.goal, about: 'Try only this goal', byDefault: "every one, or with --set the problem's" },
    maxNodes: SEARCH_OPTIONS.maxNodes,
    timeoutMs: { ...SEARCH_OPTIONS.timeoutMs, byDefault: '5s' },
    maxMemoryBytes: SEARCH_OPTIONS.maxMemoryBytes,
    format: {
      ...FORMAT,
      about: 'Print a sheet with partial credit: table, csv, json, markdown, latex',
      byDefault: 'no sheet',
    },
  },
  examples: {
    'check sudoku.js': 'Is this function or module right?',
    'check homework': 'Each solver file in a folder',
    'check --exec "mine=./queens" --problem queens': 'A program',
    'check --exec "class/*.py=python3 {path} {instance}" --set easy --format csv': 'Grade a class',
    'check --problem ./tour.ts': "A problem's own solvers",
  },
  async run({ set: ref, format, ...given }, words) {
    const named = words.length > 0 ? (NAMES.gather?.(words) as string[]) : [];
    const options = named.length > 0 ? { ...given, solvers: [...named, ...(given.solvers ?? [])] } : given;
    const isSheet = ref !== undefined || format !== undefined;
    const checks = await withProblems({ ...options, format }, (problems, launcher) =>
      checkAll(ref, { options, isSheet }, problems, launcher),
    );
    if (checks.length === 0) {
      const of = options.problem ? ` of ${options.problem}` : '';
      throw new UsageError(`name a solver${of} to check, as in: ${commandLine('check', './mine.ts')}`);
    }
    const { showChecks, showSheet } = await import('../show/checks.js');
    if (isSheet) showSheet(checks, format ?? 'table');
    else showChecks(checks);
    process.exitCode = Number(checks.some(({ failure }) => failure));
  },
});

function refuseSetOptions(options: RunOptions, problems: Problem[]): void {
  const ofFiles = problems.flatMap(({ files }) => Object.keys(files?.options ?? {}));
  const stray = [...OF_A_SET, ...ofFiles].find((name) => ownValue(options, name) !== undefined);
  if (stray) throw new UsageError(`--${flagsOf(stray, TEXT)[0]} goes with --set, which names the cases.`);
}

async function checkAll(
  ref: string | undefined,
  plan: CheckPlan,
  problems: Problem[],
  launcher: Launcher,
): Promise<Check[]> {
  const { checkSolvers } = await import('../../bench/check/check.js');
  const { casesOfSet } = await import('../../bench/check/cases.js');
  const { loadSolvers, ownSolvers, solversFor } = await import('../../load/solvers.js');
  const { options } = plan;
  if (ref === undefined) refuseSetOptions(options, problems);
  const set = ref === undefined ? undefined : await casesOfSet(ref, problems, options, launcher.warn);
  const named = await loadSolvers(options, set ? [set.problem] : problems, launcher);
  const loaded = named.length === 0 && problems[0].file ? ownSolvers(problems[0]) : named;
  const usual = set?.problem.name ?? (problemsSizedBy(options, problems).at(0) ?? problems[0]).name;
  const solvers = loaded.map((solver) => ({ ...solver, problem: solver.problem ?? usual }));

  const checks: Check[] = [];
  for (const problem of set ? [set.problem] : takingGoal(options, takingSizes(options, problems, solvers), solvers)) {
    // On a set's sheet, a module of another problem has a row too.
    const strays = set ? solvers.filter((solver) => solver.typed && solver.problem !== problem.name) : [];
    const own = [...solversFor(problem.name, solvers), ...strays];
    checks.push(...(await checkSolvers(own, problem, { ...plan, set: set?.cases }, launcher)));
  }
  const placeOf = ({ solver }: Check): number => solvers.findIndex(({ origin }) => origin === solver.origin);
  return plan.isSheet ? checks.sort((one, other) => placeOf(one) - placeOf(other)) : checks;
}

/** The solvers that are of none of these problems, and have no namesake in one. */
function leftOutBy(problems: Problem[], solvers: LoadedSolver[]): LoadedSolver[] {
  const met = solvers.filter(({ problem }) => problems.some(({ name }) => name === problem));
  return solvers.filter((solver) => !met.some(({ name }) => name === solver.name));
}

/** Without those that lack the goal, if each of their solvers has a namesake in a problem that has it. */
function takingGoal({ goal }: RunOptions, problems: Problem[], solvers: LoadedSolver[]): Problem[] {
  const taking = problems.filter(({ goals }) => !goal || goals.includes(goal));
  const left = leftOutBy(taking, solvers);
  return problems.filter((problem) => taking.includes(problem) || left.some((one) => one.problem === problem.name));
}

/** Those whose sets take the sizes that are asked for. A name such as `naive` then means only their solver. */
function takingSizes(options: RunOptions, problems: Problem[], solvers: LoadedSolver[]): Problem[] {
  const asked = sizeOptionsIn(options, [...BUNDLED_PROBLEMS, ...problems]);
  const taking = problems.filter(
    (problem) => asked.length === 0 || asked.some((option) => setsSizedBy(option, problem).length > 0),
  );
  const [left] = leftOutBy(taking, solvers);
  if (asked.length === 0 || !left) return taking;
  throw new UsageError(
    `--${asked[0]} is for sets that take a size, and the problem of ${left.name} has none that does`,
  );
}
