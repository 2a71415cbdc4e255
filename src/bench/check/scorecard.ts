// One solver's marks in a check, and what they add up to.

import { isFault } from '../../core/answers.js';
import type { Problem } from '../../core/problem.js';
import { type Goal, methodFor } from '../../core/solver.js';
import type { Terms } from '../../load/launcher.js';
import type { LoadedSolver } from '../../load/solvers.js';
import type { Failure } from '../../process/protocol.js';
import { list } from '../../text/words.js';
import type { Ruled } from '../count/solve-runner.js';
import type { FailedSolve } from '../set-context.js';
import type { Case } from './cases.js';
import type { Miss, Refuted } from './missed.js';

export interface Check {
  solver: LoadedSolver;
  problem: Problem;
  result: 'passed' | 'unconfirmed' | 'failed';
  /** Those that count: it was right on them, or failed. */
  cases: number;
  passed: number;
  /** How many of its answers nothing confirms. */
  unconfirmed: number;
  /** Under the goals that it was tried under, how many cases it does not support. */
  declined: number;
  /** On a sheet, the cases that nothing settles. They count for no one. */
  leftOut: Case[];
  /** Those under which all its answers were right. */
  goals: Goal[];
  /** The goals under which it was not tried, by the reason. */
  untried: Map<string, Goal[]>;
  /** The first, or without a sheet the smallest. */
  failure?: Failure & { solve?: FailedSolve; refuted?: Refuted; miss?: Miss };
  /** Whether it timed out so often that the remaining cases were not tried. */
  gaveUp: boolean;
}

interface Mark {
  instance: Case;
  terms: Terms;
  result: Ruled;
  /** Whether there is evidence enough to say what the right answer is. */
  isSettled: boolean;
  refuted?: Refuted;
}

/** Under one goal. */
interface Tally {
  goal: Goal;
  passed: number;
  failed: number;
  unconfirmed: number;
  declined: number;
  /** Why it declined the first. */
  why?: string;
  hasFoundAny: boolean;
}

/** These bound what a solver that hangs can cost. A case that nothing settles does not count towards the first. */
const MOST_TIMEOUTS = { inARow: 3, inAll: 10 };
const GAVE_UP: Failure = { status: 'skipped', message: 'it timed out too often' };

export class Scorecard {
  /** Why it is given no more cases. On a sheet they count as failed. */
  excuse?: Failure;
  private readonly tallies: Tally[] = [];
  private readonly leftOut = new Set<Case>();
  private readonly timeouts = { inARow: 0, inAll: 0 };
  private failure: Check['failure'];

  /** With `mayDecline`, a case that it does not support is no failure. */
  constructor(
    readonly solver: LoadedSolver,
    private readonly problem: Problem,
    private readonly rules: { isSheet: boolean; mayDecline: boolean },
  ) {
    const { origin } = solver;
    if (origin.kind === 'module' && origin.loadError) this.excuse = { status: 'error', message: origin.loadError };
    else if (solver.problem !== problem.name) {
      this.excuse = { status: 'unsupported', message: `its problem is ${solver.problem}` };
    }
    this.failure = this.excuse;
  }

  begin(goal: Goal): void {
    this.tallies.push({ goal, passed: 0, failed: 0, unconfirmed: 0, declined: 0, hasFoundAny: false });
  }

  /** Without a sheet, only a smaller failure is of interest once there is one. */
  worthTrying(cases: Case[]): Case[] {
    if (this.rules.isSheet || !this.failure) return cases;
    const failed = this.failure.solve?.instance;
    const position = failed ? cases.findIndex(({ input }) => input === failed.input) : 0;
    return position < 0 ? cases : cases.slice(0, position);
  }

  /** Whether to try the next case. The result is judged without the other solvers' answers, which may yet clear it. */
  goesOnAfter({ status, judgement }: Ruled, isSettled: boolean): boolean {
    const { rules, timeouts } = this;
    if (status === 'unsupported' && rules.mayDecline) return rules.isSheet || this.solver.origin.kind !== 'program';
    if (!rules.isSheet) return status === 'ok' || (judgement?.is === 'wrong' && !judgement.isFinal);
    timeouts.inARow = status === 'timeout' ? timeouts.inARow + Number(isSettled) : 0;
    timeouts.inAll += Number(status === 'timeout');
    if (timeouts.inARow === MOST_TIMEOUTS.inARow || timeouts.inAll === MOST_TIMEOUTS.inAll) this.excuse = GAVE_UP;
    return !this.excuse;
  }

  mark({ instance, terms, result, isSettled, refuted }: Mark): void {
    const { solver, problem, rules } = this;
    const { status, message = '', confirmed, solutions, left } = result;
    const tally = this.tallies[this.tallies.length - 1];
    const isLeftOut = rules.isSheet && !isSettled;
    const isDeclined = status === 'unsupported' && rules.mayDecline;
    tally.hasFoundAny ||= Boolean(solutions);
    if (isLeftOut) this.leftOut.add(instance);
    else if (status === 'ok') tally[confirmed ? 'passed' : 'unconfirmed']++;
    else tally[isDeclined ? 'declined' : 'failed']++;
    if (isDeclined) tally.why ??= message;

    // A crash or a solution that breaks a rule is a failure, whatever the right answer is.
    if (status === 'ok' || isDeclined || (isLeftOut && !isFault(status))) return;
    const hasFailedBefore = this.failure && (rules.isSheet || tally.failed > 1);
    if (hasFailedBefore) return;
    this.failure = { status, message, left, solve: { problem, ref: instance.ref, terms, solver, instance }, refuted };
  }

  check(): Check {
    const { solver, problem, tallies } = this;
    const untried: Check['untried'] = new Map();
    const tried: Tally[] = [];
    for (const tally of tallies) {
      const reason = this.whyUntried(tally);
      if (reason) untried.set(reason, [...(untried.get(reason) ?? []), tally.goal]);
      else tried.push(tally);
    }
    const metNoGoal = tried.length === 0 && !this.failure;
    const failure = metNoGoal ? noGoalMet(untried) : this.failure;
    const passed = total(tried, 'passed');
    const unconfirmed = total(tried, 'unconfirmed');
    const failed = metNoGoal ? total(tallies, 'passed') + total(tallies, 'declined') : total(tallies, 'failed');
    const isConfirmed = passed > 0 && unconfirmed === 0;
    return {
      result: failure ? 'failed' : isConfirmed ? 'passed' : 'unconfirmed',
      solver,
      problem,
      cases: passed + failed,
      passed,
      unconfirmed,
      declined: total(tried, 'declined'),
      leftOut: [...this.leftOut],
      goals: tried.filter(isMet).map(({ goal }) => goal),
      untried,
      failure,
      gaveUp: this.excuse === GAVE_UP,
    };
  }

  /**
   * A program declines only by leaving something out of its answer, so then its other answers under that goal are luck,
   * as is a solution `1` that reads as a count. And to say that there is no solution does not by itself meet a goal.
   */
  private whyUntried({ goal, passed, failed, unconfirmed, declined, why, hasFoundAny }: Tally): string | undefined {
    if (passed + failed + unconfirmed + declined + this.leftOut.size === 0)
      return 'no instance of the sets is small enough';
    if (declined === 0) return undefined;
    if (this.solver.origin.kind === 'program') return why;
    if (hasFoundAny || failed > 0) return undefined;
    return this.solver.methods?.includes(methodFor(goal))
      ? 'its supports() declines every case that has a solution'
      : why;
  }
}

function total(tallies: Tally[], count: 'passed' | 'failed' | 'unconfirmed' | 'declined'): number {
  return tallies.reduce((sum, tally) => sum + tally[count], 0);
}

function isMet({ passed, failed, unconfirmed }: Tally): boolean {
  return passed > 0 && failed + unconfirmed === 0;
}

function noGoalMet(untried: Check['untried']): Failure {
  const reasons = [...untried].map(([why, goals]) => `Under ${list(goals)}, ${why}`);
  return { status: 'unsupported', message: ['it met no goal', ...reasons].join('. ') };
}
