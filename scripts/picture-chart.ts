// Draws the README's chart from a stored run: npx tsx scripts/picture-chart.ts RUN [CHART]
// CHART is the end of a file name that `report --charts` gives. By default it is what each idea buys on `hard`.
import { mkdir, writeFile } from 'node:fs/promises';
import { summariseRun } from '../src/analysis/summary.js';
import { readRecord } from '../src/record/read.js';
import { renderCharts } from '../src/report/html/charts.js';

const PICTURE = new URL('../docs/images/chart.svg', import.meta.url);

const [folder, wanted = 'hard-ideas.svg'] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npx tsx scripts/picture-chart.ts RUN [CHART]');
  process.exit(2);
}

const { run } = await readRecord(folder);
const charts = await renderCharts(summariseRun(run));
const chart = charts.find(({ file }) => file.endsWith(wanted));
if (!chart) {
  console.error(`${folder} has no chart ${wanted}. It has: ${charts.map(({ file }) => file).join(', ') || 'none'}`);
  process.exit(2);
}

await mkdir(new URL('.', PICTURE), { recursive: true });
await writeFile(PICTURE, chart.svg);
console.log(`Wrote ${chart.file} to docs/images/chart.svg`);
