import { FAULTS, LIMITS } from '../../core/answers.js';
import { countOf } from '../../core/lists.js';
import type { Run } from '../../record/run.js';
import { type SolverSummary, soundOf } from '../group.js';
import type { RunSummary, SetSummary } from '../summary.js';
import { bestFindings } from './best.js';
import { runCautions, setCautions } from './cautions.js';
import { type Finding, type Kind, WEIGHTS, type Weight } from './finding.js';
import { outcomeFindings } from './outcomes.js';
import { gainOf, raceFindings } from './races.js';
import { shapeFindings } from './shapes.js';

export function findingsOf(summary: RunSummary): Finding[] {
  const { run, sets } = summary;
  const outcomes = sets.length > 1 ? sets.flatMap((set) => outcomeFindings(set, run)) : [];
  return [...sets.flatMap((set) => setFindings(set, run, outcomes)), ...runCautions(summary)];
}

/** The heaviest first. `others` are what is known of the other sets: a solver that failed there gets no credit here. */
export function setFindings(set: SetSummary, run: Run, others: Finding[]): Finding[] {
  const shapes = shapeFindings(set);
  const hasShape = shapes.some(({ weight }) => weight === 'result');
  return [
    ...bestFindings(set),
    ...shapes,
    ...outcomeFindings(set, run),
    ...raceFindings(set, (own) => isTrusted(others, set, own), hasShape),
    ...unsolvableFindings(set),
    ...[...setCautions(set, run)].filter(
      ({ kind, solvers }) => kind !== 'chosen' || isTrusted(others, set, solvers[0]),
    ),
  ].sort((a, b) => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight));
}

function isOneOf(kinds: readonly Kind[], kind: Kind): boolean {
  return kinds.includes(kind);
}

function isTrusted(findings: Finding[], set: SetSummary, own: SolverSummary): boolean {
  return own.doubts.length === 0 && failuresElsewhere(findings, set, [own]).length === 0;
}

function unsolvableFindings(set: SetSummary): Finding[] {
  const provers = soundOf(set.whole).filter(({ unsolvable }) => unsolvable > 0);
  const count = countOf(provers.at(0)?.rows.ids ?? [], (id) =>
    provers.some(({ rows }) => rows.results.figureOf(id, 'solutions') === 0 && rows.outcomeOf(id).confirmed !== false),
  );
  return count > 0 ? [{ kind: 'no-solution', weight: 'result', set, solvers: [], count }] : [];
}

/** The findings of a set, or with no set those of the run, that have one of these weights. */
export function select(findings: Finding[], set: SetSummary | undefined, ...weights: Weight[]): Finding[] {
  return findings.filter((finding) => finding.set === set && weights.includes(finding.weight));
}

/** How these solvers failed on the run's other sets. A limit counts only where a solver fell behind its rival. */
export function failuresElsewhere(findings: Finding[], set: SetSummary, solvers = set.whole.solvers): Finding[] {
  const names = solvers.map(({ solver }) => solver.name);
  return findings.filter(({ kind, weight, set: other, solvers: failed }) => {
    if (weight !== 'failure' || other === set || other?.plan.problem.name !== set.plan.problem.name) return false;
    const isBehind = (own: SolverSummary): boolean =>
      own.solved < Number(soundOf(other.whole).find((rival) => rival !== own)?.solved);
    return failed.some((own) => names.includes(own.solver.name) && (!isOneOf(LIMITS, kind) || isBehind(own)));
  });
}

/** What a set's report opens with: every failure of its solvers, and then its results. */
export function openingOf(findings: Finding[], set: SetSummary): Finding[] {
  return [...select(findings, set, 'failure'), ...failuresElsewhere(findings, set), ...select(findings, set, 'result')];
}

/** What the whole run comes to. It is never empty. */
export function conclusionOf(findings: Finding[]): Finding[] {
  const results = findings.filter(({ kind, weight }) => weight === 'result' || kind === 'level');
  const [idea] = results.filter((one) => one.kind === 'idea').sort((a, b) => gainOf(b.duel) - gainOf(a.duel));
  const races = findings.filter((one) => one.kind === 'race');
  const conclusion = [
    ...findings
      .filter(({ weight }) => weight === 'failure')
      .sort((a, b) => +isOneOf(FAULTS, b.kind) - +isOneOf(FAULTS, a.kind)),
    ...results.filter((one) => one === idea || !isOneOf(['idea', 'race', 'no-solution'], one.kind)),
    ...overall([...races, ...lossesOf(races, findings)]),
  ];
  return conclusion.length > 0 ? conclusion : [{ kind: 'no-sets', weight: 'result', solvers: [] }];
}

/** A solver that is named for one set is also named where it was slower. */
function lossesOf(races: Finding<'race'>[], findings: Finding[]): Finding<'race'>[] {
  return [...new Set(findings.flatMap(({ set }) => set ?? []))].flatMap((set) =>
    set.whole.solvers.flatMap(({ solver, overBaseline: duel, overOldVersion }): Finding<'race'>[] => {
      if (duel?.verdict !== 'slower' || overOldVersion || !isTrusted(findings, set, duel.rival)) return [];
      const named = races.filter((race) => race.duel.own.solver.name === solver.name);
      const isUntold = named.length > 0 && named.every((race) => race.set !== set);
      return isUntold ? [{ kind: 'race', weight: 'result', set, solvers: [duel.own], duel }] : [];
    }),
  );
}

function overall(all: Finding<'race'>[]): Finding[] {
  const alike = new Map<string, Finding<'race'>[]>();
  const isSure = ({ duel }: Finding<'race'>): boolean => duel.verdict === 'faster' || duel.verdict === 'slower';
  for (const race of all.filter(isSure)) {
    const key = JSON.stringify([race.duel.own.solver.name, race.duel.rival.solver.name, race.duel.verdict]);
    alike.set(key, [...(alike.get(key) ?? []), race]);
  }
  const sure = [...alike.values()].map(
    (races): Finding => ({ kind: 'overall', weight: 'result', solvers: races[0].solvers, races }),
  );
  return [...sure, ...all.filter((race) => !isSure(race))];
}

/** What a chart of a set must say, since on a slide it stands alone. */
export function qualifiersOf(findings: Finding[], set: SetSummary, isOfTime: boolean): Finding[] {
  const qualifies = (one: Finding): boolean =>
    one.weight === 'failure' ||
    one.kind === 'unconfirmed' ||
    (isOfTime && one.kind === 'race' && one.duel.verdict === 'mixed');
  const cautions = [set, undefined].flatMap((of) => select(findings, of, 'caution'));
  return [...openingOf(findings, set).filter(qualifies), ...cautions].filter((one) => isOfTime || !one.isOfTime);
}
