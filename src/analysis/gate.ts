// What `diff --fail-above` objects to.
import type { Change } from './diff.js';
import type { Ratio } from './ratio.js';

export type Regression = 'lost' | 'recounted' | 'nodes' | 'time' | 'total';

/** The same code can only differ by noise, but a module may load what its digest does not see, such as WebAssembly. */
const NOISE_OF_SAME_CODE = { bundled: Infinity, module: 0.25 };

/** A yardstick follows the machine's drift only roughly, since it is not the solver's own work. */
export const LEAST_RISE_BY_YARDSTICK = 1.5;

/** `allowed` is a fraction: 0.05 for 5%. */
export function regressionsOf({ lost, recounted, nodes, time, unchanged }: Change, allowed: number): Regression[] {
  const allowedTime = Math.max(allowed, unchanged ? NOISE_OF_SAME_CODE[unchanged] : 0);
  const timed = typeof time === 'string' ? undefined : time;
  const isWorse = ({ value, interval }: Ratio): boolean =>
    (interval?.low ?? 0) > 1 + allowedTime &&
    (timed?.against === 'baseline' || (!unchanged && value > LEAST_RISE_BY_YARDSTICK));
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
