// Charts with a curve for each solver. Each is named in the margin, so that colour is never the only clue.

import { mean } from 'simple-statistics';
import type { TopLevelSpec } from 'vega-lite';
import { soundOf } from '../../../analysis/group.js';
import type { SetSummary } from '../../../analysis/summary.js';
import { isLimit } from '../../../core/answers.js';
import { countOf, numbersOf, sortedBy, sumOf } from '../../../core/lists.js';
import { formatCount, sentences } from '../../../text/words.js';
import { instanceTitle } from '../../phrases.js';
import { type Cost, logChannel, NODES, noNodesNote } from './axes.js';
import {
  type Canvas,
  type Chart,
  INK,
  type Layer,
  layered,
  OWN_COLOUR,
  TIP,
  thin,
  thinPositions,
  tipOf,
} from './chart.js';

export interface Curve {
  name: string;
  points: { x: number; y: number; tip: string }[];
  /** Whether it ends because the solver did not solve the rest. */
  stopped: boolean;
}

interface Frame {
  xTitle: string;
  xDomain: [number, number];
  yTitle: string;
  cost: Cost;
  /** A cost at which solves were stopped. */
  limit?: number;
}

const LABEL_HEIGHT = 14;
const GUTTER = 22;
/** On a longer curve, dots would hide the line. */
const MOST_DOTS = 30;
/** As many as there are colours. Further curves are grey, and named only by their tips. */
const MOST_NAMED = 12;
const GREY = '#8886';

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

export function crowdNote({ length }: Curve[]): string | false {
  return length > MOST_NAMED && `${MOST_NAMED} of the ${length} curves are named, from the highest to the lowest.`;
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
  const height = 280;
  const allEnds = curves
    .map(({ name, points, stopped }) => ({ name, stopped, ...points[points.length - 1] }))
    .sort((a, b) => b.y - a.y);
  const ends = thin(allEnds, MOST_NAMED);
  const points = curves.flatMap(({ name, points }, curve) => {
    const isNamed = ends.some((end) => end.name === name);
    const [colour, dot] = isNamed ? [canvas.colours.get(name), Number(points.length <= MOST_DOTS)] : [GREY, 0];
    return points.map((point) => ({ ...point, curve, colour, dot }));
  });
  const log = logChannel([...points.map(({ y }) => y), ...(limit ? [limit] : [])], yTitle, cost.tick, 9);
  const y = { field: 'y', ...log };
  const mostTicks = points.every(({ x }) => Number.isInteger(x)) ? xDomain[1] - xDomain[0] : 4;
  const x = {
    field: 'x',
    type: 'quantitative',
    scale: { domain: xDomain, nice: false, zero: false },
    axis: { title: xTitle, format: ',~r', tickCount: Math.min(mostTicks, xDomain[1] < 100 ? 8 : 4) },
  } as const;

  const [low, high] = log.scale.domain;
  const pixelOf = (value: number): number => (height * Math.log(high / value)) / Math.log(high / low);
  const slots = spaceOut(
    ends.map(({ y }) => pixelOf(y)),
    height,
  );
  const labels = ends.map((end, index) => ({
    ...end,
    name: canvas.label(end.name),
    colour: canvas.colours.get(end.name),
    slot: high / (high / low) ** (slots[index] / height),
  }));
  const slot = { field: 'slot', type: 'quantitative' } as const;
  const edge = { datum: xDomain[1] };

  const limitLayers: Layer[] = [
    { data: { values: [{ y: limit }] }, mark: { type: 'rule', strokeDash: [5, 4], opacity: 0.7 }, encoding: { y } },
    {
      data: { values: [{ y: limit }] },
      mark: { type: 'text', x: 4, dy: -8, align: 'left', text: `limit: ${limit && cost.tick(limit)}` },
      encoding: { y },
    },
  ];
  return layered(canvas, height, [
    {
      data: { values: points },
      mark: { type: 'line', strokeWidth: 1.75, strokeJoin: 'round' },
      encoding: { x, y, color: OWN_COLOUR, detail: { field: 'curve' } },
    },
    {
      data: { values: points },
      mark: { type: 'circle', size: 16 },
      encoding: { x, y, color: OWN_COLOUR, opacity: { field: 'dot', type: 'quantitative', scale: null }, ...TIP },
    },
    {
      data: { values: labels },
      mark: { type: 'rule', strokeDash: [1, 3] },
      encoding: { x, y, x2: edge, color: OWN_COLOUR },
    },
    {
      data: { values: labels },
      mark: { type: 'rule', x2Offset: GUTTER, strokeDash: [1, 2] },
      encoding: { x: { ...edge, type: 'quantitative' }, y, x2: edge, y2: slot, color: OWN_COLOUR },
    },
    {
      data: { values: allEnds.filter(({ stopped }) => stopped) },
      mark: { type: 'point', shape: 'M-1,-1L1,1M-1,1L1,-1', size: 49, color: INK, opacity: 1, strokeWidth: 1.5 },
      encoding: { x, y },
    },
    {
      data: { values: labels },
      mark: { type: 'circle', x: 'width', xOffset: GUTTER, size: 60, opacity: 1 },
      encoding: { y: slot, color: OWN_COLOUR },
    },
    {
      data: { values: labels },
      mark: { type: 'text', x: 'width', dx: GUTTER + 8, align: 'left' },
      encoding: { y: slot, text: { field: 'name' } },
    },
    ...(limit ? limitLayers : []),
  ]);
}

/** Moves ascending positions apart until labels at them neither overlap nor pass `height`. */
function spaceOut(wanted: number[], height: number): number[] {
  const slots = [...wanted];
  for (let at = 1; at < slots.length; at++) slots[at] = Math.max(slots[at], slots[at - 1] + LABEL_HEIGHT);
  return slots.map((slot, at) => Math.min(slot, height - (slots.length - 1 - at) * LABEL_HEIGHT));
}
