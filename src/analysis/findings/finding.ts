// A finding is one thing that a run shows. Every report is made of the same ones, and report/wording.ts words each kind.

import type { Status } from '../../core/answers.js';
import type { Machine } from '../../record/entries.js';
import type { Ids } from '../../record/instances.js';
import type { Run } from '../../record/run.js';
import type { Duel, GroupSummary, SolverSummary } from '../group.js';
import type { SharedGrowth } from '../growth.js';
import type { SetSummary } from '../summary.js';
import type { Choice } from '../tuning.js';

/**
 * From the heaviest. A `failure` comes before all else, and a `result` is what the set shows. A `caution` qualifies the
 * figures, so charts carry it too. A `note` stands under the tables, and a `detail` only where there is room.
 */
export const WEIGHTS = ['failure', 'result', 'caution', 'note', 'detail'] as const;
export type Weight = (typeof WEIGHTS)[number];

/** The kinds that are about some rows of each of their solvers: how they ended, and what their figures are worth. */
export type RowKind =
  | Exclude<Status, 'ok'>
  | ('cause' | 'unconfirmed' | 'incomplete' | 'by-calls' | 'randomised')
  | ('self-timed' | 'overclaimed' | 'underclaimed' | 'piped' | 'mostly-pipe' | 'started' | 'batched');

/** The data of each kind of finding about one set. */
interface OfASet extends Record<RowKind, { ids: Ids[]; run: Run }>, Record<Bare, unknown> {
  /** `isFirst` where its solver is surely ahead of several others. */
  race: { duel: Duel; isFirst?: boolean };
  mixed: { duel: Duel };
  idea: { duel: Duel; isBest: boolean };
  /** A variant that searches less than its parent, and takes longer. */
  dear: { duel: Duel };
  /** Its solvers solved most. */
  solved: { behind: SolverSummary[]; isFirst: boolean };
  peak: { peak: GroupSummary; ends: GroupSummary[] };
  growth: { most: SharedGrowth; least: SharedGrowth };
  'no-solution': { count: number };
  /** Of a set of one instance. Its solvers showed that objective, and finished if it `isProved`. */
  best: { objective: number; isProved: boolean };
  /** The nearest and the furthest of those that left as many unsolved. */
  shortfall: unknown;
  chosen: { choice: Choice };
  imprecise: { precision: number; widest?: number };
  warning: { text: string };
}

/** Their solvers are all the data that these need. */
type Bare = 'caching' | 'prepare' | 'rebuilt' | 'spread' | 'level' | 'shaky' | 'same-code' | 'no-parent';

/** The same for the run as a whole. */
interface OfTheRun extends Record<'no-sets' | 'partial' | 'no-core', unknown> {
  /** The races between two solvers that had the same sure verdict. */
  overall: { races: Finding<'race'>[] };
  shard: { index: number; of: number };
  machines: { count: number };
  timing: { ways: Machine['timing'][] };
  busy: { cores: number };
}

type Data = { [K in keyof OfASet]: OfASet[K] & { set: SetSummary } } & {
  [K in keyof OfTheRun]: OfTheRun[K] & { set?: undefined };
};

export type Kind = keyof Data;

export type Finding<K extends Kind = Kind> = {
  [Each in K]: Data[Each] & {
    kind: Each;
    weight: Weight;
    solvers: SolverSummary[];
    /** Whether it qualifies only times, and not counts. */
    isOfTime?: boolean;
  };
}[K];
