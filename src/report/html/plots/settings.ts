// Cost against a numeric parameter.

import { extent } from 'simple-statistics';
import type { SetSummary } from '../../../analysis/summary.js';
import { familiesOf, numericParams } from '../../../analysis/tuning.js';
import { suffixOf } from '../../../core/setting.js';
import { printable, sentences, shorten } from '../../../text/words.js';
import { atSizes } from '../../phrases.js';
import { type Cost, NODES, TIME } from './axes.js';
import { type Canvas, type Chart, tipOf } from './chart.js';
import { curveChart } from './curves.js';
import { type Curve, crowdNote } from './named-curves.js';

const LONGEST_LABEL = 22;

export function settingCharts(set: SetSummary, canvas: Canvas): (Chart | undefined)[] {
  return numericParams([...familiesOf(set.whole).values()].flat()).flatMap((param) =>
    [NODES, TIME].map((cost) => settingChart(set, param, cost, canvas)),
  );
}

/** It has a curve for each solver and each setting of its other parameters. */
function settingChart(set: SetSummary, param: string, cost: Cost, canvas: Canvas): Chart | undefined {
  const byName = new Map<string, Curve>();
  const colours = new Map<string, string>();
  for (const [family, tuned] of familiesOf(set.whole)) {
    const most = Math.max(...tuned.map(({ fault, solved }) => (fault ? 0 : solved)));
    for (const { solver, fault, solved, figures, setting } of tuned) {
      const { [param]: x, ...others } = setting;
      const mean = cost === NODES ? figures?.nodesMean : figures?.time?.meanNs;
      if (typeof x !== 'number' || mean === undefined || fault || solved < most) continue;
      const name = family + suffixOf(others);
      const curve = byName.get(name) ?? { name, points: [], stopped: false };
      const y = Math.max(1, mean);
      curve.points.push({ x, y, tip: tipOf(solver.name, cost.phrase(y)) });
      byName.set(name, curve);
      colours.set(name, colours.get(name) ?? String(canvas.colours.get(solver.name)));
    }
  }
  const curves = [...byName.values()];
  if (!curves.some(({ points }) => points.length > 1)) return undefined;
  for (const { points } of curves) points.sort((a, b) => a.x - b.x);

  const xDomain = extent(curves.flatMap(({ points }) => points.map(({ x }) => x)));
  const label = (name: string): string => shorten(printable(name), LONGEST_LABEL);
  return {
    kind: `${cost.name}-by-setting-${param}`,
    ofTime: cost !== NODES,
    group: set.whole,
    title: `${cost === NODES ? 'Nodes' : 'Time'} against ${param}${atSizes(set, set.whole.common)}`,
    caption: sentences(
      'Lower is better. A setting that was wrong, or solved fewer than another, has no point.',
      crowdNote(curves),
    ),
    spec: curveChart({ ...canvas, colours, label }, curves, {
      xTitle: param,
      xDomain,
      yTitle: `mean ${cost.name}`,
      cost,
    }),
  };
}
