// What the times of programs include, which those of modules do not.

import type { SetSummary } from '../analysis/summary.js';
import type { Run } from '../record/run.js';
import { formatNs } from '../text/words.js';
import { idsWith, isRoundTrip, rowsBySolver, type SolverRows, tally, timedWith } from './by-solver.js';

const OWN_CLOCK = 'have the program time itself and add ns=N to each answer.';

export function programNotes(set: SetSummary, { sets, pipeNs }: Run): string[] {
  const solvers = rowsBySolver(set);
  const { noun } = set.plan.problem;
  const withStartUp = (name: string): string => {
    const solver = set.plan.solvers.findIndex((solver) => solver.name === name);
    const ns = sets.find(({ plan }) => plan === set.plan)?.startUpNs.get(solver);
    return ns === undefined ? name : `${name} (start-up costs about ${formatNs(ns)})`;
  };

  const selfTimed = timedWith(solvers, ({ timeSource }) => timeSource === 'self-reported').join(', ');
  const tripped = (some: SolverRows[]): string => timedWith(some, isRoundTrip).map(withStartUp).join(', ');
  const onPipe = solvers.filter(({ startsAfresh }) => !startsAfresh);
  const piped = tripped(onPipe);
  const started = tripped(solvers.filter(({ startsAfresh, takesMany }) => startsAfresh && !takesMany));
  const batched = tripped(solvers.filter(({ takesMany }) => takesMany));
  const pipeCost = pipeNs === undefined ? '' : ` The pipe itself costs about ${formatNs(pipeNs)} of each.`;
  const mostlyPipeOn = (solver: SolverRows): number[] =>
    idsWith(solver, isRoundTrip).filter((id) => (solver.rows.timeOf(id) ?? Infinity) < 2 * (pipeNs ?? 0));
  const mostlyPipe = tally(onPipe, mostlyPipeOn, noun);
  const overclaimed = tally(solvers, (solver) => idsWith(solver, ({ overclaimed }) => overclaimed), noun);
  const underclaimed = tally(solvers, (solver) => idsWith(solver, ({ underclaimed }) => underclaimed), noun);
  return [
    selfTimed && `Times are as the program reported them for ${selfTimed}.`,
    overclaimed &&
      `The ns= of ${overclaimed} was longer than the round trip that carried it, so the round trip is used in its place.`,
    underclaimed &&
      `The ns= of ${underclaimed} was 0, or far too short for the round trip, so the round trip is used in its place. It must be the whole solve, in nanoseconds.`,
    piped &&
      `Times are round trips through a pipe, start-up left out, for ${piped}.${pipeCost} To leave the pipe out, ${OWN_CLOCK}`,
    mostlyPipe && `The pipe is over half of the time of ${mostlyPipe}, so there the speedup mostly measures the pipe.`,
    started && `Times include starting a process for each ${noun}, for ${started}. To leave start-up out, ${OWN_CLOCK}`,
    batched &&
      `Times include starting a process for each batch, for ${batched}. Each ${noun} gets its batch's mean time, so only totals are compared.`,
  ].filter(Boolean);
}
