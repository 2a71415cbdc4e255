// `solve` as the terminal sees it.

import { fstatSync } from 'node:fs';
import { checkersFor } from '../../bench/count/inquiry.js';
import { type Attempt, type Ruled, SolveRunner } from '../../bench/count/solve-runner.js';
import { termsOf } from '../../bench/terms.js';
import { isFault, isLimit, type Status } from '../../core/answers.js';
import { takesConstraints } from '../../core/constraints.js';
import { UsageError } from '../../core/errors.js';
import type { SetInstance } from '../../core/instance-set.js';
import { formatObjective } from '../../core/objective.js';
import { lackOfSolvers, type Problem } from '../../core/problem.js';
import { declaresSteps, type Goal } from '../../core/solver.js';
import type { Terms } from '../../load/launcher.js';
import { checkFeeding } from '../../load/programs.js';
import { type LoadedSolver, loadSolvers, solversFor } from '../../load/solvers.js';
import type { RunOptions } from '../../options/table.js';
import type { Counted, Show } from '../../process/protocol.js';
import { functionOf, settingOf } from '../../record/entries.js';
import { type ErrataWarner, errataWarner } from '../../record/rulings.js';
import { type InstanceSet, openSet, titleOf } from '../../sets/open.js';
import { impliedSet } from '../../sets/sizes.js';
import { plural, printable, sentences, withCommas } from '../../text/words.js';
import { withProblems } from '../command.js';
import { commandLine, warn } from '../invocation.js';
import { isRead, print } from '../stdout.js';

export type Style = 'drawing' | 'line' | 'trace';

const UNCONFIRMED = 'This is unconfirmed: no known answer or second solver agrees with it.';

const NO_BOUND =
  '. Without costs among the constraints there is no bound, and every solution is tried. See docs/definitions.md';

const LIFTED_BY: Partial<Record<Status, string>> = { 'node-limit': '--max-nodes none', timeout: '--timeout none' };

/**
 * A bundled solver may be far quicker than the one that checks it, and whoever only wants an answer need not wait. The
 * checker of a user's problem is a general solver, which is slower.
 */
const SECOND_OPINION_MS = { bundledProblem: 2000, ownProblem: 10_000 };

interface Solving {
  set: InstanceSet;
  chosen?: LoadedSolver;
  runner: SolveRunner;
  style: Style;
  /** Whether a user's solver is being tried. Its verdict is then due even if no one reads the output. */
  isTrial: boolean;
  warnOfErratum: ErrataWarner;
}

/** Resolves to the exit status. */
export function solveAndShow(given: string | undefined, options: RunOptions, style: Style): Promise<number> {
  return withProblems(
    { ...options, format: style === 'line' ? 'line' : 'table' },
    async (problems, launcher) => {
      const ref = given ?? impliedSet(problems, options);
      if (!ref) throw new UsageError(`name what to solve, as in: ${commandLine('solve', 'classic/wikipedia')}`);
      const set = await openSet(ref, problems, options, given === undefined ? () => {} : warn);
      const solvers = await loadSolvers(options, [set.problem], launcher);
      // Where none is named, `--param` means the solver that takes it.
      const chosen = onlySolver(options.solvers || !options.params ? solvers : solvers.filter(settingOf), set.problem);
      const isTrial = set.problem.file !== undefined || (chosen !== undefined && chosen.origin.kind !== 'bundled');
      const terms = termsOf(set.problem, options);
      const runner = new SolveRunner(set.problem, terms, launcher.launch, checkerTermsOf(set.problem, terms, chosen));
      const solving = { set, chosen, runner, style, isTrial, warnOfErratum: errataWarner(set.problem.noun, warn) };
      let exitStatus = 0;
      for (const instance of set.instances) {
        exitStatus = Math.max(exitStatus, await solveOne(solving, instance));
        if (!isRead() && (!isTrial || exitStatus > 0)) break;
      }
      return exitStatus;
    },
    (text) => process.stderr.write(text),
  );
}

function checkerTermsOf({ file, constraints, picks }: Problem, terms: Terms, chosen?: LoadedSolver): Terms {
  const isBundled = chosen ? chosen.origin.kind === 'bundled' : !file || (constraints && !picks.checkers);
  const patience = SECOND_OPINION_MS[file ? 'ownProblem' : 'bundledProblem'];
  const timeoutMs = Math.min(terms.limits.timeoutMs ?? Infinity, patience);
  return isBundled ? { ...terms, limits: { ...terms.limits, timeoutMs } } : terms;
}

/** Resolves to the exit status for this instance. */
async function solveOne(solving: Solving, instance: SetInstance): Promise<number> {
  const { set, chosen, runner, style, isTrial } = solving;
  const [{ problem }, { goal }] = [set, runner.terms];
  const show: Show = style === 'trace' ? 'trace' : style === 'drawing' && goal === 'all' ? 'solutions' : 'nothing';
  const solver = chosen ?? bestSolver(problem, instance.input, goal, show);
  const parsed = problem.parse(instance.input);
  const draw = (line: string): string => {
    const solution = problem.solutions.parse(line, parsed);
    return solution ? problem.draw(parsed, solution, instance.labels) : printable(line);
  };
  const title = printable(titleOf(set, instance));
  if (style !== 'line') await print(`${instance === set.instances[0] ? '' : '\n'}${title}`);

  let shown = 0;
  const streamed = await attemptWhileRead(runner, solver, instance, show, (text) => {
    const lines = show === 'solutions' ? draw(text) : printable(text);
    // Drawings of several lines would run together.
    return print(shown++ > 0 && lines.includes('\n') ? `\n${lines}` : lines);
  });
  if (!streamed && !isTrial) return 0;
  const attempt = streamed ?? (await runner.attempt(solver, instance));
  const { status, solution } = attempt.counted;
  const drawSolution = async (): Promise<void> => {
    if (solution && style !== 'line' && !(show === 'solutions' && shown > 0)) await print(draw(solution));
  };
  // The solution is verified already, and a bundled solver may have long to wait for its checker.
  const isBundled = solver.origin.kind === 'bundled';
  if (isBundled && status === 'ok') await drawSolution();
  const ruling = isLimit(status) ? undefined : await runner.rule(instance, [attempt]);
  const result: Ruled = ruling?.results[0] ?? attempt.counted;
  if (ruling) solving.warnOfErratum(instance.name, ruling.judge);

  if (style === 'line') await print(printable(asLine(result)));
  if (result.status !== 'ok') {
    if (isLimit(result.status) && result.objective !== undefined && style !== 'line') {
      if (result.solution) await print(draw(result.solution));
      await print(`This is the best that was found: ${formatObjective(result.objective)}. There may be a better one.`);
    }
    const lift = LIFTED_BY[result.status] ? `. ${LIFTED_BY[result.status]} lifts the limit` : '';
    const lacksBound = lift && goal === 'best' && isGeneral(problem, solver) && !problem.constraints?.(parsed).costs;
    const who = result.status === 'invalid' ? '' : ` with ${solver.name}`;
    const where = style !== 'line' && errorsJoinOutput() ? '' : `${title}: `;
    console.error(printable(`${where}${result.status}${who}: ${result.message}${lift}${lacksBound ? NO_BOUND : ''}`));
    return result.status === 'invalid' ? 2 : 1;
  }
  if (style === 'line') {
    if (!result.confirmed) console.error(printable(`${title}: ${UNCONFIRMED}`));
    return 0;
  }
  if (!isBundled) await drawSolution();
  if (result.solutions === 0 && problem.solutions.drawNone) await print(problem.solutions.drawNone(parsed));
  await print(printable(conclusion(result, problem, goal, solver.name) + (result.confirmed ? '' : ` ${UNCONFIRMED}`)));
  if (show === 'trace' && functionOf(solver) && functionOf(solver)?.nodes !== 'writes') {
    warn(`${solver.name} has no steps to show, since it does not search on a board that it is given`);
  } else if (show === 'trace' && (shown === 0 || (isBundled && !declaresSteps(solver))))
    warn(`${solver.name} reported no steps to its probe`);
  if (show === 'solutions' && Math.max(shown, 1) < (result.solutions ?? 0))
    warn(`${solver.name} does not report every solution`);
  return 0;
}

/** Whether both streams go to one terminal, file or pipe, where an error stands under its instance's title. */
function errorsJoinOutput(): boolean {
  const [output, errors] = [fstatSync(process.stdout.fd), fstatSync(process.stderr.fd)];
  return output.dev === errors.dev && output.ino === errors.ino;
}

/** Undefined if the reader leaves while the search is still printing, which then stops. */
function attemptWhileRead(
  runner: SolveRunner,
  solver: LoadedSolver,
  instance: SetInstance,
  show: Show,
  printLine: (text: string) => Promise<void> | undefined,
): Promise<Attempt | undefined> {
  return new Promise((resolve, reject) => {
    const output = (text: string): Promise<void> | undefined => {
      if (isRead()) return printLine(text);
      resolve(undefined);
      runner.release(solver);
      return undefined;
    };
    runner.attempt(solver, instance, { show, output }).then(resolve, reject);
  });
}

function onlySolver(solvers: LoadedSolver[], problem: Problem): LoadedSolver | undefined {
  const own = solversFor(problem.name, solvers);
  if (solvers.length > 0 && own.length === 0)
    throw new UsageError(`${solvers[0].name} does not solve ${problem.title}`);
  if (own.length > 1) throw new UsageError(`solve takes one solver, not ${own.length}. To compare them, use run`);
  checkFeeding(own, problem);
  return own.at(0);
}

function isGeneral({ solvers }: Problem, { name }: LoadedSolver): boolean {
  return solvers.some((own) => own.name === name && takesConstraints(own));
}

function bestSolver(problem: Problem, input: string, goal: Goal, show: Show): LoadedSolver {
  const checkers = checkersFor(problem, input, goal);
  if (checkers.length === 0) throw new UsageError(`${lackOfSolvers(problem, goal)}. Name one with --solver or --exec`);
  // A constraint solver reports each solution, even one that reports no steps.
  const canShow = (solver: LoadedSolver): boolean =>
    declaresSteps(solver) || (show === 'solutions' && isGeneral(problem, solver));
  return checkers.find((solver) => show === 'nothing' || canShow(solver)) ?? checkers[0];
}

/** A line for every instance, so that the output stays in step with the input. */
function asLine({ status, solution, solutions, objective }: Counted): string {
  const best = objective !== undefined && !isFault(status) && `objective=${formatObjective(objective)}`;
  if (status !== 'ok') return sentences(`? status=${status}`, best);
  return sentences(solutions === 0 ? '-' : solution, `count=${solutions}`, best);
}

function conclusion(counted: Counted, problem: Problem, goal: Goal, solver: string): string {
  const [nodes, toBest] = [counted.counters?.nodes, counted.improvements?.at(-1)?.[0]];
  const shares =
    nodes && toBest !== undefined && `: ${withCommas(toBest)} to find it, ${withCommas(nodes - toBest)} to prove it`;
  const cost = nodes === undefined ? '' : `, ${plural(nodes, 'node')}${shares || ''}`;
  return `${whatWasFound(counted, problem, goal)} (${solver}${cost}).`;
}

function whatWasFound({ solutions = 0, objective = 0 }: Counted, problem: Problem, goal: Goal): string {
  if (solutions === 0) return 'No solution';
  switch (goal) {
    case 'first':
      return 'Solved';
    case 'unique':
      return solutions === 1 ? 'Exactly one solution' : 'Two or more solutions';
    case 'all':
      return plural(solutions, 'solution');
    case 'best':
      return problem.solutions.describeBest?.(objective) ?? `The best is ${formatObjective(objective)}`;
  }
}
