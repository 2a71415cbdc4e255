import type { Finding } from '../../analysis/findings/finding.js';
import { findingsOf, qualifiersOf } from '../../analysis/findings/index.js';
import { hasUnsolved, isLesson, type RunSummary, type SetSummary } from '../../analysis/summary.js';
import { printable, sentences, shorten } from '../../text/words.js';
import { coloursByName } from '../../views/palette.js';
import { commonPhrase, setHeading } from '../phrases.js';
import { sentenceOf } from '../wording.js';
import { labelsOf } from './labels.js';
import { NODES, TIME } from './plots/axes.js';
import type { Canvas, Chart } from './plots/chart.js';
import { cactusChart, growthChart } from './plots/curves.js';
import { ideasChart, speedupChart, spreadChart } from './plots/factors.js';
import { improvementChart } from './plots/improvement.js';
import { settingCharts } from './plots/settings.js';
import { versusChart } from './plots/versus.js';
import { drawSvg } from './svg.js';

const SLIDE_WIDTH = 640;
/** Shared among the sets, so that the size of a page does not grow with the number of instances. */
const POINTS_IN_A_RUN = 4000;

const OPENING = '<svg color="#1f2328" ';

export function isChart(opening: string): boolean {
  return opening.startsWith(OPENING);
}

export function canvasFor({ sets }: RunSummary, width: number): Canvas {
  const names = sets.flatMap(({ plan }) => plan.solvers.map(({ name }) => name));
  const labels = labelsOf(names);
  const maxPoints = Math.max(400, POINTS_IN_A_RUN / sets.length);
  return { width, maxPoints, colours: coloursByName(names), label: (name) => labels.get(name) ?? name };
}

/** Those charts for which the set has data. */
export function chartsOf(set: SetSummary, findings: Finding[], canvas: Canvas): Chart[] {
  const { plan, groups, whole } = set;
  if (whole.instances === 0 || plan.solvers.length === 0) return [];
  const isTimed = groups.every(({ rounds, solvers }) => rounds > 0 || solvers.every(({ solved }) => solved === 0));
  const cost = isTimed ? TIME : NODES;
  const hasManyOfASize = groups.some(({ instances }) => instances > 1);
  const [speedup, ideas] = [speedupChart(set, findings, canvas), ideasChart(set, findings, canvas)];
  const factors = isLesson(set) ? [ideas, speedup] : [speedup, ideas];
  const cactus = hasManyOfASize && cactusChart(set, cost, canvas);
  return [
    ...settingCharts(set, canvas),
    spreadChart(set, canvas),
    improvementChart(set, canvas),
    plan.bySize && growthChart(set, NODES, canvas),
    plan.bySize && growthChart(set, TIME, canvas),
    ...(hasUnsolved(set) ? [cactus, ...factors] : [...factors, cactus]),
    hasManyOfASize && versusChart(set, cost, canvas),
  ].flatMap((chart) => {
    if (!chart) return [];
    const { group, caption } = chart;
    const isPart = group && group.common.length < group.instances;
    return { ...chart, caption: sentences(caption, isPart && `It covers only ${commonPhrase(set, group)}.`) };
  });
}

/** Each chart as an SVG file that stands alone: titled, and on white whatever lies behind it. */
export async function renderCharts(summary: RunSummary): Promise<{ file: string; svg: string }[]> {
  const canvas = canvasFor(summary, SLIDE_WIDTH);
  const findings = findingsOf(summary);
  const files: { file: string; svg: string }[] = [];
  for (const [index, set] of summary.sets.entries()) {
    const heading = shorten(printable(setHeading(set, summary.run)), 100);
    for (const { kind, title, caption, ofTime, spec } of chartsOf(set, findings, canvas)) {
      const subtitle = [
        heading,
        caption,
        ...qualifiersOf(findings, set, ofTime).map((one) => sentenceOf(one, set)),
      ].flatMap(wrap);
      const svg = await drawSvg({
        ...spec,
        background: 'white',
        padding: 16,
        title: { text: title, subtitle, subtitleColor: '#59636e', subtitleLineHeight: 16 },
      });
      files.push({
        file: `${fileStem(index, set)}-${kind}.svg`,
        svg: svg.replace('<svg ', OPENING),
      });
    }
  }
  return files;
}

/** The set's number keeps names distinct, and clear of those that Windows reserves. */
function fileStem(index: number, { plan }: SetSummary): string {
  const words =
    plan.name
      .slice(-40)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [index + 1, ...words].join('-');
}

function wrap(text: string): string[] {
  return printable(text).match(/\S.{0,99}(?=\s|$)|\S{100}/gu) ?? [];
}
