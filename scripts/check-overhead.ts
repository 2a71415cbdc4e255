// `npm run check:overhead`: is a time that the harness reports the time of a bare loop over the same compiled solver?
// The solvers are timed together, so that the long solves share a core as they do in a race.
// The harness and the loops alternate, since the machine drifts, and each cell is the median of the attempts' ratios.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { median } from 'simple-statistics';
import { Bundler, bundledSolverPath } from '../src/load/bundle/bundler.js';
import { compile, measure, rowOf } from './measuring/scratch.js';

const SOLVERS = ['boolean', 'bitmask', 'bitmask-mrv'];
const SIZES = [6, 7, 8, 9, 10, 11, 12];
const ATTEMPTS = 15;
const TOLERANCE = 0.15;

const bundler = new Bundler();

async function bareLoop(solver: string): Promise<() => number[]> {
  const { file } = await bundler.own(bundledSolverPath('queens', solver));
  const program = compile(
    solver,
    `import { silentProbe } from './src/core/probes.js';
    const { default: solver } = await import(process.argv[2]);
    function nsPerSolve(n, solves) {
      const start = performance.now();
      for (let i = 0; i < solves; i++) solver.solve({ n }, Infinity, silentProbe);
      return ((performance.now() - start) * 1e6) / solves;
    }
    for (const end = performance.now() + 150; performance.now() < end; ) nsPerSolve(7, 10);
    console.log(JSON.stringify([${SIZES}].map((n) => nsPerSolve(n, Math.ceil(60e6 / nsPerSolve(n, 1))))));`,
  );
  return () => JSON.parse(execFileSync(process.execPath, [program, pathToFileURL(file).href], { encoding: 'utf8' }));
}

console.log(
  `| Harness over bare loop | ${SIZES.map((n) => `N = ${n}`).join(' | ')} |\n|---|${'--:|'.repeat(SIZES.length)}`,
);
const loops = await Promise.all(SOLVERS.map(bareLoop));
const attempts: number[][][] = [];
while (attempts.length < ATTEMPTS) {
  const report = await measure({ n: SIZES, solvers: SOLVERS, rounds: 1 });
  attempts.push(
    SOLVERS.map((solver, at) =>
      loops[at]().map((ns, size) => Number(rowOf(report, solver, SIZES[size]).time_mean_ns) / ns),
    ),
  );
}
for (const [at, solver] of SOLVERS.entries()) {
  const ratios = SIZES.map((_, size) => median(attempts.map((attempt) => attempt[at][size])));
  console.log(`| \`${solver}\` | ${ratios.map((ratio) => ratio.toFixed(2)).join(' | ')} |`);
  if (ratios.some((ratio) => Math.abs(ratio - 1) > TOLERANCE)) process.exitCode = 1;
}
