import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  type MadeSet,
  type MadeSolver,
  moduleOf,
  printed,
  programOf,
  prose,
  QUICK,
  SLOW,
  saidOf,
  summaryOf,
} from '../made-runs.js';

const drawn = (set: MadeSet, colour = false) => printed(summaryOf([set]), { details: true, colour });

it("splits each idea's speedup into the number of nodes and their speed, and calls a loss a loss", () => {
  expect(drawn({ solvers: [SLOW, QUICK] })).toMatch(
    /^quick +slow +4\.00x \(4\.00–4\.00\) +10\.0x fewer nodes +2\.50x more time$/m,
  );
  const wider = { ...QUICK, nodes: 1999 };
  expect(drawn({ solvers: [SLOW, wider] })).toMatch(/^quick +slow +4\.00x \S+ +2\.00x more nodes +8\.00x less time$/m);
  expect(drawn({ solvers: [SLOW, wider], rounds: 0 })).toMatch(/^quick .* 2\.00x more nodes than slow$/m);
});

it('says what kind of mean the ideas have, or else which solver they lack', () => {
  expect(drawn({ solvers: [SLOW, QUICK] })).toMatch(/2\.50x more time\nGeometric means of each maze's ratio/);
  expect(drawn({ solvers: [SLOW, { ...QUICK, parent: 'plain' }] })).toContain(
    'Add plain to see what the idea of quick buys.',
  );
  expect(drawn({ solvers: [QUICK] })).not.toContain('Add');
});

it('says where a round trip is mostly the pipe', () => {
  const summary = summaryOf([{ solvers: [SLOW, programOf(QUICK, 'kept-alive')] }]);
  // Its times are 20, 40, 60 and 80 µs.
  const said = (pipeNs: number) => saidOf({ ...summary, run: { ...summary.run, pipeNs } }).join(' ');
  expect(said(10_000)).not.toContain('over half');
  expect(said(35_000)).toContain('over half of the time of quick on 3 of 4 mazes');
});

it('gives a piece of advice once in a run, and a timeout no command', () => {
  const text = 'no answer within 1 s. To reproduce: backtrack-bench solve x';
  const hangs = programOf({ name: 'hangs', status: (id) => (id === 3 ? 'timeout' : undefined) }, 'per-instance');
  const sets = ['one', 'two'].map((name) => ({
    name,
    text,
    solvers: [SLOW, hangs, programOf({ name: 'piped' }, 'kept-alive')],
  }));
  const whole = prose(printed(summaryOf(sets), { details: true }));
  expect([/ns=N/g, /--timeout none/g].map((advice) => whole.match(advice).length)).toEqual([1, 1]);
  expect(printed(summaryOf(sets))).not.toMatch(/^To reproduce/m);
});

it('shows memory only where solvers of a kind differ in it, or one needs much', () => {
  const holding = (name: string, megabytes: number) => ({ name, result: { peakBytes: megabytes * 2 ** 20 } });
  const isShown = (...solvers: MadeSolver[]) => printed(summaryOf([{ solvers }])).includes('memory');
  expect(isShown(holding('a', 60), holding('b', 66))).toBe(false);
  expect(isShown(holding('a', 60), { ...programOf({ name: 'c' }, 'kept-alive'), ...holding('c', 2) })).toBe(false);
  expect(isShown(holding('a', 60), moduleOf(holding('b', 130)))).toBe(true);
  expect(isShown(holding('a', 400))).toBe(true);
});

it('keeps the default run and the quick one short, even on a busy machine and with a mixed verdict', () => {
  const idea = 'Keeps the free columns and the attacked diagonals as bit masks.';
  const solvers = [
    SLOW,
    ...[1, 2, 3, 4].map((at) => ({ ...QUICK, name: `variant-${at}`, ns: 70_000 / at })),
    { ...QUICK, name: 'uneven', slowdown: (id: number) => (id === 19 ? 99 : 1) },
    { name: 'tuned', nodes: 1, ns: 10 },
  ];
  const lines = (...sets: Partial<MadeSet>[]) =>
    printed(
      summaryOf(
        sets.map((set, at) => ({ name: `set${at}`, solvers, text: idea, otherLoad: 1, instances: 20, ...set })),
      ),
    ).split('\n').length - 1;
  expect(lines({}, { bySize: true, instances: 7 })).toBeLessThanOrEqual(50);
  expect(lines({}, {}, { bySize: true, instances: 11, lastRounds: 1 })).toBeLessThanOrEqual(75);
});

it('names a limit with the flag that lifts it, and what the means then cover', () => {
  const text = drawn({ solvers: [{ ...SLOW, status: (id) => (id === 3 ? 'node-limit' : undefined) }, QUICK] });
  expect(text).toMatch(/^slow +2 +3\/4 /m);
  expect(text).toContain('Means over the 3 of 4 mazes that all compared solvers solved.');
  expect(text).toContain('slow reached the limit of 1,000,000 nodes on 1 of 4 mazes (maze m3).');
  expect(text).toContain('--max-nodes none lifts the limit');
});

it('never calls a solver faster that gave a wrong answer', () => {
  expect(drawn({ solvers: [SLOW, { ...QUICK, status: (id) => (id ? undefined : 'wrong') }] })).toMatch(
    /^quick +3\/4 .* wrong$/m,
  );
});

it('shows the spread over symmetries, as a lower bound where a limit cut it short', () => {
  const solvers: MadeSolver[] = [SLOW, { ...QUICK, status: (id) => (id === 3 ? 'node-limit' : undefined) }];
  const text = drawn({ solvers, symmetries: 2 });
  // Costs run 1, 2 and 3, 4 times the first.
  expect(text).toMatch(/^slow +nodes +1\.67x +2\.00x$/m);
  expect(text).toMatch(/^quick +nodes +at least .* at least 3,330x$/m);
});

it.each([false, true])('keeps many solvers with long paths within 100 columns (by size: %s)', (bySize) => {
  const names = Array.from({ length: 12 }, (_, index) => `${'homework/'.repeat(index)}s${index}.ts`);
  const solvers = names.map((name, index) => ({ name, parent: names[index - 1], nodes: 10 ** index, ns: 9 ** index }));
  const lines = drawn({ solvers, bySize }).split('\n');
  expect(lines.filter(({ length }) => length > 100)).toEqual([]);
  expect(lines.find((line) => line.includes('verdict'))).toContain('speedup');
});

it("adds colour without moving anything, and passes on none of a user's escapes", () => {
  const set = { name: 'a\x1b[2Jb', solvers: [SLOW, { ...QUICK, name: 'c\x1b]0;d\x07' }] };
  expect(drawn(set)).not.toContain('\x1b');
  expect(drawn(set, true)).toContain('\x1b[32mfaster');
  expect(stripVTControlCharacters(drawn(set, true))).toBe(drawn(set));
});

describe('the featured size, of 4 to 9', () => {
  const upTo = (size: number): MadeSolver => ({
    name: `up-to-${size}`,
    status: (id) => (4 + id > size ? 'node-limit' : undefined),
  });
  it.each([
    ['is the largest, though one solver drops out', [SLOW, QUICK, upTo(5)], 9],
    ['keeps the baseline', [upTo(7), SLOW, QUICK], 7],
    ['keeps most solvers', [SLOW, upTo(5), upTo(6), upTo(8)], 6],
  ])('%s', (_, solvers, size) => {
    expect(summaryOf([{ solvers, bySize: true, instances: 6 }]).sets[0].featured.size).toBe(size);
  });
});

it('gives each answer of a size where solvers disagree, whichever comes first', () => {
  const counting = (name: string, count: number) => moduleOf({ name, nodes: 9, countOn: (id) => (id ? count : 1) });
  const solvers = [counting('few', 4), counting('many', 1200)];
  for (const order of [solvers, solvers.toReversed()]) {
    expect(drawn({ solvers: order, bySize: true, instances: 2 })).toMatch(/^ +4 +9 +9 +1\n +5 +19 +19 +4 or 1,200$/m);
  }
});
