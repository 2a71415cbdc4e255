import { expect, test } from 'vitest';
import { DistinctSolutions } from '../../src/core/distinct-solutions.js';
import { Judge } from '../../src/core/judge.js';
import { SharedData } from '../../src/core/shared-data.js';

/** `a=3/2` is the solver a with the count 3, which shows 2. `a@old` is a version of it, and `*a` a checking solver. */
function rulings(words: string, known?, maxSolutions = Infinity) {
  const testimonies = words.split(' ').map((word, position) => {
    const [, star, solver, count, shown = 0] = /^(\*?)([\w@]+)=(\d*)(?:\/(\d+))?$/.exec(word);
    const rank = star ? position : undefined;
    return {
      solver,
      lineage: solver.split('@')[0],
      count: count ? Number(count) : undefined,
      shown: Number(shown),
      rank,
    };
  });
  const judge = new Judge({ maxSolutions, known, testimonies });
  return testimonies.map((one) => (one.count === undefined ? '-' : judge.weigh(one).is)).join(' ');
}

const FILE = (count: number) => ({ atLeast: count, atMost: count, source: 'file', line: 3 });

test.each([
  ['a solver alone', 'a=0', 'unconfirmed'],
  ['a reference alone', '*a=0', 'unconfirmed'],
  ['two that agree', 'a=4 b=4', 'confirmed confirmed'],
  ['two that differ', 'a=4 b=5', 'unconfirmed unconfirmed'],
  ['two against one', 'a=4 b=4 c=5', 'unconfirmed unconfirmed unconfirmed'],
  ['two against one that is refuted', 'a=4/4 b=4 c=3', 'confirmed confirmed wrong'],
  ['two versions that agree', 'a=4 a@old=4', 'unconfirmed unconfirmed'],
  ['a reference and its old version', '*a=6 a@old=7', 'unconfirmed unconfirmed'],
  ['the same, with solutions to show', '*a=6/6 a@old=7/7', 'wrong unconfirmed'],
  ['a reference against another', '*a=6 b=7/1', 'unconfirmed wrong'],
  ['a reference against solutions', '*a=6/6 b=7/7', 'wrong unconfirmed'],
  ['a refuted reference, and the next', '*a=6 *b=8 c=7/7', 'wrong unconfirmed wrong'],
  ['a reference that differs between symmetries', '*a=6 *a=7 b=6', 'unconfirmed unconfirmed unconfirmed'],
  ['solutions of several solvers, which are not pooled', 'a=2/2 b=2/2', 'confirmed confirmed'],
  ['the solutions of a solve that was stopped', 'a=/3 b=2 c=2', '- wrong wrong'],
  ['a count below its own solutions', 'a=0/1', 'wrong'],
])('%s', (_, words, expected) => {
  expect(rulings(words)).toBe(expected);
});

test('a known count overrules a checker, and solutions overrule that', () => {
  expect(rulings('*a=3 b=2', FILE(2))).toBe('wrong confirmed');
  expect(rulings('a=0 b=1/1', FILE(0), 1)).toBe('wrong confirmed');
  expect(rulings('a=2 b=3/3', FILE(2))).toBe('wrong unconfirmed');
  const testimonies = [{ solver: 'b', lineage: 'b', shown: 3 }];
  expect(new Judge({ maxSolutions: Infinity, known: FILE(2), testimonies }).erratum).toMatch(
    /^file:3 gives the count 2, but b shows 3/,
  );
});

test('a count that meets its goal needs only that many solutions', () => {
  expect(rulings('a=2/2', undefined, 2)).toBe('confirmed');
  expect(rulings('a=2/1', undefined, 2)).toBe('unconfirmed');
  expect(rulings('a=2 b=1', { atLeast: 2 }, 2)).toBe('confirmed wrong');
});

/** `a=7` claims that 7 is the best, `a=` that there is no solution, and `a~7` had shown 7 when it was stopped. */
function bestJudge(words: string, direction, known?) {
  const testimonies = words.split(' ').map((word, position) => {
    const [, star, solver, sign, objective] = /^(\*?)([\w@]+)([=~])(.*)$/.exec(word);
    const shown = objective ? 1 : 0;
    return {
      ...{ solver, lineage: solver.split('@')[0], shown, rank: star ? position : undefined },
      ...{ count: sign === '=' ? shown : undefined, objective: objective ? Number(objective) : undefined },
    };
  });
  const judge = new Judge({ maxSolutions: 1, direction, known, testimonies });
  return { judge, judgements: testimonies.map((one) => one.count !== undefined && judge.weigh(one)) };
}

const BEST = (best: number) => ({ atLeast: 1, best, source: 'file', line: 3 });

test.each([
  ['a verified solution alone', 'a=7', 'unconfirmed'],
  ['two that agree', 'a=7 b=7', 'confirmed confirmed'],
  ['two versions that agree', 'a=7 a@old=7', 'unconfirmed unconfirmed'],
  ['a better solution', 'a=7 b=8', 'wrong unconfirmed'],
  ['two against a better solution', 'a=7 b=7 c=8', 'wrong wrong unconfirmed'],
  ['a checker that is beaten', '*a=7 b=8', 'wrong unconfirmed'],
  ['a checker that agrees', '*a=7 b=7', 'confirmed confirmed'],
  ['a better solution from a solve that was stopped', '*a=7 b=7 c~8', 'wrong wrong -'],
  ['an equal solution from a solve that was stopped', 'a=7 b~7', 'unconfirmed -'],
  ['no solution, against one of 0', 'a= b~0', 'wrong -'],
  ['no solution, against a negative one', 'a= b=-5', 'wrong unconfirmed'],
  ['two that find no solution', 'a= b=', 'confirmed confirmed'],
  ['sums that differ by rounding', `a=${0.1 + 0.2} b=0.3`, 'confirmed confirmed'],
  ['a sum that should have been 0', `a=${0.1 + 0.2 - 0.3} b=0`, 'confirmed confirmed'],
  ['a sum of large terms that cancel', `a=${50000.3 - 50000}`, 'confirmed', BEST(0.3)],
  ['fractions that differ', 'a=0.3 b=0.300001', 'wrong unconfirmed'],
  ['large whole numbers that differ by one', 'a=900000000000000 b=900000000000001', 'wrong unconfirmed'],
  ['a known best', 'a=7 b=6', 'confirmed wrong', BEST(7)],
  ['a known best that no one reaches', '*a=6 b=6', 'wrong wrong', BEST(7)],
  ['a known best that is beaten', 'a=7 b=8', 'wrong unconfirmed', BEST(7)],
  ['a known count', 'a= b=3', 'wrong unconfirmed', { atLeast: 2, atMost: 2 }],
  ['a known lack of solutions', 'a=', 'confirmed', { atLeast: 0, atMost: 0 }],
])('under best, %s', (_, words, expected, known = undefined) => {
  const rulingsOf = (...given) =>
    bestJudge(...given)
      .judgements.map((one) => one.is ?? '-')
      .join(' ');
  expect(rulingsOf(words, 'maximise', known)).toBe(expected);
  const negated = words.replace(/(?<=[=~])\S+/g, (objective) => String(-objective));
  expect(rulingsOf(negated, 'minimise', known && { ...known, best: known.best && -known.best })).toBe(expected);
});

test('a ruling on a claim to be best names the better solution, or the file that it disproves', () => {
  const { judge, judgements } = bestJudge('a=12 b~11', 'minimise', BEST(12));
  expect(judgements[0].message).toBe('found 12 as the best, but b shows a solution that reaches 11');
  expect(judge.erratum).toBe(
    'file:3 gives the best as 12, but b shows a solution that reaches 11, so that answer is ignored',
  );
});

test('a solution that is shown again is not another one', () => {
  const evidenceOf = (most: number, solutions: number[][]) => {
    const distinct = new DistinctSolutions(most);
    for (const solution of solutions) distinct.add(Int32Array.from(solution));
    return distinct.evidence(true);
  };
  expect(
    evidenceOf(10, [
      [1, 23],
      [12, 3],
      [1, 23],
    ]),
  ).toEqual({ shown: 2 });
  const many = Array.from({ length: 300_000 }, (_, index) => [index % 1000, Math.floor(index / 1000)]);
  expect(evidenceOf(1e6, many)).toEqual({ shown: 300_000 });
  expect(evidenceOf(1000, many)).toEqual({ shown: 1000, told: 300_000 });
});

test.each([
  ['a list of lists', () => [[1], [2]], (rows) => [...rows], (rows) => rows[1].fill(0)],
  ['a typed array', () => Uint8Array.of(1, 2), (cells) => ({ cells: cells.subarray(0) }), ({ cells }) => cells.fill(0)],
  ['a map in an object', () => new Map([[1, 2]]), (map) => ({ map }), ({ map }) => map.set(1, 3)],
  ['an object', () => ({ solved: false }), (state) => state, (state) => Object.assign(state, { solved: true })],
])('a change is seen in %s that two parses share', (_, make, parse, change) => {
  const data = make();
  const shared = new SharedData(parse(data), parse(data));
  change(parse(structuredClone(data)));
  expect(() => shared.requireUnchanged('mine')).not.toThrow();
  change(parse(data));
  expect(() => shared.requireUnchanged('mine')).toThrow('mine changes it');
});
