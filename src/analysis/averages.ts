import { max, mean, quantileSorted } from 'simple-statistics';
import { numbersOf, sumOf } from '../core/lists.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';

export interface Averages {
  nodesMean?: number;
  /** Of nodes + 1, since propagation often needs none. */
  nodesGeomean?: number;
  checksMean?: number;
  time?: { meanNs: number; medianNs: number; p95Ns: number; maxNs: number };
  nsPerNode?: number;
}

export function averagesOf(rows: Rows, ids: Ids): Averages {
  const meanOf = (numberOf: (id: number) => number | undefined): number | undefined => {
    const total = sumOf(ids, (id) => numberOf(id) ?? Number.NaN);
    return Number.isNaN(total) ? undefined : total / ids.length;
  };
  const meanLog = meanOf((id) => Math.log1p(rows.nodesOf(id) ?? Number.NaN));
  const averages: Averages = {
    nodesMean: meanOf(rows.nodesOf),
    nodesGeomean: meanLog === undefined ? undefined : Math.exp(meanLog),
    checksMean: meanOf((id) => rows.counterOf(id, 'checks')),
  };
  const times = numbersOf(ids, rows.timeOf);
  if (times.length === ids.length) {
    // A typed array sorts without making an object of each number.
    for (const [rank, ns] of new Float64Array(times).sort().entries()) times[rank] = ns;
    const meanNs = mean(times);
    averages.time = {
      meanNs,
      medianNs: quantileSorted(times, 0.5),
      p95Ns: quantileSorted(times, 0.95),
      maxNs: max(times),
    };
    if (averages.nodesMean) averages.nsPerNode = meanNs / averages.nodesMean;
  }
  return averages;
}
