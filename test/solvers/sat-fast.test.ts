import { describe, expect, test } from 'vitest';
import { KINDS } from '../../scripts/sat/formulas.js';
import { silentProbe } from '../../src/core/probes.js';
import { Random } from '../../src/core/random.js';
import { clausesOf, formatFormula, parseFormula } from '../../src/problems/sat/formula.js';
import { verifyModel } from '../../src/problems/sat/model.js';
import { pigeonhole, random3Sat } from '../../src/problems/sat/sets.js';
import fast from '../../src/solvers/sat/fast.js';
import restarts from '../../src/solvers/sat/restarts.js';

/** The answer of `fast`, once its model has been verified. */
function solve(line, maxSolutions = 1) {
  const formula = parseFormula(line);
  const answer = fast.solve(formula, maxSolutions, silentProbe);
  if (answer.count > 0) expect(verifyModel(formula, answer.solution)).toBeUndefined();
  return answer;
}

function uniform(variables, ratio, seed) {
  const random = new Random(seed);
  return random3Sat(variables, Math.round(ratio * variables), () => random.fraction());
}

/** The same models, but one clause is repeated with a further literal, so the formula no longer looks random. */
function uneven(line) {
  const formula = parseFormula(line);
  const clauses = clausesOf(formula);
  const other = [1, 2, 3, 4].find((variable) => !clauses[0].map(Math.abs).includes(variable));
  return formatFormula(formula.variables, [...clauses, [...clauses[0], other]]);
}

describe('its answers', () => {
  test.each(Object.keys(KINDS))('agree with those of restarts on formulas of the kind %s', (kind) => {
    const seeds = kind === '7-sat' ? 1 : 12;
    for (let seed = 0; seed < seeds; seed++) {
      const line = KINDS[kind](new Random(seed), seed / 30);
      const { count } = restarts.solve(parseFormula(line), 50, silentProbe);
      for (const most of [1, 2, 50]) expect(solve(line, most).count, `seed ${seed}`).toBe(Math.min(count, most));
    }
  });

  test('are the same by look-ahead and by a long search with learning', () => {
    const counts = [1, 2, 3, 4, 5, 6].map((seed) => {
      const line = uniform(150, 4.3, seed);
      const ahead = solve(line, 5000);
      const learned = solve(uneven(line), 5000);
      expect(ahead.stats.conflicts).toBe(0);
      expect(learned.count).toBe(ahead.count);
      expect(solve(uneven(line)).count).toBe(Math.min(ahead.count, 1));
      return ahead.count;
    });
    expect(new Set(counts.map(Math.sign))).toEqual(new Set([0, 1]));
  });

  test('count the seatings of pigeons', () => {
    expect(solve(pigeonhole(8, 7)).count).toBe(0);
    expect(solve(pigeonhole(8, 8), Infinity).count).toBe(40320);
  });

  test('are never a rounded count', () => {
    const clauses = clausesOf(parseFormula(uniform(120, 3.5, 1)));
    const line = formatFormula(180, clauses);
    expect(() => solve(line, Infinity)).toThrow('too many to count exactly');
    expect(solve(line, Number.MAX_SAFE_INTEGER).count).toBe(Number.MAX_SAFE_INTEGER);
  });

  test('owe nothing to the formula before', () => {
    const lines = [uniform(100, 4.2, 1), uniform(100, 4.6, 2), pigeonhole(7, 6), uneven(uniform(140, 4.2, 3))];
    expect(lines.toReversed().map((line) => solve(line))).toEqual(lines.map((line) => solve(line)).toReversed());
  });
});

describe('its choice of method', () => {
  test('refutes a random formula in a fraction of the nodes that learning needs', () => {
    const line = uniform(160, 4.6, 1);
    const [ahead, learned] = [solve(line), solve(uneven(line))];
    expect([ahead.count, learned.count]).toEqual([0, 0]);
    expect(ahead.nodes).toBeLessThan(learned.nodes / 4);
  });

  test('satisfies a random formula that is too large for any tree search', () => {
    expect(solve(uniform(3000, 4, 1)).count).toBe(1);
  });

  test('finds a small contradiction among many random clauses', () => {
    const bulk = clausesOf(parseFormula(uniform(600, 4.1, 1)));
    const signs = (variable) => [variable, -variable];
    const core = signs(601).flatMap((a) => signs(602).flatMap((b) => signs(603).map((c) => [a, b, c])));
    const { count, stats } = solve(formatFormula(603, [...core, ...bulk]));
    expect(count).toBe(0);
    expect(stats.flips).toBeGreaterThan(0);
  });

  test.each(['mixed', 'parity', 'colouring', 'circuit'])('spends no local search on the kind %s', (kind) => {
    expect(solve(KINDS[kind](new Random(1), 0.6)).stats.flips).toBe(0);
  });
});
