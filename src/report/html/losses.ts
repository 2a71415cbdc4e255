// "Where does my solver lose?": each solver's worst and best instances, with the command that replays one.

import { type Extreme, type Extremes, extremesOf } from '../../analysis/extremes.js';
import type { SolverSummary } from '../../analysis/group.js';
import type { SetSummary } from '../../analysis/summary.js';
import { type RecordedInstance, type RecordedSolver, runsApart, type SetPlan } from '../../record/entries.js';
import { formatCount, formatFactor, formatNs, shorten } from '../../text/words.js';
import { hasOneName, instanceTitle, nodesPhrase } from '../phrases.js';
import { tableOf } from '../tables.js';
import { inputOf } from './details.js';
import { html, type Markup } from './markup.js';
import { type Colours, swatch, tables } from './table.js';

/** One solve to see again, beside the baseline's. */
export interface ReplayedSolve {
  plan: SetPlan;
  seed: number;
  instance: RecordedInstance;
  /** Whether the set holds no other, but for this one at other sizes. */
  isAlone: boolean;
  solver: ReplaySolver;
  baseline: ReplaySolver;
}

export interface ReplaySolver extends RecordedSolver {
  /** Whether the record shows that it tells the probe its steps, in code that a page can run. */
  hasSteps: boolean;
}

/** Words the command for it, where there is one. */
export type ReplayAdvice = (solve: ReplayedSolve) => string | undefined;

export interface LossesContext {
  seed: number;
  colours: Colours;
  replayAdvice?: ReplayAdvice;
}

/** A user's solvers are unfolded, unless there are more than this. */
const MOST_OPEN = 4;
const LONGEST_NAME = 60;
/** A solver that counts its nodes for itself has none of these. */
const OF_THE_PROBE = ['backtracks', 'max_depth', 'forced'] as const;

export function lossesSection(set: SetSummary, context: LossesContext): Markup | false {
  const all = extremesOf(set.whole);
  if (all.length === 0) return false;
  const users = all.filter(({ own }) => own.solver.origin.kind !== 'bundled' || all.length === 1);
  const isOpen = (extremes: Extremes): boolean => users.length <= MOST_OPEN && users.includes(extremes);
  const isAlone = hasOneName(set.planned);
  return html`<div class="losses">
<h3>Where each solver loses and wins against ${set.whole.baseline}</h3>
${all.map((extremes) => fold(set, extremes, { ...context, isOpen: isOpen(extremes), isAlone }))}
</div>
`;
}

function fold(
  { plan, planned }: SetSummary,
  extremes: Extremes,
  { seed, colours, replayAdvice, isOpen, isAlone }: LossesContext & { isOpen: boolean; isAlone: boolean },
): Markup {
  const { own, baseline, of, worst, best } = extremes;
  const { solver } = own;
  const { noun } = plan.problem;
  const racers = { solver: replaySolver(own), baseline: replaySolver(baseline) };
  const entry = (end: string, extreme: Extreme) => {
    const [cost, base] = [own, baseline].map((side) => costPhrase(side, extreme.id, of));
    const instance = planned.get(extreme.id);
    return {
      ...{ end, cost, base, instance },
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
    [`its ${of}`, 'right', ({ cost }) => cost],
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

function replaySolver({ solver, rows }: SolverSummary): ReplaySolver {
  const isStepped = (id: number): boolean => OF_THE_PROBE.some((counter) => rows.counterOf(id, counter) !== undefined);
  return { ...solver, hasSteps: !runsApart(solver) && rows.ids.some(isStepped) };
}

function outcomeOf({ ratio }: Extreme, of: Extremes['of']): string {
  if (ratio === Infinity) return 'not solved';
  if (ratio === 0) return 'solved, unlike the baseline';
  if (of === 'nodes') return nodesPhrase(1 / ratio);
  return ratio > 1 ? `${formatFactor(ratio)} as long` : `${formatFactor(1 / ratio)} as fast`;
}

function costPhrase({ rows }: SolverSummary, id: number, of: Extremes['of']): string {
  if (!rows.isOk(id)) return rows.outcomeOf(id).status;
  return of === 'time' ? formatNs(rows.timeOf(id) ?? 0) : formatCount(rows.nodesOf(id) ?? 0);
}
