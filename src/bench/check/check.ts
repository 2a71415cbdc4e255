// "Is it right?": solvers against small cases under every goal, or against a set. A sheet goes on past failures.

import { UsageError } from '../../core/errors.js';
import { chunks } from '../../core/lists.js';
import { goalOf, type Problem } from '../../core/problem.js';
import type { Launcher } from '../../load/launcher.js';
import { checkFeeding } from '../../load/programs.js';
import type { LoadedSolver } from '../../load/solvers.js';
import type { RunOptions } from '../../options/table.js';
import { LARGEST_BATCH } from '../../process/protocol.js';
import { type ErrataWarner, errataWarner } from '../../record/rulings.js';
import { type Attempt, SolveRunner } from '../count/solve-runner.js';
import { termsOf } from '../terms.js';
import { type Case, casesOf } from './cases.js';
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
  problem: Problem,
  { set, isSheet, options }: CheckPlan,
  { launch, warn }: Launcher,
): Promise<Check[]> {
  if (solvers.length === 0) return [];
  checkFeeding(solvers, problem);
  const casesByGoal = set
    ? new Map([[goalOf(problem, options.goal), set]])
    : await casesOf(problem, options.goal ? [goalOf(problem, options.goal)] : problem.goals, launch, options);
  if ([...casesByGoal.values()].every(({ length }) => length === 0)) {
    throw new UsageError(`${problem.title} has no instance to check a solver on. Give it some under "sets"`);
  }

  const cards = solvers.map((solver) => new Scorecard(solver, problem, { isSheet, mayDecline: !set }));
  const warnOfErratum = errataWarner(problem.noun, warn);
  for (const [goal, cases] of casesByGoal) {
    const runner = new SolveRunner(problem, termsOf(problem, { timeoutMs: TIMEOUT_MS, ...options, goal }), launch);
    try {
      for (const card of cards) card.begin(goal);
      for (const some of chunks(cases, LARGEST_BATCH)) await markAll(cards, some, runner, warnOfErratum);
    } finally {
      runner.close();
    }
  }

  const checks = cards.map((card) => card.check());
  for (const { failure } of checks) {
    if (failure?.solve && failure.tooFew) failure.miss = await explainMiss(failure.solve, failure.tooFew, launch);
  }
  return checks;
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
    const isSettled = judge.settledCount() !== undefined;
    for (const [at, [card, own]] of present.entries()) {
      const { judgement, ...result } = results[at];
      const isTooFew = judgement?.is === 'wrong' && judgement.isTooFew;
      const tooFew = isTooFew ? { count: own[position].counted.solutions ?? 0, witness } : undefined;
      card.mark({ instance, terms: runner.terms, result, isSettled, tooFew });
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
    if (!card.goesOnAfter(results[0], judge.settledCount() !== undefined)) break;
  }
  const { excuse } = card;
  while (excuse && attempts.length < cases.length) attempts.push({ solver, counted: { ...excuse, id: 0 } });
  return attempts;
}
