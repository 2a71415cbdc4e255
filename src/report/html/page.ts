// report.html: one file that asks the network for nothing, and can be read without its script.
import { type Finding, WEIGHTS, type Weight } from '../../analysis/findings/finding.js';
import { conclusionOf, failuresElsewhere, findingsOf, select } from '../../analysis/findings/index.js';
import type { SolverSummary } from '../../analysis/group.js';
import { hasUnsolved, isLesson, type RunSummary, type SetSummary } from '../../analysis/summary.js';
import type { Choice } from '../../analysis/tuning.js';
import type { Header } from '../../record/entries.js';
import type { Run } from '../../record/run.js';
import { sentences, shorten } from '../../text/words.js';
import { setTerms, setTitle } from '../phrases.js';
import { setTables } from '../set-tables.js';
import { adviceOn, sentencesOf } from '../wording.js';
import { canvasFor, chartsOf } from './charts.js';
import { hardestTable, runFacts } from './details.js';
import { lossesSection, type ReplayAdvice } from './losses.js';
import { type Content, html, Markup } from './markup.js';
import type { Canvas, Chart } from './plots/chart.js';
import { SCRIPT, scriptHash } from './script.js';
import { STYLE } from './style.js';
import { drawSvg } from './svg.js';
import { swatch, tables } from './table.js';

/** About the width of a phone, so that a chart's text is legible there. A wider screen enlarges it. */
const CHART_WIDTH = 400;
/** Further sentences of a box are folded away, so that they do not push the results off the screen. */
const MOST_IN_A_BOX = 5;

interface Page {
  run: Run;
  findings: Finding[];
  conclusion: Finding[];
  canvas: Canvas;
  /** The solvers whose idea has been given. */
  explained: Set<string>;
  advice?: Advice;
}

export function isReportPage(opening: string): boolean {
  return opening.includes('<title>backtrack-bench') && opening.includes("default-src 'none'");
}

export async function renderPage(summary: RunSummary, advice?: Advice): Promise<string> {
  const { run, sets } = summary;
  const findings = findingsOf(summary);
  const conclusion = conclusionOf(findings);
  const canvas = canvasFor(summary, CHART_WIDTH);
  const page: Page = { run, findings, conclusion, canvas, explained: new Set(), advice };
  const [headline, ...sequels] = sentencesOf(conclusion);
  const failures = conclusion.filter(({ weight }) => weight === 'failure').length;
  const alarms = sequels.splice(0, failures - 1);
  const hasOneProblem = new Set(sets.map(({ plan }) => plan.problem.name)).size === 1;
  const ideas = conclusion.flatMap((finding) => {
    const named = finding.kind === 'overall' ? finding.races[0] : finding;
    const solvers = 'duel' in named ? [named.duel.own, named.duel.rival] : named.solvers;
    return ideasOf(solvers, page, hasOneProblem ? '' : `In ${named.set?.plan.problem.title}: `);
  });
  const sections: Markup[] = [];
  for (const [index, set] of sets.entries()) sections.push(await setSection(set, index + 1, page));
  const links = sets.map((set, index) => html`<a href="#ranking-${index + 1}">${shorten(setTitle(set), 60)}</a>`);

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src '${await scriptHash()}'">
<title>${shorten(['backtrack-bench', ...sets.map(setTitle)].join(' · '), 100)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>backtrack-bench report · ${run.header.started.slice(0, 10)}</h1>
<nav>Ranking on ${links}<a href="#run">Machine and options</a></nav>
<p class="headline${failures > 0 && ' bad'}">${headline}</p>
${box('alarm', alarms)}
${box('sequel', sequels)}
${box('caution', sentencesOf(select(findings, undefined, 'caution')))}
${ideas.length > 0 && html`<dl class="ideas">${ideas}</dl>`}
<p class="aside">A <em>node</em> is one value that a search tries. Node counts are the same on every machine; times are not.
A range in brackets is a 95% interval. ${sentencesOf(select(findings, undefined, 'detail'))}</p>
</header>
<main>
${sections}
<section id="run">
<h2>Machine and options</h2>
<dl>${runFacts(summary).map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>
<p class="aside">${adviceOn(findings)}</p>
</section>
</main>
<script>${SCRIPT}</script>
</body>
</html>
`.source;
}

async function setSection(set: SetSummary, number: number, page: Page): Promise<Markup> {
  const { run, findings, conclusion, canvas, advice } = page;
  const [{ options }, { colours }] = [run.header, canvas];
  const unsaid = select(findings, set, ...WEIGHTS).filter((one) => run.sets.length > 1 || !conclusion.includes(one));
  const said = (...weights: Weight[]): string[] => sentencesOf(select(unsaid, set, ...weights), set);
  const lede = sentences(...said('result'));
  const ideas = ideasOf(set.whole.solvers, page);

  const { main, rest } = setTables(findings, set);
  const confirmations = unsaid.flatMap((one) => (one.kind === 'chosen' && advice?.confirm(one.choice, options)) || []);
  const ranking = html`<div id="ranking-${number}">${tables(main, colours)}</div>
${box('caution', [...said('caution'), ...confirmations])}
${box('notes', said('note'))}
${lossesSection(set, { seed: options.seed, colours, replayAdvice: advice?.replay })}`;
  const figures: Markup[] = [];
  for (const chart of chartsOf(set, findings, canvas)) figures.push(await figure(chart));
  const charts = figures.length > 0 && html`<div class="charts">${figures}</div>`;

  return html`<section>
<h2>${setTitle(set)} <small>${setTerms(set, run)}</small></h2>
${box('alarm', [...said('failure'), ...sentencesOf(failuresElsewhere(findings, set))])}
${lede && html`<p class="lede">${lede}</p>`}
${ideas.length > 0 && html`<dl class="ideas">${ideas}</dl>`}
${isLesson(set) && !hasUnsolved(set) ? [charts, ranking] : [ranking, charts]}
${tables([...rest, hardestTable(set)], colours)}
${box('notes', said('detail'))}
</section>
`;
}

/** What each of these solvers does, unless the page has said so. */
function ideasOf(solvers: SolverSummary[], { explained, canvas }: Page, where = ''): Markup[] {
  return solvers.flatMap(({ solver: { name, idea } }) => {
    if (!idea || explained.has(name + idea)) return [];
    explained.add(name + idea);
    return html`<dt>${swatch(name, canvas.colours)}${name}</dt><dd>${where}${shorten(idea, 300)}</dd>`;
  });
}

/** A sentence that ends in a command has it set apart, so that a click selects it. */
function box(kind: 'alarm' | 'sequel' | 'caution' | 'notes', texts: string[]): Content {
  if (texts.length === 0) return false;
  const lines = texts.map((text) => {
    const [, words = text, command] = /^(.*To (?:reproduce|confirm .*?): )(.*)$/s.exec(text) ?? [];
    return html`<p>${words}${command && html`<code>${command}</code>`}</p>`;
  });
  const rest = lines.splice(MOST_IN_A_BOX);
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
