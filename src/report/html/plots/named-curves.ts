// Draws a curve for each solver. Each is named in the margin, so that colour is never the only clue.
import type { TopLevelSpec } from 'vega-lite';
import type { LinearChannel, LogChannel } from './axes.js';
import { type Canvas, INK, type Layer, layered, OWN_COLOUR, TIP, thin } from './chart.js';

export interface Curve {
  name: string;
  points: { x: number; y: number; tip: string }[];
  /** Whether it ends because the solver did not solve the rest. */
  stopped: boolean;
}

interface Plot {
  x: LinearChannel | LogChannel;
  y: LinearChannel | LogChannel;
  /** Whether a curve keeps its height until its next point. */
  hasSteps?: boolean;
  /** Drawn over the curves. */
  layers?: Layer[];
}

const LABEL_HEIGHT = 14;
const GUTTER = 22;
/** On a longer curve, dots would hide the line. */
const MOST_DOTS = 30;
/** As many as there are colours. Further curves are grey, and named only by their tips. */
const MOST_NAMED = 12;
const GREY = '#8886';

export function crowdNote({ length }: Curve[]): string | false {
  return length > MOST_NAMED && `${MOST_NAMED} of the ${length} curves are named, from the highest to the lowest.`;
}

export function namedCurves(canvas: Canvas, curves: Curve[], plot: Plot): TopLevelSpec {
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
  const x = { field: 'x', ...plot.x };
  const y = { field: 'y', ...plot.y };

  const [straighten, bend] = y.scale.type === 'log' ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = y.scale.domain.map((end) => straighten(end));
  const pixelOf = (value: number): number => (height * (high - straighten(value))) / (high - low);
  const slots = spaceOut(
    ends.map(({ y }) => pixelOf(y)),
    height,
  );
  const labels = ends.map((end, index) => ({
    ...end,
    name: canvas.label(end.name),
    colour: canvas.colours.get(end.name),
    slot: bend(high - ((high - low) * slots[index]) / height),
  }));
  const slot = { field: 'slot', type: 'quantitative' } as const;
  const edge = { datum: x.scale.domain[1] };

  return layered(canvas, height, [
    {
      data: { values: points },
      mark: {
        type: 'line',
        strokeWidth: 1.75,
        strokeJoin: 'round',
        interpolate: plot.hasSteps ? 'step-after' : 'linear',
      },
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
    ...(plot.layers ?? []),
  ]);
}

/** Moves ascending positions apart until labels at them neither overlap nor pass `height`. */
function spaceOut(wanted: number[], height: number): number[] {
  const slots = [...wanted];
  for (let at = 1; at < slots.length; at++) slots[at] = Math.max(slots[at], slots[at - 1] + LABEL_HEIGHT);
  return slots.map((slot, at) => Math.min(slot, height - (slots.length - 1 - at) * LABEL_HEIGHT));
}
