// Charts of a cost, with a curve for each solver.

import { mean } from 'simple-statistics';
import type { TopLevelSpec } from 'vega-lite';
import { soundOf } from '../../../analysis/group.js';
import type { SetSummary } from '../../../analysis/summary.js';
import { isLimit } from '../../../core/answers.js';
import { countOf, numbersOf, sortedBy, sumOf } from '../../../core/lists.js';
import { formatCount, sentences } from '../../../text/words.js';
import { instanceTitle } from '../../phrases.js';
import { type Cost, linearChannel, logChannel, NODES, noNodesNote } from './axes.js';
import { type Canvas, type Chart, type Layer, thinPositions, tipOf } from './chart.js';
import { type Curve, crowdNote, namedCurves } from './named-curves.js';

interface Frame {
  xTitle: string;
  xDomain: [number, number];
  yTitle: string;
  cost: Cost;
  /** A cost at which solves were stopped. */
  limit?: number;
}

export function growthChart(set: SetSummary, cost: Cost, canvas: Canvas): Chart | undefined {
  const { plan } = set;
  const groups = set.groups
    .flatMap(({ size, instances, solvers }) => (size !== undefined && instances > 0 ? [{ size, solvers }] : []))
    .sort((a, b) => a.size - b.size);
  const { sizeLabel, noun } = plan.problem;
  const whole = plan.solvers.map(({ name }, index): Curve => {
    const points = groups.flatMap(({ size, solvers }) => {
      const { rows } = solvers[index];
      const valid = rows.ids.filter((id) => rows.outcomeOf(id).status !== 'invalid');
      const costs = numbersOf(valid, (id) => cost.of(rows, id));
      if (costs.length === 0 || costs.length < valid.length) return [];
      const y = mean(costs);
      return [{ x: size, y, tip: tipOf(`${name} at ${sizeLabel} = ${size}`, cost.phrase(y)) }];
    });
    const next = groups.find(({ size }) => size > (points.at(-1)?.x ?? Infinity));
    return { name, points, stopped: next?.solvers[index].outcomes.some(({ status }) => isLimit(status)) ?? false };
  });
  const curves = whole.filter(({ points }, index) => points.length > 0 && !set.whole.solvers[index].fault);
  if (!curves.some(({ points }) => points.length > 1)) return undefined;

  const isMean = set.groups.some(({ instances }) => instances > 1);
  const xDomain: Frame['xDomain'] = [groups[0].size, groups[groups.length - 1].size];
  const yTitle = isMean ? `mean ${cost.name}` : cost.name;
  return {
    kind: `${cost.name}-by-size`,
    ofTime: cost !== NODES,
    title: `${cost === NODES ? 'Nodes' : 'Time'} against ${sizeLabel}`,
    caption: sentences(
      'On this log scale a straight line is exponential growth.',
      isMean && `A point is the mean at one size, drawn where the solver solved every ${noun}.`,
      curves.some(({ stopped }) => stopped) && 'A cross marks a solver that reached a limit at the next size.',
      crowdNote(curves),
      cost === NODES && nodesNotes(set),
    ),
    spec: curveChart(canvas, curves, { xTitle: sizeLabel, xDomain, yTitle, cost, limit: limitReached(set, cost) }),
  };
}

export function cactusChart(set: SetSummary, cost: Cost, canvas: Canvas): Chart | undefined {
  const solvers = soundOf(set.whole);
  const total = sumOf(solvers.slice(0, 1), ({ rows }) =>
    countOf(rows.ids, (id) => rows.outcomeOf(id).status !== 'invalid'),
  );
  const { noun } = set.plan.problem;
  const most = Math.min(120, Math.floor(canvas.maxPoints / solvers.length));
  const curves = solvers.flatMap(({ solver: { name }, rows, solved }): Curve[] => {
    const ranked = sortedBy(rows.ids, (id) => cost.of(rows, id) || undefined);
    const points = thinPositions(ranked.length, most).map((rank) => {
      const y = cost.of(rows, ranked[rank]) ?? 0;
      return {
        x: rank + 1,
        y,
        tip: tipOf(`${name} on ${noun} ${instanceTitle(set.plan, set.planned.get(ranked[rank]))}`, cost.phrase(y)),
      };
    });
    return points.length > 0 ? [{ name, points, stopped: solved < total }] : [];
  });
  if (total < 2 || curves.length === 0) return undefined;

  const frame: Frame = {
    xTitle: `${noun}s solved, of ${formatCount(total)}`,
    xDomain: [0, total],
    yTitle: `${cost.name} allowed for each`,
    cost,
    limit: limitReached(set, cost),
  };
  return {
    kind: 'cactus',
    ofTime: cost !== NODES,
    title: `Solved within a ${cost === NODES ? 'number of nodes' : 'time'}`,
    caption: sentences(
      `Each solver's ${noun}s, from its easiest to its hardest. Lower and longer is better.`,
      curves.some(({ stopped }) => stopped) && 'A cross marks a solver that did not solve the rest.',
      crowdNote(curves),
      curves.length < solvers.length && `A solver with no ${cost.name} to show has no curve.`,
      total > most && `Thinned to ${most} points a curve, evenly by rank.`,
      cost === NODES && nodesNotes(set),
    ),
    spec: curveChart(canvas, curves, frame),
  };
}

function nodesNotes(set: SetSummary): string {
  const solvers = soundOf(set.whole);
  return sentences(solvers.length > 1 && 'Solvers that walk the same tree share a line.', noNodesNote(solvers));
}

function limitReached({ plan: { limits }, groups }: SetSummary, cost: Cost): number | undefined {
  const status = cost === NODES ? 'node-limit' : 'timeout';
  if (!groups.some(({ solvers }) => solvers.some(({ statuses }) => statuses.has(status)))) return undefined;
  return (cost === NODES ? limits.maxNodes : limits.timeoutMs && limits.timeoutMs * 1e6) || undefined;
}

export function curveChart(
  canvas: Canvas,
  curves: Curve[],
  { xTitle, xDomain, yTitle, cost, limit }: Frame,
): TopLevelSpec {
  const points = curves.flatMap(({ points }) => points);
  const y = logChannel([...points.map(({ y }) => y), ...(limit ? [limit] : [])], yTitle, cost.tick, 9);
  const mostTicks = points.every(({ x }) => Number.isInteger(x)) ? xDomain[1] - xDomain[0] : 4;
  const x = linearChannel(xDomain, xTitle, Math.min(mostTicks, xDomain[1] < 100 ? 8 : 4));
  const onLimit = { data: { values: [{ y: limit }] }, encoding: { y: { field: 'y', ...y } } };
  const limitLayers: Layer[] = [
    { ...onLimit, mark: { type: 'rule', strokeDash: [5, 4], opacity: 0.7 } },
    { ...onLimit, mark: { type: 'text', x: 4, dy: -8, align: 'left', text: `limit: ${limit && cost.tick(limit)}` } },
  ];
  return namedCurves(canvas, curves, { x, y, layers: limit ? limitLayers : [] });
}
