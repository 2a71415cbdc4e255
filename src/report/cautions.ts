// Why a set's verdicts should not be taken at their word.

import { differsOnlyInTotal, isMixed } from '../analysis/comparison.js';
import type { GroupSummary, SetSummary, SolverSummary } from '../analysis/summary.js';
import { revisionOf, type SetPlan } from '../record/entries.js';
import { plural, significant } from '../text/words.js';
import { choicesOf } from './choices.js';
import { atSize, ratioPhrase } from './phrases.js';

const DOUBTS: Record<string, string> = {
  caching:
    'may be caching answers: it is far quicker on an instance that it has just solved. Its times may be those of looking an answer up.',
  prepare: 'works in prepare, which is not timed: that takes far longer than its solve. Move the search into solve.',
  rebuilt: 'was rebuilt during the run: a file that its command names has changed. Its figures may mix two versions.',
};

export function cautions(set: SetSummary): string[] {
  return [...doubtCautions(set), ...verdictCautions(set)];
}

/** Of solvers whose times may not be those of solving. */
export function doubtCautions({ plan, doubts }: SetSummary): string[] {
  return plan.solvers.flatMap(({ name }, index) =>
    Object.entries(DOUBTS).flatMap(([reason, sentence]) =>
      doubts.some((doubt) => doubt.solver === index && doubt.reason === reason) ? `${name} ${sentence}` : [],
    ),
  );
}

export function verdictCautions(set: SetSummary): string[] {
  const { plan, groups } = set;
  const ofGroups = groups.flatMap((group) => [
    ...group.solvers.flatMap((solver) => verdictCaution(plan, group, solver) ?? []),
    ...sampleCaution(plan, group),
  ]);
  return [...sameCodeCautions(plan), ...ofGroups, ...choiceCautions(set)];
}

/** An edit that is already committed meets itself under `--against HEAD`. */
function sameCodeCautions({ solvers }: SetPlan): string[] {
  return solvers.flatMap((old) => {
    const current = solvers.find(({ name }) => name === revisionOf(old)?.of);
    if (current?.code !== old.code) return [];
    return `${current.name} compiles to the same code as ${old.name}. If you edited its code and committed that, race it against an earlier revision.`;
  });
}

/** The best of many settings owes some of its lead to the instances that it was chosen on. */
function choiceCautions(set: SetSummary): string[] {
  return choicesOf(set).map(
    ({ plan, size, best, settings }) =>
      `${best.solver.name} is the best of ${settings} settings${atSize(plan, { size })}, but it was chosen on this set, which flatters it. ` +
      'Confirm it on other instances or symmetries.',
  );
}

function verdictCaution(plan: SetPlan, group: GroupSummary, summary: SolverSummary): string | undefined {
  const { solver, figures, shortfall = 0 } = summary;
  const { noun } = plan.problem;
  if (!figures?.total) return undefined;
  if (figures.speedup && isMixed(figures)) {
    const typical = `${figures.verdict} on a typical ${noun}, ${ratioPhrase(figures.speedup, group.rounds)}`;
    const total = `${figures.total.value < 1 ? 'slower' : 'faster'} in total, ${ratioPhrase(figures.total, group.rounds)}`;
    return `${solver.name} is mixed${atSize(plan, group)}: ${typical}, but ${total}.`;
  }
  if (shortfall === 0 && differsOnlyInTotal(figures)) {
    const total = ratioPhrase(figures.total, group.rounds);
    return `${solver.name} is close to ${group.baseline} on a typical ${noun}${atSize(plan, group)}, but in total time its speedup is ${total}.`;
  }
  if (shortfall === 0 || (figures.speedup ?? figures.total).value < 1) return undefined;
  return `${solver.name} cannot be called faster${atSize(plan, group)}: it solved ${plural(shortfall, noun)} fewer than ${group.baseline}.`;
}

/** Of verdicts that hold for these instances, but might not for others like them. */
function sampleCaution(plan: SetPlan, group: GroupSummary): string[] {
  const shaky = group.solvers.flatMap(({ solver, figures, wins, losses }) => {
    const { verdict, sample } = figures ?? {};
    if ((verdict !== 'faster' && verdict !== 'slower') || !sample || sample.low > 1 || sample.high < 1) return [];
    return `${solver.name} (${significant(sample.low)}x to ${significant(sample.high)}x; won ${wins}, lost ${losses})`;
  });
  if (shaky.length === 0) return [];
  return [
    `On other ${plan.problem.noun}s like these${atSize(plan, group)}, the verdict could turn for ${shaky.join(', ')}.`,
  ];
}
