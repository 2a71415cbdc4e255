// Charts of factors: a line of the chart for each, on a log axis through 1x.

import type { TopLevelSpec } from 'vega-lite';
import type { Comparison } from '../../../analysis/comparison.js';
import type { Finding } from '../../../analysis/findings/finding.js';
import { byRank, type GroupSummary, soundOf } from '../../../analysis/group.js';
import type { Ratio } from '../../../analysis/ratio.js';
import { spreadsAt } from '../../../analysis/spread.js';
import type { SetSummary } from '../../../analysis/summary.js';
import { formatFactor, plural, sentences } from '../../../text/words.js';
import { atSizes, nodesPhrase, nodeTimePhrase, ratioPhrase } from '../../phrases.js';
import { reservationOf, verdictPhrase } from '../../ranking.js';
import { factorTick, logChannel, NODES, TIME } from './axes.js';
import { type Canvas, type Chart, INK, type Layer, layered, OWN_COLOUR, TIP, thinPositions, tipOf } from './chart.js';

interface Line {
  /** Its middle, in pixels from the top. */
  y: number;
  left: string;
  right: string;
  /** The opacity of its texts. */
  emphasis?: number;
}

interface Tipped {
  tip: string;
}

const LINE_HEIGHT = 26;
const Y = { field: 'y', type: 'quantitative', scale: null } as const;
const FACTOR = { field: 'factor', type: 'quantitative' } as const;

function factorChart(canvas: Canvas, title: string, factors: number[], lines: Line[], marks: Layer[]): TopLevelSpec {
  const height = lines[lines.length - 1].y + LINE_HEIGHT / 2;
  const x = { ...FACTOR, ...logChannel([1, ...factors], title, factorTick, canvas.width / 75) };
  const data = { values: lines.map((line) => ({ emphasis: 1, ...line })) };
  const opacity = { field: 'emphasis', type: 'quantitative', scale: null } as const;
  return layered(canvas, height, [
    { data: { values: [{ factor: 1 }] }, mark: { type: 'rule', opacity: 0.6 }, encoding: { x } },
    ...marks,
    {
      data,
      mark: { type: 'text', x: -6, align: 'right' },
      encoding: { y: Y, text: { field: 'left' }, opacity },
    },
    {
      data,
      mark: { type: 'text', x: 'width', dx: 6, align: 'left' },
      encoding: { y: Y, text: { field: 'right' } },
    },
  ]);
}

/** Bars from 1x to each `factor`. */
function bars(values: Tipped[], thickness: number, opacity: number): Layer {
  return {
    data: { values },
    mark: { type: 'rule', strokeWidth: thickness, opacity },
    encoding: { y: Y, x: FACTOR, x2: { datum: 1 }, color: OWN_COLOUR, ...TIP },
  };
}

function dots(values: Tipped[], size: number, opacity = 1): Layer {
  return {
    data: { values },
    mark: { type: 'circle', size, opacity },
    encoding: { y: Y, x: FACTOR, color: OWN_COLOUR, ...TIP },
  };
}

/** An I-beam from each `low` to its `high`. */
function whiskers(values: { y: number; low?: number; high?: number }[]): Layer[] {
  const spans = values.flatMap(({ y, low, high }) => (low && high ? [{ y, factor: low, high }] : []));
  const ends = spans.flatMap(({ y, factor, high }) => [factor, high].map((factor) => ({ y, factor })));
  if (spans.length === 0) return [];
  return [
    { data: { values: spans }, mark: 'rule', encoding: { y: Y, x: FACTOR, x2: { field: 'high' } } },
    { data: { values: ends }, mark: upright(8, 1), encoding: { y: Y, x: FACTOR } },
  ];
}

function upright(height: number, strokeWidth: number) {
  return { type: 'point', shape: 'M0,-1V1', size: height ** 2, color: INK, opacity: 1, strokeWidth } as const;
}

/** Its speedups in words. */
function speedsPhrase({ speedup, total }: Comparison, { plan }: SetSummary, { common }: GroupSummary): string {
  if (common.length === 1) return total ? ratioPhrase(speedup ?? total) : '';
  const parts = [
    speedup && `${ratioPhrase(speedup)} on a typical ${plan.problem.noun}`,
    total && `${ratioPhrase(total)} in total`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function speedupChart(set: SetSummary, findings: Finding[], canvas: Canvas): Chart | undefined {
  const { plan, whole: group } = set;
  const { noun } = plan.problem;
  const sound = byRank(soundOf(group));
  const solvers = sound.flatMap((own) => (own.figures?.total ? { own, ...own.figures, total: own.figures.total } : []));
  if (solvers.length < 2) return undefined;

  const isMany = group.common.length > 1;
  const lines = solvers
    .flatMap(({ own, speedup, total }) => {
      const {
        solver: { name },
        overBaseline: duel,
      } = own;
      const tip = tipOf(name, duel ? speedsPhrase({ speedup, total }, set, group) : 'the baseline');
      const isPale = duel && (duel.verdict === 'mixed' || reservationOf(findings, set, duel) !== undefined);
      const line = (left: string, { value, interval }: Ratio, remark?: string) => ({
        ...{ left, tip, isPale, factor: value, colour: canvas.colours.get(name), ...interval },
        right: remark ? `${formatFactor(value)}, ${remark}` : formatFactor(value),
      });
      const label = sentences(canvas.label(name), own.rows.isBatch && '(total)');
      const first = line(label, speedup ?? total, verdictPhrase(findings, set, group, own));
      if (!duel?.total || duel.verdict !== 'mixed') return [first];
      const other = duel.onCommon ? 'on all it solved' : isMany ? 'in total' : 'with stalls';
      return [first, { ...line(other, duel.total), emphasis: 0.65 }];
    })
    .map((line, index) => ({ ...line, y: (index + 0.5) * LINE_HEIGHT }));

  const factors = lines.flatMap(({ factor, low = factor, high = factor }) => [low, high]);
  const title = `speed, as a multiple of ${canvas.label(group.baseline ?? '')}'s`;
  const left = sound.length - solvers.length;
  const [solid, pale] = [lines.filter(({ isPale }) => !isPale), lines.filter(({ isPale }) => isPale)];
  const measure = solvers.some(({ own, speedup }) => speedup && own.overBaseline)
    ? ` on a typical ${noun}`
    : ' in total';
  return {
    kind: 'speedup',
    ofTime: true,
    group,
    title: `Speedup${isMany ? measure : ''}${atSizes(set, group.common)}`,
    caption: sentences(
      'Further right is faster.',
      lines.some(({ low }) => low)
        ? `Whiskers are 95% intervals from ${plural(group.rounds, 'round')}: they cover timing noise, not the choice of ${noun}s.`
        : `There are no intervals or verdicts from ${plural(group.rounds, 'round')}.`,
      lines.length > solvers.length &&
        'Where two measures of a speedup disagree, the verdict is mixed and each has a bar.',
      pale.length > 0 && 'The words beside a pale bar say why it may mislead.',
      left > 0 && `Not drawn: ${plural(left, 'solver')} that solved too little to compare.`,
    ),
    spec: factorChart(canvas, title, factors, lines, [
      bars(solid, 14, 0.9),
      ...(pale.length > 0 ? [bars(pale, 14, 0.3)] : []),
      ...whiskers(lines),
    ]),
  };
}

export function ideasChart(set: SetSummary, findings: Finding[], canvas: Canvas): Chart | undefined {
  const { featured: group } = set;
  const variants = group.solvers.flatMap(({ overParent: duel }) => {
    if (!duel?.nodeRatio) return [];
    const { own, rival, verdict, nodeRatio } = duel;
    const remark = reservationOf(findings, set, duel) ?? (verdict === 'mixed' && verdict);
    return { ...duel, own: own.solver.name, name: rival.solver.name, nodeRatio, remark };
  });
  if (variants.length === 0) return undefined;

  const isTimed = variants.some(({ speedup }) => speedup);
  const step = 13;
  const blocks = variants.map((variant, index) => {
    const { own, name, nodeRatio, speedup, remark } = variant;
    const gains = [nodesPhrase(nodeRatio), speedsPhrase(variant, set, group)];
    const top = LINE_HEIGHT / 2 + index * (step * (isTimed ? 3 : 2) + 9);
    const line = (at: number, left: string, right: string, factor: number) => ({
      y: top + at * step,
      left,
      right,
      factor,
      tip: tipOf(`${own} over ${name}`, gains.filter(Boolean).join('; ')),
      colour: canvas.colours.get(own),
      emphasis: at === 0 ? 1 : 0.65,
    });
    const nodeSpeed = (speedup?.value ?? nodeRatio) / nodeRatio;
    return {
      nodes: line(0, canvas.label(own), nodesPhrase(nodeRatio), nodeRatio),
      cost: line(1, `over ${canvas.label(name)}`, speedup ? `${nodeTimePhrase(nodeSpeed)} each` : '', nodeSpeed),
      product: speedup
        ? [
            {
              ...line(2, '', `= ${formatFactor(speedup.value)}${remark ? `, ${remark}` : ' the speed'}`, speedup.value),
              ...speedup.interval,
            },
          ]
        : [],
    };
  });
  const [nodes, costs] = [blocks.map(({ nodes }) => nodes), blocks.map(({ cost }) => cost)];
  const products = blocks.flatMap(({ product }) => product);
  const lines = blocks.flatMap(({ nodes, cost, product }) => [nodes, cost, ...product]);
  const marks = [
    bars(nodes, 10, 1),
    ...(isTimed ? [bars(costs, 10, 0.45), dots(products, 60), ...whiskers(products)] : []),
  ];
  const factors = [...lines.map(({ factor }) => factor), ...products.flatMap(({ low = 1, high = 1 }) => [low, high])];
  return {
    kind: 'ideas',
    ofTime: isTimed,
    group,
    title: `What each idea buys${atSizes(set, group.common)}`,
    caption: isTimed
      ? 'Each variant against its parent. An idea can shrink the search (solid bar) or spend less time on each node (pale bar). Their product is the speedup (dot, with any 95% interval). Left of 1x is a loss.'
      : 'How far each variant shrinks the search of its parent. Left of 1x is a loss.',
    spec: factorChart(canvas, 'gain over the parent', factors, lines, marks),
  };
}

export function spreadChart(set: SetSummary, canvas: Canvas): Chart | undefined {
  const spreads = soundOf(set.whole).flatMap(({ solver: { name }, rows, spread }) =>
    spread ? [{ name, rows, ...spread }] : [],
  );
  if (spreads.every(({ known }) => known === 0)) return undefined;

  const { noun } = set.plan.problem;
  const most = Math.min(60, Math.floor(canvas.maxPoints / spreads.length));
  const lines = spreads.map(({ name, of, medianRatio, cutShort, unknown }, index) => ({
    y: (index + 0.5) * LINE_HEIGHT,
    left: sentences(canvas.label(name), of === 'time' && '(time)'),
    right: medianRatio
      ? `${sentences(cutShort && 'at least', formatFactor(medianRatio))}${unknown > 0 ? `, ${unknown} unknown` : ''}`
      : 'unknown',
    factor: medianRatio,
  }));
  const points = spreads.flatMap(({ name, of, known, rows }, index) => {
    // A spread counts nodes + 1.
    const phrase = (cost: number): string => (of === 'time' ? TIME.phrase(cost) : NODES.phrase(Math.max(1, cost - 1)));
    return spreadsAt(thinPositions(known, most), rows, of, set.plan).map((each) => {
      const { factor } = each;
      const range = sentences(
        each.cutShort && 'at least',
        `${formatFactor(factor)}, from ${phrase(each.least)} to ${phrase(each.most)}`,
      );
      const tip = tipOf(`${name} on ${noun} ${set.planned.nameOf(each.id)}`, range);
      return { y: lines[index].y, factor, tip, colour: canvas.colours.get(name) };
    });
  });
  const known = lines.filter(({ factor }) => factor);
  const medians: Layer = { data: { values: known }, mark: upright(16, 2), encoding: { y: Y, x: FACTOR } };
  const factors = points.map(({ factor }) => factor);
  return {
    kind: 'spread',
    ofTime: spreads.some(({ of }) => of === 'time'),
    title: 'Spread over symmetries',
    caption: sentences(
      `Symmetries of one ${noun} have the same logic, but not the same cost. A dot is one ${noun}; the stroke and the figure are the median. Cost is in nodes unless marked as time.`,
      spreads.some(({ cutShort }) => cutShort) && 'Where a limit cut a search short, the true spread is wider.',
      spreads.some(({ unknown }) => unknown > 0) &&
        `Where limits left nothing to compare, a ${noun}'s spread is unknown, and it has no dot.`,
      spreads.some(({ known }) => known > most) && `Thinned to ${most} dots a solver, evenly by rank.`,
    ),
    spec: factorChart(canvas, 'hardest symmetry over easiest', factors, lines, [dots(points, 60, 0.6), medians]),
  };
}
