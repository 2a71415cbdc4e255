import type { CommandModule } from 'yargs';
import type { CheckPlan } from '../bench/check/check.js';
import type { Check } from '../bench/check/scorecard.js';
import { UsageError } from '../core/errors.js';
import type { Launcher } from '../load/launcher.js';
import type { LoadedProblem } from '../load/problems.js';
import { DEFAULT_PROBLEMS } from '../problems/index.js';
import { single, VALUE } from './flags.js';
import { FORMAT_FLAGS, type OutputFormat } from './format-flags.js';
import { commandLine } from './invocation.js';
import { withProblems } from './loading.js';
import { EXEC_FLAG, LIMIT_FLAGS, PARAM_FLAG, PROBLEM_FLAG, SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';

const OF_A_SET = Object.keys(SET_FLAGS).filter((flag) => flag !== 'problem' && flag !== 'seed');

const FLAGS = {
  ...EXEC_FLAG,
  ...PARAM_FLAG,
  set: { ...VALUE, group: 'Sets:', describe: 'Take the cases from this set or file, and print a sheet' },
  ...SET_FLAGS,
  problem: {
    ...PROBLEM_FLAG.problem,
    group: 'Solvers:',
    defaultDescription: `a program solves ${DEFAULT_PROBLEMS[0]}`,
  },
  ...LIMIT_FLAGS,
  timeout: { ...LIMIT_FLAGS.timeout, defaultDescription: '5s' },
  format: { ...FORMAT_FLAGS.format, describe: 'Print a sheet with partial credit', defaultDescription: 'no sheet' },
} as const;

export const checkCommand: CommandModule = {
  command: 'check [solvers..]',
  describe: 'Try solvers on small cases with known answers',
  builder: (yargs) =>
    yargs
      .positional('solvers', { type: 'string', describe: 'Modules, folders of them, or names' })
      .options(FLAGS)
      .example('$0 check ./mine.ts', 'Is it right?')
      .example('$0 check homework', 'Each solver file in a folder')
      .example('$0 check --exec "mine=./queens" --problem queens', 'A program')
      .example('$0 check --exec "class/*.py=python3 {path} {instance}" --set easy --format csv', 'Grade a class')
      .example('$0 check --problem ./tour.ts', "A problem's own solvers"),
  handler: async (argv) => {
    const [options, ref, format] = [optionsOf(argv), single(argv, 'set'), single<OutputFormat>(argv, 'format')];
    const stray = OF_A_SET.find((flag) => argv[flag] !== undefined);
    if (stray && ref === undefined) throw new UsageError(`--${stray} goes with --set, which names the cases.`);
    const isSheet = ref !== undefined || format !== undefined;
    const checks = await withProblems(options, (problems, launcher) =>
      checkAll(ref, { options, isSheet }, problems, launcher),
    );
    if (checks.length === 0) {
      const of = options.problem ? ` of ${options.problem}` : '';
      throw new UsageError(`name a solver${of} to check, as in: ${commandLine('check', './mine.ts')}`);
    }
    const { showChecks, showSheet } = await import('./show-checks.js');
    if (isSheet) showSheet(checks, format ?? 'table');
    else showChecks(checks);
    process.exitCode = Number(checks.some(({ failure }) => failure));
  },
};

async function checkAll(
  ref: string | undefined,
  plan: CheckPlan,
  problems: LoadedProblem[],
  launcher: Launcher,
): Promise<Check[]> {
  const { checkSolvers } = await import('../bench/check/check.js');
  const { casesOfSet } = await import('../bench/check/cases.js');
  const { loadSolvers, ownSolvers, solversFor } = await import('../load/solvers.js');
  const { options } = plan;
  const set = ref === undefined ? undefined : await casesOfSet(ref, problems, options, launcher.warn);
  const named = await loadSolvers(options, problems, launcher);
  const loaded = named.length === 0 && problems[0].file ? ownSolvers(problems[0]) : named;
  const usual = set?.problem.name ?? (options.problem ? problems[0].name : DEFAULT_PROBLEMS[0]);
  const solvers = loaded.map((solver) => ({ ...solver, problem: solver.problem ?? usual }));

  const checks: Check[] = [];
  for (const problem of set ? [set.problem] : problems) {
    // On a set's sheet, a module of another problem has a row too.
    const strays = set ? solvers.filter((solver) => solver.typed && solver.problem !== problem.name) : [];
    const own = [...solversFor(problem.name, solvers), ...strays];
    checks.push(...(await checkSolvers(own, problem, { ...plan, set: set?.cases }, launcher)));
  }
  const placeOf = ({ solver }: Check): number => solvers.findIndex(({ origin }) => origin === solver.origin);
  return plan.isSheet ? checks.sort((one, other) => placeOf(one) - placeOf(other)) : checks;
}
