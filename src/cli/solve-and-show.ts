// `solve` as the terminal sees it.
import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { checkersFor } from '../bench/checkers.js';
import type { RunOptions } from '../bench/options.js';
import { SolveRunner } from '../bench/solve-runner.js';
import { termsOf } from '../bench/terms.js';
import { UsageError } from '../core/errors.js';
import type { Goal } from '../core/goal.js';
import type { SetInstance } from '../core/instance-set.js';
import { declaresSteps } from '../core/solver.js';
import type { Status } from '../core/status.js';
import { impliedSet, type LoadedProblem } from '../load/problems.js';
import { checkFeeding } from '../load/programs.js';
import { type LoadedSolver, loadSolvers, ownSolvers, solversFor } from '../load/solvers.js';
import type { Counted, Show } from '../process/protocol.js';
import { type InstanceSet, openSet, titleOf } from '../sets/open.js';
import { plural, printable } from '../text/words.js';
import { commandLine, warn } from './invocation.js';
import { withProblems } from './loading.js';

export type Style = 'drawing' | 'line' | 'trace';

const LIFTED_BY: Partial<Record<Status, string>> = { 'node-limit': '--max-nodes none', timeout: '--timeout none' };

/** Resolves to the exit status. */
export function solveAndShow(given: string | undefined, options: RunOptions, style: Style): Promise<number> {
  return withProblems(
    options,
    async (problems, launcher) => {
      const ref = given ?? impliedSet(problems, options);
      if (!ref) throw new UsageError(`name what to solve, as in: ${commandLine('solve', 'classic/wikipedia')}`);
      const set = await openSet(ref, problems, options, given === undefined ? () => {} : warn);
      const chosen = onlySolver(await loadSolvers(options, problems, launcher), set.problem);
      const runner = new SolveRunner(set.problem, termsOf(set.problem, options), launcher.launch);
      let exitStatus = 0;
      for (const instance of set.instances) {
        exitStatus = Math.max(exitStatus, await solveOne(set, instance, chosen, runner, style));
      }
      return exitStatus;
    },
    (text) => process.stderr.write(text),
  );
}

/** Resolves to the exit status for this instance. */
async function solveOne(
  set: InstanceSet<LoadedProblem>,
  instance: SetInstance,
  chosen: LoadedSolver | undefined,
  runner: SolveRunner,
  style: Style,
): Promise<number> {
  const [{ problem }, { goal }] = [set, runner.terms];
  const show: Show = style === 'trace' ? 'trace' : style === 'drawing' && goal === 'all' ? 'solutions' : 'nothing';
  const solver = chosen ?? bestSolver(problem, instance.input, goal, show);
  const parsed = problem.parse(instance.input);
  const draw = (line: string): string => {
    const solution = problem.parseSolution(line, parsed);
    return solution ? problem.draw(parsed, solution, instance.labels) : printable(line);
  };
  const title = printable(titleOf(set, instance));
  if (style !== 'line') await print(`${instance === set.instances[0] ? '' : '\n'}${title}`);

  let shown = 0;
  const output = (text: string): Promise<unknown> | undefined => {
    shown++;
    return print(show === 'solutions' ? draw(text) : printable(text));
  };
  const thorough = chosen !== undefined || solver.origin.kind !== 'bundled';
  const result = await runner.solve(solver, instance, { thorough, show, output });

  if (style === 'line') await print(printable(asLine(result)));
  if (result.status !== 'ok') {
    const lift = LIFTED_BY[result.status] ? `. ${LIFTED_BY[result.status]} lifts the limit` : '';
    const who = result.status === 'invalid' ? '' : ` with ${solver.name}`;
    const where = style !== 'line' && errorsJoinOutput() ? '' : `${title}: `;
    console.error(printable(`${where}${result.status}${who}: ${result.message}${lift}`));
    return result.status === 'invalid' ? 2 : 1;
  }
  if (style === 'line') return 0;
  if (result.solution && !(show === 'solutions' && shown > 0)) await print(draw(result.solution));
  if (result.solutions === 0 && problem.drawNoSolution) await print(problem.drawNoSolution(parsed));
  await print(printable(conclusion(result, goal, solver.name)));
  if (show === 'trace' && shown === 0) warn(`${solver.name} reported no steps to its probe`);
  if (show === 'solutions' && Math.max(shown, 1) < (result.solutions ?? 0))
    warn(`${solver.name} does not report every solution`);
  return 0;
}

/** Whether both streams go to one terminal, file or pipe, where an error stands under its instance's title. */
function errorsJoinOutput(): boolean {
  const [output, errors] = [fstatSync(process.stdout.fd), fstatSync(process.stderr.fd)];
  return output.dev === errors.dev && output.ino === errors.ino;
}

let drained: Promise<unknown> | undefined;

/** Returns a promise when the reader is behind. */
function print(line: string): Promise<unknown> | undefined {
  if (!process.stdout.write(`${line}\n`)) {
    drained ??= once(process.stdout, 'drain').then(() => {
      drained = undefined;
    });
  }
  return drained;
}

function onlySolver(solvers: LoadedSolver[], problem: LoadedProblem): LoadedSolver | undefined {
  const own = solversFor(problem.name, solvers);
  if (solvers.length > 0 && own.length === 0)
    throw new UsageError(`${solvers[0].name} does not solve ${problem.title}`);
  if (own.length > 1) throw new UsageError(`solve takes one solver, not ${own.length}. To compare them, use run`);
  checkFeeding(own, problem);
  return own.at(0);
}

function bestSolver(problem: LoadedProblem, input: string, goal: Goal, show: Show): LoadedSolver {
  const checkers = [...checkersFor(problem, input, goal), ...ownSolvers(problem, problem.checkers)];
  if (checkers.length === 0) throw new UsageError(`${problem.title} has no solvers. Name one with --solver or --exec`);
  return checkers.find((solver) => show === 'nothing' || declaresSteps(solver)) ?? checkers[0];
}

/** A line for every instance, so that the output stays in step with the input. */
function asLine({ status, solution, solutions }: Counted): string {
  if (status !== 'ok') return `? status=${status}`;
  return [solutions === 0 ? '-' : solution, `count=${solutions}`].filter(Boolean).join(' ');
}

function conclusion({ solutions = 0, counters }: Counted, goal: Goal, solver: string): string {
  const found = {
    first: 'Solved',
    unique: solutions === 1 ? 'Exactly one solution' : 'Two or more solutions',
    all: plural(solutions, 'solution'),
  };
  const cost = counters?.nodes === undefined ? '' : `, ${plural(counters.nodes, 'node')}`;
  return `${solutions === 0 ? 'No solution' : found[goal]} (${solver}${cost}).`;
}
