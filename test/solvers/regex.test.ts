import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CountingProbe } from '../../src/core/probes.js';
import { declaresSteps } from '../../src/core/solver.js';
import { firstMatchOf } from '../../src/problems/regex/first-match.js';
import { problems, solversNamed } from '../bundled.js';
import { describeWithShared, sharedPath } from '../shared.js';
import { audit } from './audit.js';
import { randomInstance } from './random-patterns.js';

const { regex } = problems;
const [naive, stack, memo, pike, v8] = solversNamed(regex, ['naive', 'stack', 'memo', 'pike', 'v8']);

function run(solver, input, maxNodes = Infinity) {
  const probe = new CountingProbe(maxNodes);
  const { solution } = solver.solve(solver.prepare(regex.parse(input)), 1, probe);
  return { match: String(solution ?? '-'), nodes: probe.nodes };
}

/** Of the verifier, and of each solver that takes the instance. */
function expectAll(input, match, solvers = regex.solvers) {
  const instance = regex.parse(input);
  const answers = solvers
    .filter((solver) => solver.supports?.(instance, 1) ?? true)
    .map((solver) => [solver.name, run(solver, input).match]);
  answers.push(['the verifier', String(firstMatchOf(instance) ?? '-')]);
  expect(
    answers.filter(([, answer]) => answer !== match),
    `${input.slice(0, 200)} gives ${match}`,
  ).toEqual([]);
}

const inputAt = (name, n) => regex.sets.find((set) => set.name === name).make({ n })[0].input;

describe.each([
  ['optional-letters', (n) => (n + 4) * 2 ** (n - 1) - 2],
  ['nested-plus', (n) => 6 * 2 ** n - 2 * n - 5],
  ['trailing-spaces', (n) => (n * (n + 1)) / 2 + n + 2],
  ['dot-stars', (n) => (n + 2) * (n + 5)],
])('%s', (name, nodes) => {
  test('takes naive and stack the nodes of its formula', () => {
    for (const n of [1, 2, 3, 7, 12]) {
      expect([naive, stack].map((solver) => run(solver, inputAt(name, n)).nodes)).toEqual([nodes(n), nodes(n)]);
    }
  });

  test('takes memo and pike at most a node for each element and position', () => {
    const { source, text } = regex.parse(inputAt(name, 100));
    for (const solver of [memo, pike]) {
      expect(run(solver, inputAt(name, 100)).nodes).toBeLessThanOrEqual(source.length * (text.length + 1));
    }
  });
});

test('random patterns match as in RegExp', () => {
  // A few patterns take exponential time even on so short a text.
  const isQuick = (input) => audit(regex, stack, input, 1, { maxNodes: 5000 }).count !== undefined;
  const agrees = (input) => {
    expectAll(input, run(v8, input).match);
    expect(run(stack, input)).toEqual(run(naive, input));
  };
  fc.assert(fc.property(randomInstance.filter(isQuick), agrees), { seed: 1, numRuns: 800 });
});

test.each([
  ...regex.picks.cases().map(({ input }) => input),
  // Captures: cleared at each turn, unset inside their own group, kept from a look-ahead, and filled backwards.
  '/(?:(a)|b)+\\1$/ "ab"',
  '/(a\\1)+/ "aaa"',
  '/\\1(a)/ "aa"',
  '/(?=(a+))a*b\\1/ "baaabac"',
  '/(?!(a)b)\\1a/ "aa"',
  '/(?<=\\1(ab))c/ "abcababc"',
  '/(?<=(\\d+)(\\d+))\\1$/ "10531"',
  '/(?<x>a|b)\\k<x>/i "abB"',
  '/(?=(a))??\\1b/ "ab"',
  // Letter case outside ASCII.
  '/[sk]/i "ſ\\u212aS"',
  '/(.)\\1/i "ſsßẞσς"',
  '/[^\\W]/i "ſ_"',
  '/µ/i "Μ"',
  // Escapes that only old syntax allows, and halves of a character.
  '/\\c\\8\\01{,2}\\k/ "\\\\c8\\u0001{,2}k"',
  '/[\\b\\d-x/]+/ "a\\b-/1"',
  '/^.$/ "😀"',
  '/😀+/ "😀😀"',
  '/b/y "ab"',
  '/b/dg "ab"',
])('%s matches as in RegExp', (input) => expectAll(input, run(v8, input).match));

test('only back-references and look-around are beyond memo and pike', () => {
  const supported = (source) => [memo, pike].map((solver) => solver.supports(regex.parse(`/${source}/ ""`), 1));
  for (const source of ['(a)\\1', '(?=a)', '(?!a)', '(?<=a)', '(?<!a)'])
    expect(supported(source)).toEqual([false, false]);
  for (const source of ['\\1', '(?<name>a)', '^\\b$']) expect(supported(source)).toEqual([true, true]);
});

test('each counted solver can be replayed', () => {
  expect(regex.solvers.filter(declaresSteps)).toEqual([naive, stack, memo, pike]);
});

test('a long match overflows the call stack of naive alone', () => {
  const input = `/(a|b)*c/ "${'ab'.repeat(15_000)}c"`;
  expect(() => run(naive, input)).toThrow(/call stack/);
  expectAll(input, '0,30001', [stack, memo, pike]);
});

test.each(
  [
    [`/(a+)+b/ "${'a'.repeat(3000)}"`, '-'],
    [`/(a+)+b|c/ "${'a'.repeat(3000)}c"`, '3000,3001'],
    [`/(?=(a+)+b)|(?<=(a*)*)c/ "${'a'.repeat(3000)}c"`, '3000,3001'],
    [`/(a+)+\\1b|c/ "${'a'.repeat(30)}c"`, '30,31'],
    [`/(?:a?){5000}b/ "b"`, '0,1'],
  ].map(([input, match]) => [input.split(' ')[0], input, match]),
)('%s does not hang the verifier, memo or pike', (_, input, match) => expectAll(input, match, [memo, pike]));

describeWithShared('the cases of AT&T testregex', () => {
  test('get the answers of JavaScript', () => {
    const [inputs, answers] = ['txt', 'expected'].map((extension) =>
      readFileSync(sharedPath('regex', `att.${extension}`), 'utf8')
        .trim()
        .split('\n'),
    );
    expect(inputs).toHaveLength(245);
    for (const [line, input] of inputs.entries()) expectAll(input, answers[line].split(' ')[0]);
  });
});
