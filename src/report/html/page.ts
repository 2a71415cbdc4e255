// report.html: one file that asks the network for nothing, and can be read without its script.
import type { GroupSummary, RunSummary, SetSummary } from '../../analysis/summary.js';
import type { Header } from '../../record/entries.js';
import { shorten } from '../../text/words.js';
import { cautions, doubtCautions, verdictCautions } from '../cautions.js';
import { type Choice, choicesOf } from '../choices.js';
import { begunGroups, featuredGroup, isLesson } from '../groups.js';
import { setNotes, timingNotes } from '../notes.js';
import { runNotes, setHeading, timingSentence } from '../phrases.js';
import { leadsWithRanking, setTables } from '../tables.js';
import { canvasFor, chartsOf } from './charts.js';
import { faultsTable, hardestTable, runFacts, solversTables } from './details.js';
import type { ReplayAdvice } from './extremes.js';
import { faultWarnings, runHeadline, setHeadline } from './headline.js';
import { lessonsOf } from './lessons.js';
import { lossesSection } from './losses.js';
import { type Content, html, Markup } from './markup.js';
import type { Canvas, Chart } from './plots/chart.js';
import { costsTable, rankingTable } from './ranking.js';
import { SCRIPT, scriptHash } from './script.js';
import { STYLE } from './style.js';
import { drawSvg } from './svg.js';
import { type PageTable, tables } from './table.js';
import { sentences } from './wording.js';

/** About the width of a phone, so that a chart's text is legible there. A wider screen enlarges it. */
const CHART_WIDTH = 400;
/** Further sentences of a warning are folded away, so that they do not push the results off the screen. */
const MOST_WARNINGS = 5;

interface PageContext {
  summary: RunSummary;
  canvas: Canvas;
  /** The text of the run's headline. */
  opening: string;
  advice?: Advice;
}

export function isReportPage(opening: string): boolean {
  return opening.includes('<title>backtrack-bench') && opening.includes("default-src 'none'");
}

export async function renderPage(summary: RunSummary, advice?: Advice): Promise<string> {
  const { run, sets } = summary;
  const canvas = canvasFor(summary, CHART_WIDTH);
  const { text, sequel, caveat } = runHeadline(summary);
  const context = { summary, canvas, opening: text, advice };
  const sections: Markup[] = [];
  for (const [index, set] of sets.entries()) sections.push(await setSection(set, index, context));
  const ideas = tables(solversTables(summary), canvas.colours);
  const links = sets.map(({ plan }, index) => html`<a href="#set-${index + 1}">${plan.name}</a>`);

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '${await scriptHash()}'">
<title>${shorten(['backtrack-bench', ...sets.map(({ plan }) => plan.name)].join(' · '), 100)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>backtrack-bench report · ${run.header.started.slice(0, 10)}</h1>
${warning('alarm', faultWarnings(summary))}
${warning('caution', [...new Set(sets.flatMap(doubtCautions))])}
<p class="headline">${text} ${[sequel, caveat].map((more) => more && html`<span>${more}</span> `)}</p>
${warning('caution', runNotes(summary))}
<p class="aside">A <em>node</em> is one value that a search tries. Node counts are the same on every machine; times are not.
${timingSentence(run)} Ratios of nodes are geometric means, of nodes + 1.</p>
<nav>${links}${ideas.length > 0 && html`<a href="#solvers">the solvers</a>`}<a href="#run">machine and options</a></nav>
</header>
<main>
${sections}
${ideas.length > 0 && html`<section id="solvers"><h2>The solvers</h2>${ideas}</section>`}
<section id="run">
<h2>Machine and options</h2>
<dl>${runFacts(summary).map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>
</section>
</main>
<script>${SCRIPT}</script>
</body>
</html>
`.source;
}

async function setSection(set: SetSummary, index: number, context: PageContext): Promise<Markup> {
  const { summary, canvas, opening, advice } = context;
  const [{ run }, { plan }, { colours }] = [summary, set, canvas];
  const { options } = run.header;
  const about = setHeading(set, options.symmetries).slice(`${plan.name}: `.length);
  const { text, sequel, caveat } = setHeadline(set);
  const wasJustSaid = index === 0 && text === opening;
  const lede = sentences(...(wasJustSaid ? [] : [text, sequel, caveat]), ...lessonsOf(set));

  const groups = begunGroups(set);
  const featured = groups.length > 0 ? featuredGroup(groups) : undefined;
  const timing = timingNotes(set, options);
  const ranking = [
    tables(featured ? [rankingTable(set, featured)] : [], colours),
    warning('caution', verdictCautions(set)),
    advice && choicesOf(set).map((choice) => html`<p><code>${advice.confirm(choice, options)}</code></p>`),
    warning('caution', timing),
  ];
  const losses = lossesSection(set, featured?.baseline, { seed: options.seed, colours, replayAdvice: advice?.replay });
  const figures: Markup[] = [];
  for (const chart of chartsOf(set, run, canvas)) figures.push(await figure(chart));
  const charts = figures.length > 0 && html`<div class="charts">${figures}</div>`;
  const leadsWithCharts = isLesson(plan) && featured && !leadsWithRanking(featured);

  const ofSolvers = (group: GroupSummary): PageTable[] => [
    ...(group === featured ? [] : [rankingTable(set, group)]),
    costsTable(set, group),
  ];
  const shownAbove = [...cautions(set), ...timing];
  const notes = setNotes(set, run).filter((note) => !shownAbove.includes(note));

  return html`<section id="set-${index + 1}">
<h2>${plan.name} <small>${about}</small></h2>
${lede && html`<p class="lede">${lede}</p>`}
${tables([faultsTable(set)], colours)}
${leadsWithCharts ? [charts, ranking, losses] : [ranking, losses, charts]}
${tables(
  setTables(set, (_, group) => ofSolvers(group)),
  colours,
)}
${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${shorten(note, 2000)}</li>`)}</ul>`}
${tables([hardestTable(set)], colours)}
</section>
`;
}

function warning(kind: 'alarm' | 'caution', texts: string[]): Content {
  if (texts.length === 0) return false;
  const lines = texts.map((text) => html`<p>${text}</p>`);
  const rest = lines.splice(MOST_WARNINGS);
  const folded = rest.length > 0 && html`<details><summary>${rest.length} more</summary>${rest}</details>`;
  return html`<div class="${kind}">${lines}${folded}</div>`;
}

async function figure({ title, caption, spec }: Chart): Promise<Markup> {
  const svg = await drawSvg({ ...spec, background: 'transparent', padding: 2 });
  return html`<figure>
<figcaption><h3>${title}</h3><p>${caption}</p></figcaption>
<div class="chart" role="group" aria-label="${title}">${new Markup(svg)}</div>
</figure>
`;
}

/** The commands that a report offers. Only the command line knows how they are typed, so it supplies them. */
export interface Advice {
  replay: ReplayAdvice;
  /** A sentence that ends in the command. */
  confirm(choice: Choice, options: Header['options']): string;
}
