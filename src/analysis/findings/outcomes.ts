// Findings about how solves ended: faults, limits, and what their counts and times are worth.
import { FAULTS, isFault, isLimit, LIMITS, NOT_RUN } from '../../core/answers.js';
import { where } from '../../core/lists.js';
import { functionOf, traitsOf } from '../../record/entries.js';
import type { Outcome } from '../../record/results.js';
import type { Run } from '../../record/run.js';
import { type SolverSummary, soundOf } from '../group.js';
import type { SetSummary } from '../summary.js';
import type { Finding, RowKind, Weight } from './finding.js';

/** It is first asked without an `id`, since usually no outcome passes, which then shows without a walk through the rows. */
type Test = (outcome: Outcome, own: SolverSummary, id?: number) => unknown;

const IN_ORDER = [...FAULTS, ...LIMITS, ...NOT_RUN];
const DOUBTS = ['caching', 'prepare', 'rebuilt'] as const;

export function outcomeFindings(set: SetSummary, run: Run): Finding[] {
  const find = (kind: RowKind, weight: Weight, among: SolverSummary[], test: Test): Finding[] => {
    const found = among
      .filter((own) => own.outcomes.some((outcome) => test(outcome, own)))
      .map((own) => ({ own, ids: where(own.rows.ids, (id) => test(own.rows.outcomeOf(id), own, id)) }))
      .filter(({ ids }) => ids.length > 0);
    const [solvers, ids] = [found.map(({ own }) => own), found.map(({ ids }) => ids)];
    return found.length > 0 ? [{ kind, weight, set, run, solvers, ids }] : [];
  };
  const [all, sound] = [set.whole.solvers, soundOf(set.whole)];
  // A textbook solver is meant to give out somewhere, though not before the first of them does.
  const excused = all.filter(({ solver, solved }) => solver.origin.kind === 'bundled' && !(solved < sound[0]?.solved));
  const others = all.filter((own) => !excused.includes(own));
  const ofStatuses = IN_ORDER.flatMap((kind) => {
    const test: Test = ({ status }) => status === kind;
    if (isLimit(kind)) return [...find(kind, 'failure', others, test), ...find(kind, 'caution', excused, test)];
    return find(kind, isFault(kind) ? 'failure' : 'caution', all, test);
  });
  const isUnconfirmed: Test = ({ confirmed }) => confirmed === false;
  const isInQuestion = sound.some((own) => own.isUsers && own.outcomes.some((outcome) => isUnconfirmed(outcome, own)));
  const ofCounts = [
    ...find('unconfirmed', isInQuestion ? 'result' : 'caution', sound, isUnconfirmed),
    ...find('incomplete', 'caution', sound, ({ incomplete }) => incomplete),
    ...find(
      'by-calls',
      'caution',
      sound,
      ({ status }, { solver }) => status === 'ok' && functionOf(solver)?.nodes === 'calls',
    ),
    ...find('randomised', 'caution', sound, ({ random }) => random),
    ...all.flatMap((own) => find('cause', 'note', [own], needsExplaining)),
  ];

  const timed = sound.filter(({ rows }) => rows.ids.some(rows.roundsOf));
  const piped = timed.filter(({ solver }) => !traitsOf(solver).startsAfresh);
  const batched = timed.filter(({ rows }) => rows.isBatch);
  const started = timed.filter((own) => !piped.includes(own) && !batched.includes(own));
  const isTrip: Test = ({ timeSource }) => timeSource === 'round-trip';
  const isMostlyPipe: Test = (outcome, own, id) =>
    isTrip(outcome, own) && (id === undefined || Number(own.rows.timeOf(id)) < 2 * Number(run.pipeNs));
  const doubted = all.flatMap((own) =>
    DOUBTS.filter((kind) => own.doubts.includes(kind)).map(
      (kind): Finding => ({ kind, weight: 'failure', set, solvers: [own] }),
    ),
  );
  const ofTimes = [
    ...doubted,
    ...find('self-timed', 'caution', timed, ({ timeSource }) => timeSource === 'self-reported'),
    ...find('overclaimed', 'caution', timed, ({ overclaimed }) => overclaimed),
    ...find('underclaimed', 'caution', timed, ({ underclaimed }) => underclaimed),
    ...find('piped', 'caution', piped, isTrip),
    ...find('mostly-pipe', 'caution', piped, isMostlyPipe),
    ...find('started', 'caution', started, isTrip),
    ...find('batched', 'caution', batched, isTrip),
  ];
  return [...ofStatuses, ...ofCounts, ...ofTimes.map((finding) => ({ ...finding, isOfTime: true }))];
}

/**
 * A fault does. For a user's solver, a limit other than the node limit may be a fault too, though a plain timeout needs no
 * more words. A program or a function is `unsupported` for a reason that the user did not state.
 */
function needsExplaining({ status }: Outcome, { solver, fault, rows }: SolverSummary, id?: number): boolean {
  if (fault) return isFault(status);
  if (status === 'unsupported') return solver.origin.kind === 'program' || functionOf(solver) !== undefined;
  if (solver.origin.kind === 'bundled' || !isLimit(status) || status === 'node-limit') return false;
  return id === undefined || !rows.results.messageOf(id)?.startsWith('no answer within');
}
