// "Is it right?": solvers against small cases under every goal, or against a set. A sheet goes on past failures.

import { UsageError } from '../../core/errors.js';
import { chunks } from '../../core/lists.js';
import { defaultSolversOf, goalOf, type Problem } from '../../core/problem.js';
import { type Goal, methodFor } from '../../core/solver.js';
import type { Launcher } from '../../load/launcher.js';
import { checkFeeding } from '../../load/programs.js';
import type { LoadedSolver } from '../../load/solvers.js';
import type { RunOptions } from '../../options/table.js';
import { LARGEST_BATCH } from '../../process/protocol.js';
import { type ErrataWarner, errataWarner } from '../../record/rulings.js';
import { type Attempt, SolveRunner } from '../count/solve-runner.js';
import { termsOf } from '../terms.js';
import { asItsSetsShowIt, type Case, casesOf } from './cases.js';
import { explainMiss } from './missed.js';
import { type Check, Scorecard } from './scorecard.js';

export interface CheckPlan {
  /** In place of the problem's own cases. They are solved under one goal, by default the problem's. */
  set?: Case[];
  /** Whether to go on past a failure, for partial credit. */
  isSheet: boolean;
  options: RunOptions;
}

const TIMEOUT_MS = 5000;

export async function checkSolvers(
  solvers: LoadedSolver[],
  loaded: Problem,
  { set, isSheet, options }: CheckPlan,
  { launch, warn }: Launcher,
): Promise<Check[]> {
  if (solvers.length === 0) return [];
  const problem = set ? loaded : await asItsSetsShowIt(loaded, options);
  checkFeeding(solvers, problem);
  const only = set || options.goal ? goalOf(problem, options.goal) : undefined;
  const isDue = (solver: LoadedSolver, goal: Goal): boolean =>
    only ? goal === only : isMeantFor(solver, goal, problem);
  const goals = problem.goals.filter((goal) => solvers.some((solver) => isDue(solver, goal)));
  const casesByGoal = set ? new Map([[goals[0], set]]) : await casesOf(problem, goals, launch, options);
  if ([...casesByGoal.values()].every(({ length }) => length === 0)) {
    throw new UsageError(`${problem.title} has no instance to check a solver on. Give it some under "sets"`);
  }

  const cards = solvers.map((solver) => new Scorecard(solver, problem, { isSheet, mayDecline: !set }));
  const warnOfErratum = errataWarner(problem.noun, warn);
  for (const [goal, cases] of casesByGoal) {
    const runner = new SolveRunner(problem, termsOf(problem, { timeoutMs: TIMEOUT_MS, ...options, goal }), launch);
    try {
      const due = cards.filter(({ solver }) => isDue(solver, goal));
      for (const card of due) card.begin(goal);
      for (const some of chunks(cases, LARGEST_BATCH)) await markAll(due, some, runner, warnOfErratum);
    } finally {
      runner.close();
    }
  }

  const checks = cards.map((card) => card.check());
  for (const { failure } of checks) {
    if (failure?.solve && failure.refuted) failure.miss = await explainMiss(failure.solve, failure.refuted, launch);
  }
  return checks;
}

/**
 * A program does not say whether it counts or optimises, so it is taken to do what its problem does by default. A general
 * solver can always optimise, but with no bound it may be hopeless, so the problem must pick it.
 */
function isMeantFor(solver: LoadedSolver, goal: Goal, problem: Problem): boolean {
  const [{ name, methods, origin }, { defaultGoal }] = [solver, problem];
  if (!methods || solver.problem !== problem.name) return methodFor(goal) === methodFor(defaultGoal);
  if (goal === defaultGoal) return true;
  if (goal === 'best' && origin.kind === 'bundled') return defaultSolversOf(problem, goal).includes(name);
  return methods.includes(methodFor(goal));
}

/** A case is judged once all have met it, since one solver's solution may refute another's answer. */
async function markAll(cards: Scorecard[], cases: Case[], runner: SolveRunner, warn: ErrataWarner): Promise<void> {
  const attempts = new Map<Scorecard, Attempt[]>();
  for (const card of cards) {
    attempts.set(card, await attemptsOf(card, cases, runner));
    runner.release(card.solver);
  }
  for (const [position, instance] of cases.entries()) {
    const present = [...attempts].filter(([, own]) => position < own.length);
    if (present.length === 0) return;
    const { judge, results, witness } = await runner.rule(
      instance,
      present.map(([, own]) => own[position]),
    );
    warn(instance.name, judge);
    for (const [at, [card, own]] of present.entries()) {
      const { judgement, ...result } = results[at];
      const { solutions: count = 0, objective } = own[position].counted;
      const refuted = judgement?.is === 'wrong' && judgement.hasMissed ? { count, objective, witness } : undefined;
      card.mark({ instance, terms: runner.terms, result, isSettled: judge.isSettled, refuted });
    }
  }
}

/** At the first of these cases, and at as many of the next as are worth trying. */
async function attemptsOf(card: Scorecard, all: Case[], runner: SolveRunner): Promise<Attempt[]> {
  const [{ solver }, cases] = [card, card.worthTrying(all)];
  const attempts: Attempt[] = [];
  for await (const attempt of card.excuse ? [] : runner.attemptEach(solver, cases)) {
    const { judge, results } = await runner.rule(cases[attempts.length], [attempt]);
    attempts.push(attempt);
    if (!card.goesOnAfter(results[0], judge.isSettled)) break;
  }
  const { excuse } = card;
  while (excuse && attempts.length < cases.length) attempts.push({ solver, counted: { ...excuse, id: 0 } });
  return attempts;
}
