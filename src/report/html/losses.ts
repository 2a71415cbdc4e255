// "Where does my solver lose?": each solver's worst and best instances, with the command that replays one.

import type { SetSummary } from '../../analysis/summary.js';
import { formatCount, formatFactor, formatNs, shorten } from '../../text/words.js';
import { countsNodes, type SolverRows } from '../by-solver.js';
import { instanceTitle } from '../phrases.js';
import { tableOf } from '../tables.js';
import { inputOf } from './details.js';
import { type Extreme, type Extremes, extremesOf, type ReplayAdvice, type ReplaySolver } from './extremes.js';
import { html, type Markup } from './markup.js';
import { type Colours, swatch, tables } from './table.js';
import { nodesPhrase } from './wording.js';

export interface LossesContext {
  seed: number;
  colours: Colours;
  replayAdvice?: ReplayAdvice;
}

/** A user's solvers are unfolded, unless there are more than this. */
const MOST_OPEN = 4;
const LONGEST_NAME = 60;

export function lossesSection(set: SetSummary, baseline: string | undefined, context: LossesContext): Markup | false {
  const all = extremesOf(set, baseline);
  if (all.length === 0) return false;
  const own = all.filter(({ solver }) => solver.origin.kind !== 'bundled' || all.length === 1);
  const isOpen = (extremes: Extremes): boolean => own.length <= MOST_OPEN && own.includes(extremes);
  const { planned } = set;
  const isAlone = planned.ids.every((id) => planned.nameOf(id) === planned.nameOf(planned.ids[0]));
  return html`<div class="losses">
<h3>Where each solver loses and wins against ${baseline}</h3>
${all.map((extremes) => fold(set, extremes, { ...context, isOpen: isOpen(extremes), isAlone }))}
</div>
`;
}

function fold(
  { plan, planned }: SetSummary,
  extremes: Extremes,
  { seed, colours, replayAdvice, isOpen, isAlone }: LossesContext & { isOpen: boolean; isAlone: boolean },
): Markup {
  const { solver, baseline, of, worst, best } = extremes;
  const { noun } = plan.problem;
  const racers = { solver: replaySolver(solver), baseline: replaySolver(baseline) };
  const entry = (end: string, extreme: Extreme) => {
    const [own, base] = [solver, baseline].map((side) => costPhrase(side, extreme.id, of));
    const instance = planned.get(extreme.id);
    return {
      ...{ end, own, base, instance },
      title: shorten(instanceTitle(plan, instance), LONGEST_NAME),
      outcome: outcomeOf(extreme, of),
      command: replayAdvice?.({ plan, seed, instance, isAlone, ...racers }),
    };
  };
  const entries = [...worst.map((each) => entry('worst', each)), ...best.map((each) => entry('best', each))];
  const table = tableOf(entries, [
    [noun, 'left', ({ title }) => title],
    ['among its', 'left', ({ end }) => end],
    ['outcome', 'left', ({ outcome }) => outcome],
    [`its ${of}`, 'right', ({ own }) => own],
    ["baseline's", 'right', ({ base }) => base],
    ['command', 'left', ({ command }) => command],
    ['input', 'left', ({ command, instance }) => (command ? undefined : inputOf(instance))],
  ]);
  const [first, last] = [entries[0], entries[worst.length]];
  return html`<details${isOpen && html` open`}>
<summary>${swatch(solver.name, colours)}<strong>${solver.name}</strong> does worst on ${noun} <strong>${first.title}</strong> (${first.outcome}), and best on <strong>${last.title}</strong> (${last.outcome})</summary>
${tables([table], colours)}
</details>
`;
}

function replaySolver(solver: SolverRows): ReplaySolver {
  return { ...solver, countsNodes: countsNodes(solver) };
}

function outcomeOf({ ratio }: Extreme, of: Extremes['of']): string {
  if (ratio === Infinity) return 'not solved';
  if (ratio === 0) return 'solved, unlike the baseline';
  if (of === 'nodes') return nodesPhrase(1 / ratio);
  return ratio > 1 ? `${formatFactor(ratio)} as long` : `${formatFactor(1 / ratio)} as fast`;
}

function costPhrase({ rows }: SolverRows, id: number, of: Extremes['of']): string {
  if (!rows.isOk(id)) return rows.outcomeOf(id).status;
  return of === 'time' ? formatNs(rows.timeOf(id) ?? 0) : formatCount(rows.nodesOf(id) ?? 0);
}
