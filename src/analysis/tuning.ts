// The solvers of a group that are settings of one tunable solver.
import { type Setting, suffixOf } from '../core/setting.js';
import { revisionOf, type SetPlan, settingOf } from '../record/entries.js';
import { byRank, type GroupSummary, type SolverSummary } from './group.js';
import type { SetSummary } from './summary.js';

export interface Tuned extends SolverSummary {
  setting: Setting;
}

/** By the tunable solver's name. */
export function familiesOf({ solvers }: GroupSummary): Map<string, Tuned[]> {
  const families = new Map<string, Tuned[]>();
  for (const summary of solvers) {
    const setting = settingOf(summary.solver);
    if (!setting || revisionOf(summary.solver)) continue;
    const name = summary.solver.name.slice(0, -suffixOf(setting).length);
    families.set(name, [...(families.get(name) ?? []), { ...summary, setting }]);
  }
  return families;
}

/** The parameters that take several values, all of them numbers. */
export function numericParams(tuned: Tuned[]): string[] {
  return [...new Set(tuned.flatMap(({ setting }) => Object.keys(setting)))].filter((name) => {
    const values = new Set(tuned.flatMap(({ setting }) => setting[name] ?? []));
    return values.size > 1 && [...values].every((value) => typeof value === 'number');
  });
}

/** The setting that won a set, and those that it should meet again. */
export interface Choice {
  plan: SetPlan;
  /** Those of a set that is split by size. */
  sizes: number[];
  best: Tuned;
  /** How many settings there were. */
  settings: number;
  /** The first setting, the best and the runner-up, in the order of the run. */
  rivals: Tuned[];
}

/** Of two settings, the better is a plain comparison. */
const FEWEST_SETTINGS = 3;

/** One for each tunable solver. */
export function choicesOf({ plan, whole, groups }: SetSummary): Choice[] {
  const sizes = plan.bySize ? groups.flatMap(({ size }) => size ?? []) : [];
  return [...familiesOf(whole).values()].flatMap((tuned) => {
    const [best, second] = byRank(tuned).filter(({ rank, solved }) => rank && solved > 0);
    if (!best || tuned.length < FEWEST_SETTINGS) return [];
    // With no times and the same nodes, nothing was chosen.
    if (whole.rounds === 0 && tuned.every(({ rank }) => rank === best.rank)) return [];
    const rivals = tuned.filter((each) => [tuned[0], best, second].includes(each));
    return { plan, sizes, best, settings: tuned.length, rivals };
  });
}
