// What is said under a set's tables: limits reached, faults, and how far the figures can be trusted.
import { busyCoresOf, type SetSummary, widestMargin } from '../analysis/summary.js';
import { isFault, isLimit, type Status } from '../core/answers.js';
import { giveUpAfterOf, type Header, type SetPlan } from '../record/entries.js';
import type { Outcome } from '../record/results.js';
import type { Run } from '../record/run.js';
import { formatCount, plural } from '../text/words.js';
import { idsWith, rowsBySolver, type SolverRows, tally } from './by-solver.js';
import { cautions } from './cautions.js';
import { instanceName, list } from './phrases.js';
import { programNotes } from './program-notes.js';

export function setNotes(set: SetSummary, run: Run): string[] {
  const { header } = run;
  const { plan } = set;
  const solvers = rowsBySolver(set);
  const note = (test: (outcome: Outcome) => unknown, sentence: (who: string) => string): string[] => {
    const who = tally(solvers, (solver) => idsWith(solver, test), plan.problem.noun);
    return who ? [sentence(who)] : [];
  };
  const ended = (status: Status, sentence: (who: string) => string): string[] =>
    note((outcome) => outcome.status === status, sentence);

  const { maxNodes = 0, timeoutMs = 0 } = plan.limits;
  const invalid = idsWith(solvers[0], ({ status }) => status === 'invalid').length;
  const randomised = solvers.filter(({ outcomes }) => outcomes.some(({ random }) => random)).map(({ name }) => name);
  const giveUpAfter = giveUpAfterOf(header.options);
  return [
    ...cautions(set),
    ...ended(
      'node-limit',
      (who) => `Stopped at ${formatCount(maxNodes)} nodes: ${who}. --max-nodes none lifts the limit.`,
    ),
    ...ended('timeout', (who) => `Stopped after ${timeoutMs / 1000} s: ${who}. --timeout none lifts the limit.`),
    ...ended('stack-overflow', (who) => `Overflowed the call stack: ${who}.`),
    ...ended('out-of-memory', (who) => `Ran out of memory: ${who}.`),
    ...ended('unsupported', (who) => `Unsupported: ${who}.`),
    ...ended(
      'skipped',
      (who) =>
        `Skipped after ${plural(giveUpAfter, 'failure')} in a row: ${who}. --give-up-after never tries them all.`,
    ),
    ...(invalid > 0 ? [`Not run, since the givens clash: ${plural(invalid, plan.problem.noun)}.`] : []),
    ...note(
      ({ confirmed }) => confirmed === false,
      (who) => `Not confirmed by the set, by a checking solver or by the other solvers: ${who}.`,
    ),
    ...note(
      ({ incomplete }) => incomplete,
      (who) =>
        `Counts are incomplete for ${who}: the values that it placed and forced through the probe do not add up to its solution.`,
    ),
    ...programNotes(set, run),
    ...(randomised.length > 0
      ? [`Randomised: ${randomised.join(', ')}. These figures hold for --seed ${header.options.seed}; try others too.`]
      : []),
    ...timingNotes(set, header.options),
    ...missingParents(plan),
    ...(plan.note ? [plan.note] : []),
    ...solvers.flatMap((solver) => firstTrouble(solver, plan)),
  ];
}

/** Why solvers were compared, and yet there is no table of what each idea buys. */
function missingParents({ solvers }: SetPlan): string[] {
  if (solvers.length < 2 || solvers.some(({ parent }) => solvers.some(({ name }) => name === parent))) return [];
  // Among a user's solvers, a single bundled one is only the yardstick.
  const own = solvers.filter(({ origin }) => origin.kind !== 'bundled');
  const variants = (own.length === solvers.length - 1 ? own : solvers).flatMap(({ name, parent }) =>
    parent ? { name, parent } : [],
  );
  if (variants.length === 0) return [];
  const parents = list([...new Set(variants.map(({ parent }) => parent))]);
  const names = list(variants.map(({ name }) => name));
  return [`Add ${parents} to see what the ${variants.length > 1 ? `ideas of ${names} buy` : `idea of ${names} buys`}.`];
}

/**
 * A solver's first fault in full. For a user's solver a limit other than the node limit may be a fault too, and a
 * program is `unsupported` only for something that it left out of its answer.
 */
function firstTrouble(solver: SolverRows, plan: SetPlan): string[] {
  const { name, origin, rows } = solver;
  if (origin.kind === 'module' && origin.loadError) return [`${name}: ${origin.loadError}`];
  const isTrouble = (status: Status): boolean =>
    isFault(status) ||
    (origin.kind !== 'bundled' && isLimit(status) && status !== 'node-limit') ||
    (origin.kind === 'program' && status === 'unsupported');
  const troubled = idsWith(solver, ({ status }) => isTrouble(status));
  if (troubled.length === 0) return [];
  const id = troubled.find((id) => isFault(rows.outcomeOf(id).status)) ?? troubled[0];
  const where = `${plan.problem.noun} ${instanceName(rows.instances.get(id))}`;
  const others = troubled.length > 1 ? ` (and ${formatCount(troubled.length - 1)} more)` : '';
  return [`${name}: ${rows.outcomeOf(id).status} on ${where}${others}: ${rows.results.messageOf(id)}`];
}

/** How the timing went: a busy machine, and a precision that was not reached. */
export function timingNotes({ rounds, groups, isOutOfTime }: SetSummary, { precision }: Header['options']): string[] {
  const notes: string[] = [];
  const busy = busyCoresOf({ rounds });
  if (busy) {
    notes.push(`The machine was busy: other programs kept ${busy.toFixed(1)} cores at work. Trust only large ratios.`);
  }
  if (rounds.some(({ noCore }) => noCore))
    notes.push('Some rounds were timed plainly, since other runs held every core.');
  const margins = groups.flatMap((group) => widestMargin(group) ?? []);
  if (precision !== undefined && rounds.length > 0 && margins.length === 0) {
    notes.push('--precision added no rounds: it narrows speedups, and there were no two solvers to compare.');
  }
  const widest = Math.max(0, ...margins);
  if (precision !== undefined && isOutOfTime && widest > precision) {
    const reached =
      widest === Infinity ? 'some speedups have no interval' : `the widest interval is ±${percent(widest)}`;
    notes.push(`--precision ${percent(precision)} ran out of time: ${reached}.`);
  }
  return notes;
}

function percent(fraction: number): string {
  return fraction.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 3 });
}
