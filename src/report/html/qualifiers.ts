// What a chart must say besides its own caption, since on a slide it stands without the page's notes.

import type { GroupSummary, SetSummary } from '../../analysis/summary.js';
import { isFault } from '../../core/answers.js';
import type { Run } from '../../record/run.js';
import { formatNs } from '../../text/words.js';
import { isRoundTrip, namesWith, soundRows, timedWith } from '../by-solver.js';
import type { Chart } from './plots/chart.js';
import { commonPhrase, sentences, someOf } from './wording.js';

const DOUBTS: Record<string, string> = {
  caching: 'May be caching answers',
  prepare: 'Working in prepare, which is not timed',
  rebuilt: 'Rebuilt during the run',
};

export function qualifiersOf({ ofCommon, ofTime }: Chart, set: SetSummary, group: GroupSummary, run: Run): string {
  const { noun } = set.plan.problem;
  return sentences(
    ofCommon && group.common < group.instances && `It covers only ${commonPhrase(noun, group)}.`,
    about(namesWith(set, isFault), (who) => `Left out for a wrong answer or an error: ${who}.`),
    ofTime && timeQualifiers(set, run),
  );
}

function timeQualifiers(set: SetSummary, { pipeNs }: Run): string {
  const solvers = soundRows(set);
  const doubted = (reason: string): string[] =>
    set.plan.solvers.flatMap(({ name }, index) =>
      set.doubts.some((doubt) => doubt.solver === index && doubt.reason === reason) ? name : [],
    );
  const pipe = pipeNs === undefined ? '' : `, which costs about ${formatNs(pipeNs)},`;
  const onPipe = solvers.filter(({ startsAfresh }) => !startsAfresh);
  const started = solvers.filter(({ startsAfresh }) => startsAfresh);
  const batches = solvers.filter(({ takesMany }) => takesMany);
  return sentences(
    about(timedWith(onPipe, isRoundTrip), (who) => `Times are round trips through a pipe${pipe} for ${who}.`),
    about(timedWith(started, isRoundTrip), (who) => `Times include the program's start-up for ${who}.`),
    about(
      timedWith(batches, () => true),
      (who) => `Run as a batch, and so with a total time only: ${who}.`,
    ),
    about(
      timedWith(solvers, ({ timeSource }) => timeSource === 'self-reported'),
      (who) => `Times are self-reported for ${who}.`,
    ),
    ...Object.entries(DOUBTS).map(([reason, doubt]) => about(doubted(reason), (who) => `${doubt}: ${who}.`)),
  );
}

function about(names: string[], sentence: (who: string) => string): string | false {
  return names.length > 0 && sentence(someOf(names));
}
