// The settings that won a set, and those that they should meet again.
import type { SetSummary } from '../analysis/summary.js';
import { byMerit, familiesOf, type Tuned } from '../analysis/tuning.js';
import { type SetPlan, settingOf } from '../record/entries.js';
import { begunGroups, featuredGroup } from './groups.js';

/** Of two settings, the better is a plain comparison. */
const FEWEST_SETTINGS = 3;

export interface Choice {
  plan: SetPlan;
  /** That of the group in which it was made. */
  size?: number;
  best: Tuned;
  /** How many settings there were. */
  settings: number;
  /** The first setting, the best and the runner-up, in the order of the run. */
  rivals: Tuned[];
}

/** One for each tunable solver. */
export function choicesOf(set: SetSummary): Choice[] {
  const groups = begunGroups(set);
  if (groups.length === 0 || !set.plan.solvers.some(settingOf)) return [];
  const group = featuredGroup(groups);
  return [...familiesOf(group).values()].flatMap((tuned) => {
    const [best, second] = byMerit(tuned);
    if (!best || tuned.length < FEWEST_SETTINGS) return [];
    // With no times and the same nodes, nothing was chosen.
    if (group.rounds === 0 && tuned.every(({ rank }) => rank === best.rank)) return [];
    const rivals = tuned.filter((each) => [tuned[0], best, second].includes(each));
    return { plan: set.plan, size: group.size, best, settings: tuned.length, rivals };
  });
}
