// The SAT part of `npm run bench:peers`: `fast` against MiniSat, PicoSAT and CaDiCaL, solving against solving.
//
// A peer's start-up and parsing are its time on the same formula with an empty clause at the end. It has to read all of
// that, and then has nothing to solve. Each ratio is a peer's time over that of `fast`, so below 1 the peer is quicker.
import { join } from 'node:path';
import { geometricMean } from 'simple-statistics';
import type { SetInstance } from '../../src/core/instance-set.js';
import { silentProbe } from '../../src/core/probes.js';
import { BUNDLED_PROBLEMS } from '../../src/problems/index.js';
import { parseFormula } from '../../src/problems/sat/formula.js';
import { verifyModel } from '../../src/problems/sat/model.js';
import { pigeonhole } from '../../src/problems/sat/sets.js';
import { openSet } from '../../src/sets/open.js';
import fast from '../../src/solvers/sat/fast.js';
import { formatFactor, formatNs } from '../../src/text/words.js';
import { markdownTable } from '../measuring/figures.js';
import { fileOf, isSatisfiable, PEERS, type Peer } from './peers.js';

const RANDOM_FAMILIES = ['uuf200', 'uuf250', 'uf200', 'uf250'];
/** Each is part of its files' names. */
const STRUCTURED_FAMILIES = ['bmc', 'bw_large', 'logistics', 'ais', 'flat200', 'AProVE'];
/** Formulas of each random family. */
const HEAD = 5;
/** A time is the least of up to this many runs. No further one starts once they have taken this long together. */
const RUNS = 25;
const ENOUGH_MS = 300;
/** Start-up varies by about this much, so a shorter time counts as this, for `fast` too. */
const RESOLUTION_MS = 0.1;

interface Family {
  name: string;
  instances: SetInstance[];
}

type Times = Record<Peer | 'fast', number>;

async function familyOf(ref: string, head?: number): Promise<Family> {
  const problems = BUNDLED_PROBLEMS.filter(({ name }) => name === 'sat');
  return openSet(ref, problems, { head }, console.error);
}

/** Only the random families can be downloaded, so the structured ones need BENCH_SHARED_DIR. */
async function defaultFamilies(): Promise<Family[]> {
  const folder = process.env.BENCH_SHARED_DIR;
  if (!folder) return Promise.all(RANDOM_FAMILIES.map((name) => familyOf(name, HEAD)));
  const random = (await familyOf(join(folder, 'sat', 'random'))).instances;
  const structured = (await familyOf(join(folder, 'sat', 'structured'))).instances;
  return [
    ...RANDOM_FAMILIES.map((name) => ({ name, instances: random.filter((each) => each.name.startsWith(name)) })),
    ...STRUCTURED_FAMILIES.map((name) => ({ name, instances: structured.filter((each) => each.name.includes(name)) })),
  ];
}

/** The least time of each job. They take turns, so that a drift in the machine's speed meets them all. */
function leastTimes(jobs: (() => void)[]): number[] {
  const runs = jobs.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, job] of jobs.entries()) {
      if (runs[index].reduce((sum, ms) => sum + ms, 0) > ENOUGH_MS) continue;
      const start = performance.now();
      job();
      runs[index].push(performance.now() - start);
    }
  }
  return runs.map((times) => Math.min(...times));
}

function timesOn({ name, input }: SetInstance): Times {
  const formula = parseFormula(input);
  const { count, solution = [] } = fast.solve(formula, 1, silentProbe);
  const fault = count > 0 && verifyModel(formula, solution);
  if (fault) throw new Error(`${name}: ${fault}`);

  const whole = fileOf(formula);
  const onlyRead = fileOf(parseFormula(`${input} 0`), 'only-read');
  const solve = (peer: Peer): void => {
    const answer = isSatisfiable(peer, whole);
    if (answer === undefined) console.error(`${name}: ${peer} ran out of time, so it is slower than its ratio says`);
    else if (answer !== count > 0) throw new Error(`${name}: ${peer} disagrees with fast`);
  };
  const [own, ...peers] = leastTimes([
    () => fast.solve(formula, 1, silentProbe),
    ...PEERS.flatMap((peer) => [() => solve(peer), () => isSatisfiable(peer, onlyRead)]),
  ]);
  const solving = PEERS.map((peer, index) => [peer, Math.max(peers[2 * index] - peers[2 * index + 1], RESOLUTION_MS)]);
  return { fast: Math.max(own, RESOLUTION_MS), ...Object.fromEntries(solving) };
}

function rowOf(label: string, measured: Times[]): string[] {
  const speedup = (peers: Peer[]): string =>
    formatFactor(geometricMean(measured.map((times) => Math.min(...peers.map((peer) => times[peer])) / times.fast)));
  const time = formatNs(1e6 * geometricMean(measured.map((times) => times.fast)));
  return [label, time, ...PEERS.map((peer) => speedup([peer])), speedup(PEERS)];
}

/** A row for each formula goes to standard error as it is measured, and a table of the families to standard output. */
export async function benchSat(refs: string[], head?: number): Promise<void> {
  const families = await (refs.length > 0 ? Promise.all(refs.map((ref) => familyOf(ref, head))) : defaultFamilies());
  // V8 optimises the kernel while it runs.
  fast.solve(parseFormula(pigeonhole(9, 8)), 1, silentProbe);
  const header = ['Formulas', '`fast`', ...PEERS.map((peer) => `\`${peer}\``), 'Quickest peer'];
  console.error(header.join('\t'));
  const structured: Times[] = [];
  const rows = families.map(({ name, instances }) => {
    const measured = instances.map((instance) => {
      const times = timesOn(instance);
      console.error(rowOf(instance.name, [times]).join('\t'));
      return times;
    });
    if (STRUCTURED_FAMILIES.includes(name)) structured.push(...measured);
    return rowOf(`\`${name}\`, ${instances.length}`, measured);
  });
  if (structured.length > 0) rows.push(rowOf(`All structured, ${structured.length}`, structured));
  console.log(`${markdownTable(header, rows)}\n`);
}
