// Each solver against the baseline: a panel a solver, an instance a point.

import { extremesOf } from '../../../analysis/extremes.js';
import { soundOf } from '../../../analysis/group.js';
import type { SetSummary } from '../../../analysis/summary.js';
import { isLimit } from '../../../core/answers.js';
import { sortedBy } from '../../../core/lists.js';
import type { Rows } from '../../../record/rows.js';
import { formatCount, sentences } from '../../../text/words.js';
import { instanceTitle } from '../../phrases.js';
import { type Cost, logChannel, NODES, noNodesNote } from './axes.js';
import { type Canvas, type Chart, INK, OWN_COLOUR, TIP, thin, tipOf } from './chart.js';

const AXIS_WIDTH = 72;
const SPACING = 12;

export function versusChart(set: SetSummary, cost: Cost, canvas: Canvas): Chart | undefined {
  const solvers = soundOf(set.whole).flatMap(({ solver: { name }, rows }) =>
    rows.ids.some((id) => cost.of(rows, id)) ? { name, rows } : [],
  );
  const { baseline = set.plan.solvers[0].name } = set.whole;
  const base = solvers.find(({ name }) => name === baseline);
  if (!base || base.rows.ids.length < 2 || solvers.length < 2) return undefined;

  // Infinity stands for a limit reached, and is drawn at the edge.
  const costOf = (rows: Rows, id: number): number | undefined =>
    isLimit(rows.outcomeOf(id).status) ? Infinity : cost.of(rows, id);
  const ranked = sortedBy(base.rows.ids, (id) => costOf(base.rows, id) || undefined);
  const others = solvers.filter((solver) => solver !== base);
  const shown = thin(ranked, Math.min(500, Math.floor(canvas.maxPoints / others.length)));
  const { noun } = set.plan.problem;
  const phrase = (rows: Rows, id: number): string =>
    costOf(rows, id) === Infinity ? rows.outcomeOf(id).status : cost.phrase(costOf(rows, id) ?? 0);
  const extremes = shown.length < ranked.length ? extremesOf(set.whole) : [];
  const pairs = others.flatMap(({ name, rows }, panel) => {
    const { worst = [], best = [] } = extremes.find(({ own }) => own.solver.name === name) ?? {};
    return [...new Set([...shown, ...[...worst, ...best].map(({ id }) => id)])].flatMap((id) => {
      const [x, y] = [costOf(base.rows, id), costOf(rows, id)];
      if (!x || !y) return [];
      const both = `${canvas.label(name)} ${phrase(rows, id)}, ${canvas.label(baseline)} ${phrase(base.rows, id)}`;
      const tip = tipOf(`${noun} ${instanceTitle(set.plan, set.planned.get(id))}`, both);
      return [{ panel, x, y, tip, colour: canvas.colours.get(name) }];
    });
  });
  const costs = pairs.flatMap(({ x, y }) => [x, y]).filter(Number.isFinite);
  if (costs.length === 0) return undefined;

  const across = others.length <= 4 ? 2 : Math.floor(canvas.width / 125);
  const columns = Math.ceil(others.length / Math.ceil(others.length / across));
  const side = Math.min(320, (canvas.width - AXIS_WIDTH - SPACING * (columns - 1)) / columns);
  const log = logChannel(costs, null, cost.tick, Math.max(3, side / 50));
  const [low, high] = log.scale.domain;
  const points = pairs.map(({ x, y, ...pair }) => ({
    ...pair,
    role: Math.max(x, y) === Infinity ? 'limit' : 'solved',
    x: Math.min(x, high),
    y: Math.min(y, high),
  }));
  const panels = others.map(({ name }, panel) => ({ panel, role: 'panel', name: canvas.label(name), x: low, y: low }));
  const only = (role: string) => [{ filter: { field: 'role', equal: role } }];
  const axis = { ...log.axis, labelFontSize: 10 };
  const [x, y] = ['x', 'y'].map((field) => ({ field, ...log, axis }));
  const size = shown.length > 100 ? 10 : 24;

  return {
    kind: 'against-baseline',
    ofTime: cost !== NODES,
    title: `Each ${noun} against ${canvas.label(baseline)}`,
    caption: sentences(
      `A dot is one ${noun}: ${cost.name} for ${baseline} across, and for the panel's solver up. Below the diagonal, that solver needed less.`,
      points.some(({ role }) => role === 'limit') && 'A ring on an edge is a solve that reached a limit.',
      shown.length < ranked.length &&
        `Thinned to ${shown.length} of ${formatCount(ranked.length)} ${noun}s, evenly by the baseline's ${cost.name}, and each solver's worst and best.`,
      cost === NODES && noNodesNote(solvers),
    ),
    spec: {
      data: { values: [...panels, ...points] },
      facet: {
        field: 'panel',
        type: 'ordinal',
        header: { title: null, labelExpr: "''", labelFontSize: 0, labelPadding: 0 },
      },
      columns,
      spacing: SPACING,
      resolve: { axis: { x: 'independent' } },
      spec: {
        width: side,
        height: side,
        view: { stroke: INK, strokeOpacity: 0.25 },
        layer: [
          {
            transform: only('panel'),
            mark: { type: 'rule', opacity: 0.5 },
            encoding: { x, y, x2: { datum: high }, y2: { datum: high } },
          },
          {
            transform: only('solved'),
            mark: { type: 'circle', size, opacity: 0.75 },
            encoding: { x, y, color: OWN_COLOUR, ...TIP },
          },
          {
            transform: only('limit'),
            mark: { type: 'point', size, strokeWidth: 1, opacity: 1 },
            encoding: { x, y, color: OWN_COLOUR, ...TIP },
          },
          {
            transform: only('panel'),
            mark: { type: 'text', x: 0, y: -9, align: 'left' },
            encoding: { text: { field: 'name' } },
          },
        ],
      },
    },
  };
}
