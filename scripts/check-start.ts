// `npm run check:start [-- MAIN...]`: how long a small `solve` takes, as a multiple of Node's own start.
// The commands take turns, since the machine drifts. Each MAIN is the dist/cli/main.js of another build to compare with.
import './build-kernels.js';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { buildCheckout } from '../src/load/bundle/build.js';

const SOLVE = ['solve', 'classic/wikipedia'];
const TURNS = 30;

const commands = new Map([
  ['node -e 0', ['-e', '0']],
  [SOLVE.join(' '), [join(await buildCheckout(), 'cli', 'main.js'), ...SOLVE]],
  ...process.argv.slice(2).map((main): [string, string[]] => [main, [main, ...SOLVE]]),
]);

function timeMs(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

const turns = Array.from({ length: TURNS }, () => [...commands.values()].map(timeMs));
const ratioOf = (at: number): number => median(turns.map((times) => times[at] / times[0]));

console.log('| Command | Median | Times `node -e 0` |\n|---|--:|--:|');
for (const [at, name] of [...commands.keys()].entries()) {
  console.log(`| \`${name}\` | ${median(turns.map((times) => times[at])).toFixed(0)} ms | ${ratioOf(at).toFixed(1)} |`);
}
if (process.env.NODE_EXTRA_CA_CERTS) {
  console.log("\nNODE_EXTRA_CA_CERTS is set. It slows Node's own start, so the ratios are lower than without it.");
}
