import type { RunSummary, SetSummary } from '../../analysis/summary.js';
import type { Run } from '../../record/run.js';
import { printable, shorten } from '../../text/words.js';
import { coloursByName } from '../../views/palette.js';
import { begunGroups, featuredGroup, isLesson } from '../groups.js';
import { runNotes, setHeading } from '../phrases.js';
import { leadsWithRanking } from '../tables.js';
import { labelsOf } from './labels.js';
import { NODES, TIME } from './plots/axes.js';
import type { Canvas, Chart } from './plots/chart.js';
import { cactusChart, growthChart } from './plots/curves.js';
import { ideasChart, speedupChart, spreadChart } from './plots/factors.js';
import { settingCharts } from './plots/settings.js';
import { versusChart } from './plots/versus.js';
import { qualifiersOf } from './qualifiers.js';
import { drawSvg } from './svg.js';
import { sentences } from './wording.js';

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
export function chartsOf(set: SetSummary, run: Run, canvas: Canvas): Chart[] {
  const { plan } = set;
  const groups = begunGroups(set);
  if (groups.length === 0 || plan.solvers.length === 0) return [];
  const featured = featuredGroup(groups);
  const isTimed = groups.every(({ rounds, solvers }) => rounds > 0 || solvers.every(({ solved }) => solved === 0));
  const cost = isTimed ? TIME : NODES;
  const hasManyOfASize = groups.some(({ instances }) => instances > 1);
  const [speedup, ideas] = [speedupChart(set, featured, canvas), ideasChart(set, featured, canvas)];
  const factors = isLesson(plan) ? [ideas, speedup] : [speedup, ideas];
  const cactus = hasManyOfASize && cactusChart(set, cost, canvas);
  return [
    ...settingCharts(set, featured, canvas),
    plan.bySize && growthChart(set, NODES, canvas),
    plan.bySize && growthChart(set, TIME, canvas),
    ...(leadsWithRanking(featured) ? [cactus, ...factors] : [...factors, cactus]),
    hasManyOfASize && versusChart(set, featured.baseline ?? plan.solvers[0].name, cost, canvas),
    spreadChart(set, featured, canvas),
  ].flatMap((chart) =>
    chart ? { ...chart, caption: sentences(chart.caption, qualifiersOf(chart, set, featured, run)) } : [],
  );
}

/** Each chart as an SVG file that stands alone: titled, and on white whatever lies behind it. */
export async function renderCharts(summary: RunSummary): Promise<{ file: string; svg: string }[]> {
  const canvas = canvasFor(summary, SLIDE_WIDTH);
  const files: { file: string; svg: string }[] = [];
  for (const [index, set] of summary.sets.entries()) {
    const heading = shorten(printable(setHeading(set, summary.run.header.options.symmetries)), 100);
    for (const { kind, title, caption, spec } of chartsOf(set, summary.run, canvas)) {
      const subtitle = [heading, caption, ...runNotes(summary)].flatMap(wrap);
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
