import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { featuredGroup } from '../../src/report/groups.js';
import { setNotes } from '../../src/report/notes.js';
import { Terminal } from '../../src/report/terminal.js';
import { type MadeSet, type MadeSolver, QUICK, SLOW, summaryOf } from './html-runs.js';

function drawn(set: MadeSet, colour = false) {
  const { run, sets } = summaryOf([set]);
  return new Terminal(colour).set(sets[0], run);
}

it("splits each idea's speedup into fewer nodes and cheaper nodes", () => {
  expect(drawn({ solvers: [SLOW, QUICK] })).toMatch(/^quick +slow +4\.00x \(4\.00–4\.00\) +10\.0x +0\.400x$/m);
});

it('says what kind of mean the ideas have, or else which solver they lack', () => {
  expect(drawn({ solvers: [SLOW, QUICK] })).toMatch(/0\.400x\nGeometric means of each maze's ratio.*\n\n$/);
  expect(drawn({ solvers: [SLOW, { ...QUICK, parent: 'plain' }] })).toContain(
    'Add plain to see what the idea of quick buys.',
  );
  expect(drawn({ solvers: [QUICK] })).not.toContain('Add');
});

it('says where a round trip is mostly the pipe, and names the remedy', () => {
  const {
    run,
    sets: [set],
  } = summaryOf([{ solvers: [SLOW, { ...QUICK, result: { timeSource: 'round-trip' } }] }]);
  // Its times are 20, 40, 60 and 80 µs.
  expect(setNotes(set, { ...run, pipeNs: 10_000 })).toEqual([expect.stringContaining('add ns=N')]);
  expect(setNotes(set, { ...run, pipeNs: 35_000 })[1]).toContain('over half of the time of quick (3 mazes)');
});

it('names a limit with the flag that lifts it, and what the means then cover', () => {
  const text = drawn({ solvers: [{ ...SLOW, status: (id) => (id === 3 ? 'node-limit' : undefined) }, QUICK] });
  expect(text).toMatch(/^slow +3\/4 /m);
  expect(text).toContain('Means over the 3 mazes that all compared solvers solved.');
  expect(text).toContain('slow (1 maze). --max-nodes none lifts the limit.');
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
  expect(lines.filter((line) => line.includes('verdict'))).toEqual([expect.stringContaining('speedup')]);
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
    expect(featuredGroup(summaryOf([{ solvers, bySize: true, instances: 6 }]).sets[0].groups).size).toBe(size);
  });
});
