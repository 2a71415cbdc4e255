import { mean } from 'simple-statistics';
import type { SetSummary } from './summary.js';

/** In cores. */
const BUSY_LOAD = 0.5;

/** How many cores other programs kept at work while a set was timed. Undefined if the machine was quiet. */
export function busyLoadOf({ rounds }: Pick<SetSummary, 'rounds'>): number | undefined {
  const loads = rounds.flatMap(({ otherLoad }) => otherLoad ?? []);
  return loads.length > 0 && mean(loads) >= BUSY_LOAD ? mean(loads) : undefined;
}
