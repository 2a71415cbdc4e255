// What `--fail-above` objects to, and what it could not compare.
import type { Change, Diff, Fault } from './diff.js';
import type { Ratio } from './ratio.js';
import { LEAST_RISE_BY_YARDSTICK } from './time-change.js';

export type Regression = 'lost' | 'recounted' | 'nodes' | 'time' | 'total';

export interface Gate {
  /** As a fraction: 0.05 for 5%. */
  allowed: number;
  outcome: 'passed' | 'failed' | 'not-compared';
  /** These fail it. */
  isPartial: boolean;
  faults: Fault[];
  regressions: { change: Change; regression: Regression }[];
  /** The sets, or a solver's part in them, of which the two sides solved no instance in common. */
  uncompared: { set: string; solver?: string }[];
  /** Those whose times were asked for, and could not be judged. */
  unjudged: Change[];
  /** Those that seem far slower, but with an interval too wide to show it. */
  tooNoisy: Change[];
  /** Those that no longer count their nodes, where no times stand in for those. */
  uncounted: Change[];
}

/** The same code can only differ by noise, but a module may load what its digest does not see, such as WebAssembly. */
const NOISE_OF_SAME_CODE = { bundled: Infinity, module: 0.25 };
/** Noise excuses a time of up to this multiple of what is allowed. Beyond that, more rounds must tell. */
const MOST_EXCUSED = 1.5;

export function gateOf({ changes, faults, isPartial, sets, asksForTimes }: Diff, allowed: number): Gate {
  const regressions = changes.flatMap((change) =>
    regressionsOf(change, allowed).map((regression) => ({ change, regression })),
  );
  const bySet = sets.map((plan) => ({ plan, own: changes.filter((change) => change.plan === plan) }));
  const uncompared = bySet.flatMap(({ plan, own }) => uncomparedIn(plan.name, own));
  const unjudged = asksForTimes ? bySet.flatMap(({ own }) => unjudgedIn(own)) : [];
  const tooNoisy = changes.filter((change) => isTooNoisy(change, allowed));
  const uncounted = asksForTimes ? [] : changes.filter(({ stoppedCounting }) => stoppedCounting);
  const isWorse = isPartial || faults.length + regressions.length > 0;
  const hasGaps = [uncompared, unjudged, tooNoisy, uncounted].some(({ length }) => length > 0);
  const outcome = isWorse ? 'failed' : hasGaps ? 'not-compared' : 'passed';
  return { allowed, outcome, isPartial, faults, regressions, uncompared, unjudged, tooNoisy, uncounted };
}

export function regressionsOf(change: Change, allowed: number): Regression[] {
  const { lost, recounted, nodes, time } = change;
  const timed = typeof time === 'string' ? undefined : time;
  const isWorse = ({ value, interval }: Ratio): boolean =>
    (interval?.low ?? 0) > mostTime(change, allowed) &&
    (timed?.against === 'baseline' || value > LEAST_RISE_BY_YARDSTICK);
  const isSlower = timed !== undefined && isWorse(timed.typical);
  const found: Record<Regression, boolean> = {
    lost: lost > 0,
    recounted: recounted > 0,
    nodes: nodes !== undefined && nodes.after - nodes.before > nodes.before * allowed,
    time: isSlower,
    total: timed !== undefined && !isSlower && isWorse(timed.total),
  };
  return (Object.keys(found) as Regression[]).filter((regression) => found[regression]);
}

export function isJudged({ time }: Change): boolean {
  return typeof time !== 'string' && time.typical.interval !== undefined;
}

/** As a multiple of the old time. */
function mostTime({ unchanged }: Change, allowed: number): number {
  return 1 + Math.max(allowed, unchanged ? NOISE_OF_SAME_CODE[unchanged] : 0);
}

function isTooNoisy(change: Change, allowed: number): boolean {
  const { time } = change;
  if (typeof time === 'string' || !isJudged(change)) return false;
  return Math.max(time.typical.value, time.total.value) > MOST_EXCUSED * mostTime(change, allowed);
}

/** Beside one that was compared, a solver that solves nothing on either side has not changed. */
function uncomparedIn(set: string, changes: Change[]): Gate['uncompared'] {
  if (changes.every(({ common }) => common === 0)) return [{ set }];
  const compared = changes.filter(({ common }) => common > 0).map(({ solver }) => solver);
  const others = changes.filter(({ solver, gained }) => gained > 0 && !compared.includes(solver));
  return [...new Set(others.map(({ solver }) => solver))].map((solver) => ({ set, solver }));
}

/** Once any time of the set is judged, those need no judging that are the measure of the others, or cannot fail. */
function unjudgedIn(changes: Change[]): Change[] {
  const open = changes.filter((change) => change.common > 0 && !isJudged(change));
  if (!changes.some(isJudged)) return open;
  return open.filter(({ time, unchanged }) => time !== 'baseline' && unchanged !== 'bundled');
}
