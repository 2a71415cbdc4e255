// The solvers of a group that are settings of one tunable solver.
import { type Setting, suffixOf } from '../core/setting.js';
import { revisionOf, settingOf } from '../record/entries.js';
import type { GroupSummary, SolverSummary } from './summary.js';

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

/** Those with a rank, the best first. Within a rank, the one that measured quickest comes first. */
export function byMerit(tuned: Tuned[]): Tuned[] {
  const meanNs = ({ figures }: Tuned): number => figures?.time?.meanNs ?? Number.MAX_VALUE;
  return tuned.filter(({ rank }) => rank).sort((a, b) => Number(a.rank) - Number(b.rank) || meanNs(a) - meanNs(b));
}
