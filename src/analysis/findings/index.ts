import { countOf } from '../../core/lists.js';
import type { Run } from '../../record/run.js';
import { type SolverSummary, soundOf } from '../group.js';
import type { RunSummary, SetSummary } from '../summary.js';
import { runCautions, setCautions } from './cautions.js';
import { type Finding, WEIGHTS, type Weight } from './finding.js';
import { outcomeFindings } from './outcomes.js';
import { gainOf, raceFindings } from './races.js';
import { shapeFindings } from './shapes.js';

export function findingsOf(summary: RunSummary): Finding[] {
  return [...summary.sets.flatMap((set) => setFindings(set, summary.run)), ...runCautions(summary)];
}

/** The heaviest first. They depend on no other set, so they can be shown as soon as this one is done. */
export function setFindings(set: SetSummary, run: Run): Finding[] {
  const shapes = shapeFindings(set);
  const hasShape = shapes.some(({ weight }) => weight === 'result');
  return [
    ...shapes,
    ...outcomeFindings(set, run),
    ...raceFindings(set, hasShape),
    ...unsolvableFindings(set),
    ...setCautions(set, run),
  ].sort((a, b) => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight));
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

const namesOf = (solvers: SolverSummary[]): string[] => solvers.map(({ solver }) => solver.name);

/** How these solvers failed on the run's other sets of the same problem. */
export function failuresElsewhere(findings: Finding[], set: SetSummary, solvers = set.whole.solvers): Finding[] {
  return findings.filter(
    (other) =>
      other.weight === 'failure' &&
      other.set !== set &&
      other.set?.plan.problem.name === set.plan.problem.name &&
      namesOf(other.solvers).some((name) => namesOf(solvers).includes(name)),
  );
}

/** What a set's report opens with: every failure of its solvers, and then its results. */
export function openingOf(findings: Finding[], set: SetSummary): Finding[] {
  return [...select(findings, set, 'failure'), ...failuresElsewhere(findings, set), ...select(findings, set, 'result')];
}

/** What the whole run comes to. It is never empty, and it credits no solver that failed on another set. */
export function conclusionOf(findings: Finding[]): Finding[] {
  const results = findings
    .filter(({ kind, weight }) => weight === 'result' || kind === 'race' || kind === 'level')
    .filter(({ set, solvers }) => set && failuresElsewhere(findings, set, solvers).length === 0);
  const [idea] = results.filter((one) => one.kind === 'idea').sort((a, b) => gainOf(b.duel) - gainOf(a.duel));
  const conclusion = [
    ...findings.filter(({ weight }) => weight === 'failure'),
    ...results.filter((one) => one === idea || !['idea', 'race', 'no-solution'].includes(one.kind)),
    ...overall(results.filter((one) => one.kind === 'race')),
  ];
  return conclusion.length > 0 ? conclusion : [{ kind: 'no-sets', weight: 'result', solvers: [] }];
}

function overall(all: Finding<'race'>[]): Finding[] {
  const alike = new Map<string, Finding<'race'>[]>();
  const isSure = ({ duel }: Finding<'race'>): boolean => duel.verdict === 'faster' || duel.verdict === 'slower';
  for (const race of all.filter(isSure)) {
    const key = JSON.stringify([namesOf([race.duel.own, race.duel.rival]), race.duel.verdict]);
    alike.set(key, [...(alike.get(key) ?? []), race]);
  }
  const sure = [...alike.values()].map(
    (races): Finding => ({ kind: 'overall', weight: 'result', solvers: races[0].solvers, races }),
  );
  return [...sure, ...all.filter((race) => !isSure(race))];
}

/** What a chart of a set must say, since on a slide it stands alone. */
export function qualifiersOf(findings: Finding[], set: SetSummary, isOfTime: boolean): Finding[] {
  return [
    ...select(findings, set, 'failure', 'caution'),
    ...failuresElsewhere(findings, set),
    ...select(findings, undefined, 'caution'),
  ].filter((finding) => isOfTime || !finding.isOfTime);
}
