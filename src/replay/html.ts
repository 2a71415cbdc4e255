import { DEFAULT_SEED } from '../core/option.js';
import type { Launcher } from '../load/launcher.js';
import { bundleApp, bundleStyle, bundleWorker } from './bundle.js';
import type { PageData } from './page-data.js';
import { pageProblems, type ReplayRequest } from './page-problems.js';

/** The page may run its own code and nothing else, so not even a user's solver in it reaches the network. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data:',
].join('; ');

const TITLE = '<title>Backtracking, step by step</title>';

export function isReplayPage(opening: string): boolean {
  return opening.includes(TITLE) && opening.includes("default-src 'none'");
}

/** One page that needs no other file. */
export async function replayHtml(request: ReplayRequest, launcher: Launcher): Promise<string> {
  const problems = await pageProblems(request, launcher);
  const [style, app, worker] = await Promise.all([bundleStyle(), bundleApp(), bundleWorker()]);
  const data: PageData = { worker, seed: request.options.seed ?? DEFAULT_SEED, problems };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${TITLE}
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>The solvers run in this page, so it needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${app}</script>
</body>
</html>
`;
}
