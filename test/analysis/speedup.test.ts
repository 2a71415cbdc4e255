import { describe, expect, it } from 'vitest';
import { figuresByRound, totalSpeedup, typicalSpeedup } from '../../src/analysis/speedup.js';
import { Random } from '../../src/core/random.js';

type Turn = { instance: number; round: number; pass: number };

/** Two solvers' times, which `timesOf` gives for each turn. */
function pairsOf(instances: number, rounds: number, passes: number, timesOf: (turn: Turn) => number[]) {
  const pairs = Array.from({ length: instances }, (_, instance) => {
    const turns = Array.from({ length: rounds * passes }, (_, at) =>
      timesOf({ instance, round: Math.floor(at / passes), pass: at % passes }),
    );
    const [one, other] = [0, 1].map((solver) => ({ rounds, passesNs: turns.map((times) => times[solver]) }));
    return [one, other] as [typeof one, typeof other];
  });
  return pairs;
}

const factorsOf = (pairs) => figuresByRound(pairs).map(({ typicalLog }) => Math.exp(typicalLog));
const about = (...factors: number[]) => factors.map((factor) => expect.closeTo(factor, 9));

it.each([1, 2, 3, 10])('is exact with %i passes a round, however the machine drifts', (passes) => {
  const pairs = pairsOf(2, 3, passes, ({ instance, round, pass }) => {
    const drift = 1 + round + pass / 7;
    // The ratios are 2 and 8, and the long instance weighs no more than the short one.
    return (instance === 0 ? [20, 10] : [8e9, 1e9]).map((ns) => ns * drift);
  });
  expect(factorsOf(pairs)).toEqual(about(4, 4, 4));
});

it('keeps the rounds apart, and takes only those that all have', () => {
  const timesOf = ({ round }: Turn) => [100 * (round + 1), 100];
  expect(factorsOf(pairsOf(1, 3, 2, timesOf))).toEqual(about(1, 2, 3));
  expect(factorsOf([pairsOf(1, 3, 2, timesOf), pairsOf(1, 2, 1, timesOf)].flat())).toEqual(about(1, 2));
  expect(figuresByRound([pairsOf(1, 3, 2, timesOf), pairsOf(1, 0, 0, timesOf)].flat())).toEqual([]);
  expect(figuresByRound([])).toEqual([]);
});

it('is unmoved by a few disturbed turns given three passes a round', () => {
  const disturbed = ({ round, pass }: Turn) => [round === 0 && pass === 0 ? 900 : 100, 100];
  expect(factorsOf(pairsOf(4, 3, 3, disturbed))).toEqual(about(1, 1, 1));
  expect(factorsOf(pairsOf(4, 4, 2, disturbed))).toEqual(about(3, 1, 1, 1));
});

it('does not care, amid noise, how badly a turn was disturbed', () => {
  const [bad, worse] = [1.5, 100].map((slowdown) => {
    const random = new Random(1);
    const pairs = pairsOf(5, 10, 5, ({ round, pass }) => [
      2000 * Math.exp(0.01 * normal(random)) * (round === pass ? slowdown : 1),
      1000,
    ]);
    return factorsOf(pairs);
  });
  expect(worse).toEqual(bad);
  for (const factor of bad) expect(factor).toBeCloseTo(2, 1);
});

describe('the 95% interval', () => {
  const TRIALS = 500;
  const TRUTH = 1.5;

  /** Each turn has noise of its own and is now and then disturbed, and each process has its own luck. */
  function coverage(speedupOf, rounds: number, passes: number, luckiness: number) {
    const random = new Random(rounds, passes);
    const turnFactor = () => Math.exp(0.03 * normal(random)) * (random.below(20) === 0 ? 1.5 : 1);
    let covered = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const luck = Array.from({ length: rounds }, () => Math.exp(luckiness * normal(random)));
      const pairs = pairsOf(8, rounds, passes, ({ round }) => [TRUTH * luck[round] * turnFactor(), turnFactor()]);
      const { low, high } = speedupOf(figuresByRound(pairs)).interval;
      covered += Number(low <= TRUTH && TRUTH <= high);
    }
    return covered / TRIALS;
  }

  it.each([
    [3, 1],
    [4, 2],
    [8, 1],
    [3, 3],
    [9, 1],
    [5, 10],
    [12, 3],
    [20, 2],
  ])('covers the truth about that often in %i rounds of %i passes', (rounds, passes) => {
    // Whether the processes' luck is nothing, like a turn's noise, or far above it.
    for (const luckiness of [0, 0.02, 0.5]) {
      const covered = coverage(typicalSpeedup, rounds, passes, luckiness);
      expect(covered).toBeGreaterThan(0.91);
      expect(covered).toBeLessThan(0.985);
    }
    expect(coverage(totalSpeedup, rounds, passes, 0.02)).toBeGreaterThan(0.91);
  });
});

/** Box and Muller's. */
function normal(random: Random) {
  const uniform = () => (random.below(2 ** 32) + 0.5) / 2 ** 32;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}
