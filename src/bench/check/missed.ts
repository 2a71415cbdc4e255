// Why a solver found too few solutions, or not the best: one that it missed, and where its search left the way to that one.
import { isBetter } from '../../core/objective.js';
import { declaresSteps } from '../../core/solver.js';
import type { Launch, SolverRef, Terms } from '../../load/launcher.js';
import type { Counted, Furthest, Route, Show, Step } from '../../process/protocol.js';
import { identityOf } from '../../record/evidence.js';
import { checkersFor } from '../count/inquiry.js';
import { SolveRunner } from '../count/solve-runner.js';
import type { FailedSolve } from '../set-context.js';

/** An answer that has missed a solution, and the solver that showed the most solutions or the best. */
export interface Refuted {
  count: number;
  objective?: number;
  witness?: SolverRef;
}

interface Nearest {
  solution: number[];
  /** If it uses the probe. `untaken` is absent if it took every step. */
  search?: Omit<Furthest, 'route' | 'completed'> & { untaken?: Step };
}

export type Miss =
  /** In a fresh process it gives another answer, so an earlier solve is to blame. */
  | { isStale: true }
  /** `isSure` is false if it counts solutions that it does not show, of which this may be one. */
  | (Nearest & { isStale?: false; isSure: boolean });

/** For the solver that is asked for solutions, which would otherwise go on to find them all. */
const MOST_NODES = 1_000_000;

export async function explainMiss(solve: FailedSolve, refuted: Refuted, launch: Launch): Promise<Miss | undefined> {
  const { solver, terms } = solve;
  if (terms.goal === 'best') return explainWorse(solve, refuted, launch);
  const own = await routesOf(solve, solver, terms, launch);
  if (own.counted.status !== 'ok') return undefined;
  if (own.counted.solutions !== refuted.count) return { isStale: true };

  const shown = new Set(own.routes.map(({ solution }) => solution.join()));
  const isSure = shown.size >= refuted.count;
  let miss: Miss | undefined;
  for (const [other, otherTerms] of sourcesOf(solve, refuted)) {
    const { routes, counted } = await routesOf(solve, other, otherTerms, launch);
    const missed = routes.filter(({ solution }) => !shown.has(solution.join()));
    if (missed.length === 0) continue;
    miss ??= { solution: missed[0].solution, isSure };
    // It takes steps, but none that stand at a solution, so they show no way there.
    if (counted.stepped && missed[0].steps.length === 0) continue;
    return { ...(await nearestOf(missed, isSure, solve, launch)), isSure };
  }
  return miss;
}

async function explainWorse(solve: FailedSolve, refuted: Refuted, launch: Launch): Promise<Miss | undefined> {
  const { problem, solver, instance, terms } = solve;
  const { counted } = await watch(solve, solver, terms, 'nothing', launch);
  if (counted.status !== 'ok') return undefined;
  if (counted.objective !== refuted.objective) return { isStale: true };

  const [checker] = checkersFor(problem, instance.input, terms.goal);
  for (const other of [checker, refuted.witness].flatMap((other) => other ?? [])) {
    const { objective, solution: line } = (await watch(solve, other, terms, 'nothing', launch)).counted;
    const solution = line && problem.solutions.parse(line, problem.parse(instance.input));
    if (!solution || objective === undefined || !isBetter(objective, refuted.objective, problem.direction)) continue;
    return { ...(await nearestOf([{ solution: Array.from(solution), steps: [] }], true, solve, launch)), isSure: true };
  }
  return undefined;
}

/** A solver that does not show all that it counts may well have counted those that its search reaches. */
async function nearestOf(routes: Route[], showsAll: boolean, solve: FailedSolve, launch: Launch): Promise<Nearest> {
  const [furthest] = (await watch<Furthest>(solve, solve.solver, solve.terms, { along: routes }, launch)).printed;
  if (!furthest) return { solution: routes[0].solution };
  const unreached = routes.filter((_, route) => !furthest.completed.includes(route));
  const isDoubtful = !showsAll && unreached.length > 0 && unreached.length < routes.length;
  if (isDoubtful) return nearestOf(unreached, showsAll, solve, launch);
  const route = routes[furthest.route];
  return { solution: route.solution, search: { ...furthest, untaken: untakenOf(route, furthest) } };
}

/** Whom to ask for solutions. Among all of them is the one that it came nearest to, which says the most. */
function sourcesOf({ problem, solver, instance, terms }: FailedSolve, { witness }: Refuted): [SolverRef, Terms][] {
  const goal = problem.goals.includes('all') ? 'all' : terms.goal;
  const widely = { ...terms, goal, limits: { ...terms.limits, maxNodes: MOST_NODES } };
  const checkers = checkersFor(problem, instance.input, goal).filter(
    (other) => declaresSteps(other) && identityOf(other).lineage !== identityOf(solver).lineage,
  );
  const sources = [...checkers, ...(witness ? [witness] : [])].map((other): [SolverRef, Terms] => [other, widely]);
  return witness ? [...sources, [witness, terms]] : sources;
}

/** On the variable that it turned to there, or else the first that is open. */
function untakenOf({ solution, steps }: Route, { taken, tried, forced }: Furthest): Step | undefined {
  const settled = new Set(taken.map(([variable]) => variable));
  const open = (steps.length > 0 ? steps : [...solution.entries()]).filter(([variable]) => !settled.has(variable));
  const turnedTo = (forced ?? tried.at(0))?.[0];
  return open.find(([variable]) => variable === turnedTo) ?? open.at(0);
}

/** Those that it gives the probe, or else the solution that it returns. */
async function routesOf(
  solve: FailedSolve,
  solver: SolverRef,
  terms: Terms,
  launch: Launch,
): Promise<{ counted: Counted; routes: Route[] }> {
  const { problem, instance } = solve;
  const { counted, printed } = await watch<Route>(solve, solver, terms, 'routes', launch);
  const returned = counted.solution && problem.solutions.parse(counted.solution, problem.parse(instance.input));
  return {
    counted,
    routes: printed.length === 0 && returned ? [{ solution: Array.from(returned), steps: [] }] : printed,
  };
}

/** One solve, in a fresh process. */
async function watch<Printed>(
  { problem, instance }: FailedSolve,
  solver: SolverRef,
  terms: Terms,
  show: Show,
  launch: Launch,
): Promise<{ counted: Counted; printed: Printed[] }> {
  const runner = new SolveRunner(problem, terms, launch);
  const printed: Printed[] = [];
  const output = (text: string): undefined => void printed.push(JSON.parse(text));
  return { counted: await runner.solve(solver, instance, { show, output }).finally(() => runner.close()), printed };
}
