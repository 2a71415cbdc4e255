// Right and faulty solvers, mixed at random, go through the count phase, `check` and `merge`. Only the processes are fake.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countPhase } from '../../src/bench/count/count-phase.js';
import { SolveRunner } from '../../src/bench/count/solve-runner.js';
import { problemOf } from '../../src/core/problem.js';
import { MAX_SOLUTIONS } from '../../src/core/solver.js';
import { shownFields } from '../../src/record/evidence.js';
import { applyEntry, startRun } from '../../src/record/run.js';
import { runOf, setEntry } from '../entries.js';
import { headerOf, mergedLines, stored } from '../record/fixtures.js';

const SYMMETRIES = [0, 1];

/** By how much its count is off, or that it reaches the node limit; and how many solutions it shows at most. */
const conduct = fc.record({
  error: fc.constantFrom(0, 0, 0, -1, 1, -99, 'limit'),
  shows: fc.constantFrom(0, 1, 99),
});

const world = fc.record({
  truth: fc.integer({ min: 0, max: 4 }),
  goal: fc.constantFrom('first', 'unique', 'all', 'all'),
  /** What the set's file is off by. */
  file: fc.constantFrom(undefined, undefined, undefined, 0, -1, 1),
  /** How many of the solvers are the problem's own, of which the first is its reference. */
  own: fc.integer({ min: 0, max: 2 }),
  solvers: fc.array(
    fc.record({ file: fc.constantFrom('a', 'b', 'c', 'd', 'e'), usual: conduct, odd: fc.option(conduct, { freq: 2 }) }),
    { minLength: 1, maxLength: 5 },
  ),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
});

function stage({ truth, goal, file, own, solvers }) {
  const most = MAX_SOLUTIONS[goal];
  const refs = solvers.map(({ file }, index) => ({
    name: `s${index}`,
    code: '',
    origin: index < own ? { kind: 'module', path: 'problem', inProblem: true } : { kind: 'module', path: file },
  }));
  const definition = {
    name: 'p',
    parse: String,
    verify() {},
    solvers: refs.slice(0, own).map(({ name }) => ({ name, solve() {} })),
  };
  const said = Math.max(0, truth + file);
  const known = file === undefined ? undefined : { atLeast: said, atMost: said, source: 'file' };

  function answer(index, { id, input }) {
    const { error, shows } = (input === '1' && solvers[index].odd) || solvers[index].usual;
    if (error === 'limit')
      return { id, status: 'node-limit', ...shownFields({ shown: Math.min(shows, truth, most - 1) }) };
    const solutions = Math.min(Math.max(0, truth + error), most);
    const shown = Math.min(Math.max(shows, Number(most === 1)), truth, solutions);
    // Under `first` it has to show its solution, and so is caught before its count is judged.
    if (most === 1 && solutions > shown) return { id, status: 'wrong' };
    return { id, status: 'ok', solutions, ...shownFields({ shown }) };
  }
  const launch = async ({ name }) => ({
    stop() {},
    async ask(task, { instance, instances }, listeners) {
      const index = Number(name.slice(1));
      if (task === 'count') for (const one of instances) listeners.counted(answer(index, one));
      return task === 'solve' ? answer(index, instance) : [];
    },
  });
  const problem = { ...problemOf(definition), file: { path: 'problem' } };
  return { most, refs, known, answer, launch, problem, terms: { goal, limits: {} } };
}

/** The record of a run, or of a shard, of these symmetries. */
async function recordOf({ problem, terms, launch, known }, solvers, ids, shard?) {
  const header = { ...headerOf(shard), options: { seed: 1, countOnly: true } };
  const [run, entries] = [startRun(header), [header]];
  const append = (entry) => {
    entries.push(entry);
    applyEntry(run, entry);
  };
  append({ ...setEntry([]), goal: terms.goal, solvers });
  const items = ids.map((id) => ({ id, name: 'one', input: String(id), size: 0, symmetry: id + 1, known }));
  append({ type: 'instances', set: 0, items });
  const quiet = { warn() {}, onProgress() {}, now: () => 0, cores: 2, giveUpAfter: 3 };
  await countPhase({ ...quiet, set: run.sets[0], problem, terms, launch, recorder: { run, append } });
  return [...entries, { type: 'end' }];
}

const wordOf = ({ status, confirmed }) => (status === 'ok' ? (confirmed ? 'confirmed' : 'unconfirmed') : status);

/** By solver, a word for each symmetry. */
function wordsIn([, ...entries]) {
  const [{ plan, results, instances }] = runOf(entries).sets;
  const ids = SYMMETRIES.filter((id) => instances.has(id));
  return Object.fromEntries(plan.solvers.map(({ name }, at) => [name, ids.map((id) => wordOf(results[at].get(id)))]));
}

test('the judge blames and confirms only on evidence, and every command passes the same ruling on', async () => {
  const seen = { disproving: 0, falselyConfirmed: 0, unconfirmed: 0, cleared: 0 };
  const property = fc.asyncProperty(world, async (made) => {
    const staged = stage(made);
    const { most, refs, known, answer, problem, terms, launch } = staged;
    const shuffled = made.order.flatMap((index) => refs[index] ?? []);
    const record = await recordOf(staged, refs, SYMMETRIES);
    const words = wordsIn(record);

    expect(wordsIn(await recordOf(staged, shuffled, SYMMETRIES))).toEqual(words);
    const shards = await Promise.all(
      SYMMETRIES.map((id) => recordOf(staged, shuffled, [id], { index: id + 1, of: 2, plan: 'plan' })),
    );
    expect(wordsIn(await mergedLines(shards.toReversed().map(stored)))).toEqual(words);

    const [runner, instance] = [new SolveRunner(problem, terms, launch), { name: 'one', input: '0', known }];
    const attempts = [];
    for (const solver of shuffled) attempts.push(await runner.attempt(solver, instance));
    const { results } = await runner.rule(instance, attempts);
    expect(Object.fromEntries(shuffled.map(({ name }, at) => [name, [wordOf(results[at])]]))).toEqual(
      wordsIn(shards[0]),
    );

    const right = Math.min(made.truth, most);
    const rows = refs.flatMap(({ name, origin }, index) =>
      SYMMETRIES.map((id) => {
        const { solutions, witnessed, distinct } = answer(index, { id, input: String(id) });
        const lineage = origin.inProblem ? name : origin.path;
        return { index, lineage, solutions, shown: distinct ?? Number(witnessed), word: words[name][id] };
      }),
    );
    const fileSays = known && Math.min(known.atLeast, most);
    const referenceSays = made.own > 0 ? rows.filter(({ index }) => index === 0).map(({ solutions }) => solutions) : [];
    for (const row of rows.filter(({ solutions }) => solutions !== undefined)) {
      const { solutions, lineage, word } = row;
      const others = rows.filter((other) => other.lineage !== lineage);
      const references = [fileSays, ...(row.index > 0 ? referenceSays : [])].filter((count) => count !== undefined);
      if (rows.some(({ shown }) => shown > solutions)) expect(word).toBe('wrong');
      if (solutions === right && word === 'wrong') {
        // Only a faulty reference gets a right answer blamed, and not one that the solver's own solutions disprove.
        expect(references.some((count) => count !== right && count >= row.shown)).toBe(true);
      }
      if (solutions !== right && word === 'confirmed') {
        expect(references.includes(solutions) || others.some((other) => other.solutions === solutions)).toBe(true);
        seen.falselyConfirmed++;
      }
      seen.disproving += Number(solutions === right && references.some((count) => count < row.shown));
      seen.unconfirmed += Number(word === 'unconfirmed');
    }
    const early = record
      .flatMap(({ type, items }) => (type === 'results' ? items : []))
      .filter(({ refuted }) => refuted);
    seen.cleared += Number(early.length > rows.filter(({ word }) => word === 'wrong').length);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  for (const [kind, times] of Object.entries(seen)) expect(times, kind).toBeGreaterThan(3);
});
