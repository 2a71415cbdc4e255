// "Is it right?": solvers against small cases under every goal, or against a set. A sheet goes on past failures.
import { UsageError } from '../core/errors.js';
import type { Goal } from '../core/goal.js';
import type { Status } from '../core/status.js';
import type { Launch } from '../load/launcher.js';
import type { LoadedProblem } from '../load/problems.js';
import { checkFeeding } from '../load/programs.js';
import type { LoadedSolver } from '../load/solvers.js';
import { type Case, casesOf } from './cases.js';
import type { RunOptions } from './options.js';
import type { FailedSolve } from './set-context.js';
import { SolveRunner } from './solve-runner.js';
import { termsOf } from './terms.js';

export interface Check {
  solver: LoadedSolver;
  problem: string;
  /** Of the problem's own cases, those that it declined are not counted. */
  cases: number;
  /** How many solves were right, and under which goals. */
  passed: number;
  goals: Set<Goal>;
  /** The goals under which it was not tried, by the reason. */
  untried: Map<string, Goal[]>;
  /** The first. */
  failure?: { status: Status; message: string; solve?: FailedSolve };
  /** Whether it timed out so often that the remaining cases were not tried. */
  gaveUp?: boolean;
}

export interface CheckPlan {
  /** In place of the problem's own cases. They are solved under its default goal. */
  set?: Case[];
  /** Whether to go on past a failure, for partial credit. */
  goesOn: boolean;
  options: RunOptions;
}

const TIMEOUT_MS = 5000;
/** These bound what a solver that hangs can cost. */
const MOST_TIMEOUTS = { inARow: 3, inAll: 10 };
const BARE_COUNT = { status: 'wrong', message: 'counted a solution, but printed none' } as const;

export async function checkSolvers(
  solvers: LoadedSolver[],
  problem: LoadedProblem,
  plan: CheckPlan,
  launch: Launch,
): Promise<Check[]> {
  if (solvers.length === 0) return [];
  checkFeeding(solvers, problem);
  const cases = new Map<Goal, Case[]>();
  if (plan.set) cases.set(problem.defaultGoal, plan.set);
  else for (const goal of problem.goals) cases.set(goal, await casesOf(problem, goal, launch));
  if ([...cases.values()].flat().length === 0) {
    throw new UsageError(`${problem.title} has no instance to check a solver on. Give it some under "sets"`);
  }
  const checks: Check[] = [];
  for (const solver of solvers) checks.push(await checkSolver(solver, problem, cases, plan, launch));
  return checks;
}

async function checkSolver(
  solver: LoadedSolver,
  problem: LoadedProblem,
  casesByGoal: Map<Goal, Case[]>,
  { set, goesOn, options }: CheckPlan,
  launch: Launch,
): Promise<Check> {
  const cases = [...casesByGoal.values()].flat().length;
  const check: Check = { solver, problem: problem.name, cases, passed: 0, goals: new Set(), untried: new Map() };
  if (solver.origin.kind === 'module' && solver.origin.loadError) {
    return {
      ...check,
      problem: goesOn ? problem.name : '',
      failure: { status: 'error', message: solver.origin.loadError },
    };
  }
  if (solver.problem !== problem.name) {
    return { ...check, failure: { status: 'unsupported', message: `its problem is ${solver.problem}` } };
  }
  const timeouts = { inARow: 0, inAll: 0 };
  for (const [goal, instances] of casesByGoal) {
    const runner = new SolveRunner(problem, termsOf(problem, { timeoutMs: TIMEOUT_MS, ...options, goal }), launch);
    const before = check.cases;
    let declinedAllSolvable = true;
    try {
      for await (const [instance, result] of runner.solveEach(solver, instances)) {
        // The released protocol lets a program answer with a count alone, but that earns no credit for a solution.
        const isBare = set && goal === 'first' && result.solutions === 1 && !result.witnessed;
        const { status, message = '' } = isBare ? BARE_COUNT : result;
        timeouts.inARow = status === 'timeout' ? timeouts.inARow + 1 : 0;
        timeouts.inAll += Number(status === 'timeout');
        declinedAllSolvable &&= status === 'unsupported' || result.solutions === 0;
        if (status === 'ok') {
          check.passed++;
          check.goals.add(goal);
        } else if (status === 'unsupported' && !set) {
          check.cases--;
        } else {
          check.failure ??= {
            status,
            message,
            solve: { problem, ref: instance.ref, terms: runner.terms, solver, instance },
          };
          check.gaveUp = timeouts.inARow === MOST_TIMEOUTS.inARow || timeouts.inAll === MOST_TIMEOUTS.inAll;
          if (!goesOn || check.gaveUp) return check;
        }
      }
    } finally {
      runner.close();
    }
    // A program that cannot count may still say that there is no solution. That alone does not meet a goal.
    const declined = before - check.cases;
    if (declined < instances.length && !(declined > 0 && declinedAllSolvable)) continue;
    check.goals.delete(goal);
    const reason = whyUntried(solver, goal, instances);
    check.untried.set(reason, [...(check.untried.get(reason) ?? []), goal]);
  }
  if (check.cases > 0) return check;
  return { ...check, cases, failure: { status: 'unsupported', message: 'it supports none of the cases' } };
}

function whyUntried({ origin }: LoadedSolver, goal: Goal, cases: Case[]): string {
  if (cases.length === 0) return 'no instance of the sets is small enough';
  if (origin.kind !== 'program') return 'its supports() declines every case';
  return `that needs ${goal === 'first' ? 'a solution' : 'count='} in each answer`;
}
