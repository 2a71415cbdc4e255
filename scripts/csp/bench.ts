// The `csp` part of `npm run bench:peers`: `csp-fast` against Gecode, on the same models.
import { readFileSync } from 'node:fs';
import { geometricMean, median } from 'simple-statistics';
import type { Constraints } from '../../src/core/constraints.js';
import { silentProbe } from '../../src/core/probes.js';
import fast from '../../src/solvers/csp/csp-fast.js';
import { Rules } from '../../src/solvers/csp/rules.js';
import { formatFactor, formatNs, withCommas } from '../../src/text/words.js';
import { markdownTable } from '../measuring/figures.js';
import { flatZincOf, type Outcome, solveByGecode } from './gecode.js';
import { crossword, golomb, knapsack, langford, magicSquare, queens } from './models.js';

const ROUNDS = 7;
/** From Debian's package `wamerican`. */
const DICTIONARY = '/usr/share/dict/american-english';

function solveByFast(model: Constraints): Outcome {
  const start = performance.now();
  if (!model.costs) {
    const { count } = fast.solve(model, Infinity, silentProbe);
    return { answer: count, ms: performance.now() - start };
  }
  const { solution = [] } = fast.optimise(model, silentProbe);
  const ms = performance.now() - start;
  return { answer: new Rules(model).totalCost(Array.from(solution)), ms };
}

/** The two take turns, so that a drift in the machine's speed meets both. */
function race(name: string, model: Constraints): { row: string[]; speedup: number } {
  const flatZinc = flatZincOf(model);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [peer, ours] = [solveByGecode(flatZinc), solveByFast(model)];
    if (peer.answer !== ours.answer)
      throw new Error(`${name}: Gecode gives ${peer.answer}, and csp-fast ${ours.answer}`);
    return [peer, ours];
  });
  const ratios = rounds.map(([peer, ours]) => peer.ms / ours.ms);
  const times = [0, 1].map((side) => formatNs(1e6 * median(rounds.map((round) => round[side].ms))));
  const [speedup, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  const answer = withCommas(Math.abs(rounds[0][0].answer));
  const spread = `${formatFactor(speedup)} (${formatFactor(least)} to ${formatFactor(most)})`;
  console.error(`${name}: ${spread}`);
  return { row: [name, model.costs ? `Best: ${answer}` : answer, ...times, spread], speedup };
}

export function benchConstraints(): void {
  const words = readFileSync(DICTIONARY, 'utf8').match(/^[a-z]+$/gm) ?? [];
  const classics = [
    race('Magic squares, 4x4', magicSquare(4)),
    race('12 queens', queens(12)),
    race('Langford pairs, n = 11', langford(11)),
    race('Golomb rulers, 9 marks, up to 44', golomb(9, 44)),
  ];
  const others = [
    race('Crossword, 3x7', crossword(3, 7, words)),
    race('Knapsack, 36 items, 5 resources', knapsack(36, 5)),
  ];
  const mean = formatFactor(geometricMean(classics.map(({ speedup }) => speedup)));
  const rows = [
    ...classics.map(({ row }) => row),
    ['Geometric mean of these four', '', '', '', mean],
    ...others.map(({ row }) => row),
  ];
  console.log(`${markdownTable(['Model', 'Solutions', 'Gecode', '`csp-fast`', 'Speedup (range)'], rows)}\n`);
}
