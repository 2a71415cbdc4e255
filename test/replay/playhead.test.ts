import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CountingProbe } from '../../src/core/probes.js';
import { declaresSteps } from '../../src/core/solver.js';
import { Playhead } from '../../src/replay/page/playhead.js';
import { Race } from '../../src/replay/page/race.js';
import { sceneOf } from '../../src/replay/page/scene.js';
import { shapesOf } from '../../src/replay/page/tree-shapes.js';
import { tellStep } from '../../src/replay/page/words.js';
import { MOST_NODES_WHOLE } from '../../src/replay/search-tree.js';
import { opinionOf, runSpan } from '../../src/replay/solve.js';
import { STEP_WORDS, STRIDE } from '../../src/replay/step-window.js';
import { problems } from '../bundled.js';

const ESCARGOT = '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..';

const math = { startsFor: () => ({ prepare: 0, solve: 0 }), restart() {} };

/** A playhead whose runs happen in this thread, when `settle` is called. */
function playheadOf(solver, input, goal = 'all', isStarted = true) {
  const problem = { ...problems[solver.problem], ...solver.overrides };
  const extent = problem.variables?.of(problem.parse(input)) ?? { count: 10_000 };
  const waiting = [];
  const log = { runs: 0, longestWindow: 0 };
  const run = (span, report) => {
    let stopped = false;
    const deliver = (progress) => {
      log.longestWindow = Math.max(log.longestWindow, (progress.window?.words.length ?? 0) / STEP_WORDS);
      if (!stopped) report(structuredClone(progress));
      if (stopped && !solver.runsOn) throw new Error('The page has ended the thread');
    };
    waiting.push(() => {
      if (stopped) return;
      log.runs++;
      return runSpan({ problem, solver, math }, { input, extent, goal }, span, deliver).catch((error) =>
        expect(stopped, error).toBe(true),
      );
    });
    return () => {
      stopped = true;
    };
  };
  const playhead = new Playhead(extent.count, run, () => {});
  if (isStarted) playhead.seek(0);
  const settle = async () => {
    while (waiting.length > 0) await waiting.shift()();
    return playhead;
  };
  return { playhead, settle, log };
}

function finished(solver, input, goal = 'all') {
  const { playhead, settle } = playheadOf(solver, input, goal);
  playhead.finish();
  return settle();
}

const named = (problem, name) => problems[problem].solvers.find((solver) => solver.name === name);
const custom = (solve, more = {}) => ({ name: 'custom', problem: 'queens', solve, ...more });

/** Goes round four steps for `rounds` rounds, so the state after any step can be written down. */
const circling = (rounds) =>
  custom(
    (_instance, _max, probe) => {
      for (let round = 0; round < rounds; round++) {
        probe.check();
        probe.place(0, (round % 7) + 1);
        probe.force(1, (round % 5) + 1);
        probe.solution([]);
        probe.undo(0);
      }
      probe.scan();
      return { count: rounds };
    },
    { overrides: { verify() {} } },
  );

describe('the final counters equal those of the counting probe', () => {
  const inputs = { sudoku: ESCARGOT, queens: '6' };
  for (const [name, input] of Object.entries(inputs)) {
    const problem = problems[name];
    const { solvers } = problem;
    test.each(solvers.filter(declaresSteps))(`${name} $name`, async (solver) => {
      const probe = new CountingProbe();
      const instance = problem.parse(input);
      const { count } = solver.solve(solver.prepare?.(instance) ?? instance, 2, probe);
      const { state, ending } = await finished(solver, input, 'unique');
      expect(state.counters()).toEqual(probe.counters());
      expect(state.nodesAtDepth.reduce((sum, nodes) => sum + nodes)).toBe(probe.nodes);
      expect(ending).toMatchObject({ status: 'ok', count });
    });
  }
});

describe('a playhead', () => {
  test('shows the right state at any step of an endless search, in either direction, from a bounded window', async () => {
    const { playhead, settle, log } = playheadOf(circling(Infinity), '8');
    const nearEdge = fc.tuple(fc.nat(20), fc.integer({ min: -2, max: 2 })).map(([at, by]) => (at * STRIDE) / 4 + by);
    await fc.assert(
      fc.asyncProperty(fc.oneof(nearEdge, fc.nat(5 * STRIDE)), async (wanted) => {
        playhead.seek(wanted);
        const { state } = await settle();
        const step = Math.max(0, wanted);
        const round = Math.floor(step / 4);
        const values = [step % 4 > 0 ? (round % 7) + 1 : 0, step % 4 > 1 ? (round % 5) + 1 : 0];
        expect(state).toMatchObject({ steps: step, nodes: Math.ceil(step / 4), checks: Math.ceil(step / 4) });
        expect([...state.values.subarray(0, 2)]).toEqual(values);
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(log.longestWindow).toBe(2 * STRIDE);
  });

  test('sends for the next window before it is needed, forward and back', async () => {
    const { playhead, settle, log } = playheadOf(circling(Infinity), '8');
    const path = Array.from({ length: 100 }, (_, index) => (index * STRIDE) / 32);
    await settle();
    for (const step of [...path, ...path.toReversed()]) {
      playhead.seek(step);
      expect(playhead.state.steps).toBe(step);
      await settle();
    }
    expect(log.runs).toBeLessThan(10);
  });

  test.each([0, STRIDE / 2 - 1, STRIDE / 2, STRIDE])('steps back from the end of %i rounds', async (rounds) => {
    const playhead = await finished(circling(rounds), '8');
    expect(playhead.state).toMatchObject({ steps: 4 * rounds + 1, scans: 1 });
    playhead.seek(4 * rounds);
    expect(playhead.state).toMatchObject({ steps: 4 * rounds, scans: 0 });
    expect(playhead.ending).toBeUndefined();
  });

  test('jumps to an end that it has seen without another run', async () => {
    const { playhead, settle } = playheadOf(circling(STRIDE), '8');
    playhead.finish();
    (await settle()).seek(0);
    (await settle()).finish();
    expect(playhead.ending).toMatchObject({ count: STRIDE });
  });

  test('tells guesses, forced values and undos apart', async () => {
    const { playhead, settle } = playheadOf(circling(1), '3');
    (await settle()).seek(2);
    expect(sceneOf(playhead.state)).toMatchObject({ roles: ['guess', 'forced', 'empty'], latest: 1 });
    playhead.seek(4);
    expect(sceneOf(playhead.state)).toMatchObject({ roles: ['undone', 'empty', 'empty'], latest: 0 });
  });
});

describe('prunes and backjumps', () => {
  /** After its first step it goes round four: three guesses, and a jump back over them. */
  const jumping = custom((_instance, _max, probe) => {
    probe.prune(7, 8);
    for (let round = 0; ; round++) {
      for (const variable of [0, 1, 2]) {
        probe.place(variable, 1 + variable);
        probe.prune(4 + variable, 1 + (round % 7));
      }
      probe.backjump(0);
      for (const variable of [2, 1, 0]) probe.undo(variable);
    }
  });

  test('a pruned value is out until its guess is undone, in any window', async () => {
    const { playhead, settle } = playheadOf(jumping, '8');
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 4 * STRIDE }), async (step) => {
      playhead.seek(step);
      const [round, depth] = [Math.floor((step - 1) / 4), (step - 1) % 4];
      const lost = [4, 5, 6].slice(0, depth).map((row) => [row, new Map([[1 + (round % 7), row === 3 + depth]])]);
      expect(sceneOf((await settle()).state).pruned).toEqual(new Map([[7, new Map([[8, step === 1]])], ...lost]));
    });
    await fc.assert(property, { seed: 1, numRuns: 30, examples: [[1], [2 * STRIDE], [2 * STRIDE + 1]] });
  });

  test('a backjump is one step, and counts each undo', async () => {
    const { playhead, settle } = playheadOf(jumping, '8');
    (await settle()).seek(5);
    const { state } = playhead;
    expect(state).toMatchObject({ kind: 'backjump', nodes: 3, backtracks: 3 });
    expect(sceneOf(state).roles.slice(0, 4)).toEqual(['undone', 'undone', 'undone', 'empty']);
    expect(tellStep(state, (row, column) => `${row}:${column}`)).toBe('Backjump: undo 0:1 and the 2 guesses after it');
    expect(shapesOf(state.tree.path(), true).shapes.map(({ node }) => node.jump)).toEqual([3, 0, 0, 0]);
  });
});

test('a conflict is a step that marks its values, in any window and among prunes', async () => {
  const clashing = custom((_instance, _max, probe) => {
    for (let round = 0; ; round++) {
      probe.place(round % 5, 1);
      probe.force(7, 2);
      probe.conflict([round % 5, 7]);
      probe.prune(6, 3);
      probe.undo(round % 5);
    }
  });
  const { playhead, settle } = playheadOf(clashing, '8');
  for (const round of [0, 1, STRIDE / 2, STRIDE + 3, 2]) {
    playhead.seek(4 * round + 3);
    const { state } = await settle();
    const told = tellStep(state, (row, column) => `${row}:${column}`);
    expect(told).toBe(`Conflict: ${round % 5}:1 and 7:2: 1 value ruled out`);
    expect(sceneOf(state).roles.flatMap((role, row) => (role === 'in-conflict' ? row : []))).toEqual([round % 5, 7]);
    expect(state.pruned).toEqual([{ variable: 6, value: 3 }]);
  }
});

test('a reason goes with the next step or prune, and is no step itself, in any window', async () => {
  const explaining = custom((_instance, _max, probe) => {
    for (let round = 0; ; round++) {
      probe.because(`place ${round}`);
      probe.place(0, 1);
      probe.because(`prune ${round}`);
      probe.prune(1, 1);
      probe.because({ stuck: 1, causes: [0] });
      probe.undo(0);
    }
  });
  const { playhead, settle } = playheadOf(explaining, '8');
  for (const round of [0, STRIDE / 2, 3 * STRIDE, 1]) {
    playhead.seek(2 * round + 1);
    expect((await settle()).reasons.map(({ text }) => text)).toEqual([`place ${round}`, `prune ${round}`]);
    playhead.seek(2 * round + 2);
    expect(sceneOf((await settle()).state, playhead.reasons)).toMatchObject({
      stuck: new Set([1]),
      causes: new Set([0]),
    });
  }
});

test('a step keeps only its first twenty reasons, however many it is given', async () => {
  const talkative = custom((_instance, _max, probe) => {
    probe.place(0, 1);
    for (let at = 0; at < 1000; at++) probe.because(`${at}`) ?? probe.prune(1, 1);
    return { count: 0 };
  });
  const { playhead, settle } = playheadOf(talkative, '8');
  (await settle()).seek(1);
  expect(playhead.reasons.map(({ text }) => Number(text))).toEqual([...Array(20).keys()]);
});

describe('a solver that catches all that is thrown', () => {
  const catching = (search) =>
    custom(
      (_instance, _max, probe) => {
        try {
          return search(probe);
        } catch {
          return { count: 0 };
        }
      },
      { runsOn: true },
    );
  const long = catching((probe) => {
    for (let round = 0; round < 2 * STRIDE; round++) probe.place(0, 1) ?? probe.undo(0);
    return { count: 7 };
  });

  test('is not cut short by the end of a span', async () => {
    const reports = [];
    const task = { input: '8', extent: { count: 8 }, goal: 'all' };
    await runSpan({ problem: problems.queens, solver: long, math }, task, { from: 0, until: STRIDE }, (one) =>
      reports.push(one),
    );
    expect(reports.at(-1).reached).toBe(STRIDE);
    expect(reports.filter(({ window }) => window.ending)).toEqual([]);
    expect((await finished(long, '8')).ending).toMatchObject({ status: 'ok', count: 7 });
  });

  test.each([
    [(probe) => probe.undo(0), 'error', 'no placement stands'],
    [(probe) => probe.solution(Array(8).fill(1)), 'wrong', 'attack each other'],
  ])('still ends on its own fault %#', async (search, status, words) => {
    expect((await finished(catching(search), '8')).ending).toEqual({ status, message: expect.stringContaining(words) });
  });

  test('gives no opinion past the node limit', async () => {
    const problem = { ...problems.queens, defaultLimits: { maxNodes: 10 } };
    const opinion = await opinionOf({ problem, solver: long, math }, { input: '8', goal: 'all' });
    expect(opinion).toEqual({ shown: 0, gaveUp: true });
  });
});

describe('the ending of a solver that', () => {
  test('has supports and prepare', async () => {
    const solver = custom((count) => ({ count }), { supports: ({ n }) => n < 9, prepare: ({ n }) => 2 * n });
    expect((await finished(solver, '8')).ending).toMatchObject({ status: 'ok', count: 16 });
    expect((await finished(solver, '9')).ending).toEqual({ status: 'unsupported' });
  });

  test('overflows the stack', async () => {
    const dive = (probe) => {
      probe.place(0, 1);
      probe.undo(0);
      return dive(probe) + 1;
    };
    const { state, ending } = await finished(
      custom((_instance, _max, probe) => dive(probe)),
      '8',
    );
    expect(ending).toEqual({ status: 'stack-overflow' });
    expect(state.nodes).toBeGreaterThan(1000);
  });

  test.each([
    ['returns nothing', () => {}, 'must return'],
    ['counts variables from 1', (probe) => probe.place(8, 1), 'from 0 to 7'],
    ['counts values from 0', (probe) => probe.force(0, 0), 'from 1 to 8'],
    ['undoes nothing', (probe) => probe.undo(0), 'no placement stands'],
    ['undoes out of order', (probe) => probe.place(0, 1) ?? probe.undo(1), 'of variable 0'],
    ['prunes a value that is none', (probe) => probe.prune(0, 9), 'probe.prune(0, 9)'],
    ['blames a variable that is none', (probe) => probe.conflict([8]), 'probe.conflict names 8'],
    ['gives a cause that is none', (probe) => probe.because({ causes: [8] }), 'probe.because names 8'],
    ['throws with no message', () => Promise.reject(new TypeError()), 'TypeError was thrown, with no message'],
    ['jumps to no placement', (probe) => probe.backjump(0), 'no placement of that variable'],
    [
      'jumps and does not undo',
      (probe) => probe.place(0, 1) ?? probe.place(1, 1) ?? probe.backjump(0) ?? probe.place(2, 1),
      'call probe.undo for each',
    ],
    ['never undoes', (probe) => Array.from({ length: 9 }, () => probe.place(0, 1)), 'Call probe.undo'],
  ])('%s', async (_title, misuse, message) => {
    const solver = custom((_instance, _max, probe) => misuse(probe));
    expect((await finished(solver, '8')).ending).toEqual({
      status: 'error',
      message: expect.stringContaining(message),
    });
  });
});

describe('the search tree', () => {
  const kindsOf = ({ tree }) => shapesOf(tree.path(), tree.isWhole).shapes.map(({ kind }) => kind);
  const outline = ({ value, children, isSolution }) =>
    children.length > 0 ? `${value}(${children.map(outline).join(' ')})` : `${value}${isSolution ? '!' : 'x'}`;

  test("of four queens is the textbook's", async () => {
    const { state } = await finished(named('queens', 'naive'), '4');
    expect(outline(state.tree.path()[0])).toBe('0(1(3x 4(2x)) 2(4(1(3!))) 3(1(4(2!))) 4(1(3x) 2x))');
    expect(kindsOf(state).filter((kind) => kind === 'dead-end')).toHaveLength(4);
  });

  test('of six queens is drawn whole', async () => {
    const kinds = kindsOf((await finished(named('queens', 'naive'), '6')).state);
    expect([kinds.length, kinds.filter((kind) => kind === 'solution').length]).toEqual([153, 4]);
  });

  test.each([
    ['nine queens', named('queens', 'bitmask'), '9', 45],
    ['a root with thousands of branches', circling(5000), '8', MOST_NODES_WHOLE + 2],
  ])('of %s accounts for every node and solution at any step, in few shapes', async (_title, solver, input, most) => {
    const { playhead, settle } = playheadOf(solver, input);
    const property = fc.asyncProperty(fc.nat(20_000), async (step) => {
      playhead.seek(step);
      const { tree, nodes, solutions } = (await settle()).state;
      const { shapes } = shapesOf(tree.path(), tree.isWhole);
      const total = (of) => shapes.reduce((sum, shape) => sum + of(shape), 0);
      expect(total(({ kind, node }) => (kind === 'summary' ? node.nodes : 1))).toBe(nodes + 1);
      expect(total(({ kind, node }) => (kind === 'summary' ? node.solutions : Number(kind === 'solution')))).toBe(
        solutions,
      );
      expect(shapes.length).toBeLessThanOrEqual(tree.isWhole ? MOST_NODES_WHOLE + 1 : most);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('a race', () => {
  async function raceOf(delayMs) {
    const lanes = [playheadOf(circling(1), '8'), playheadOf(named('queens', 'boolean'), '4')];
    const race = new Race(delayMs);
    race.enter(await Promise.all(lanes.map(({ settle }) => settle())));
    return { race, steps: () => Promise.all(lanes.map(async ({ settle }) => (await settle()).state.steps)) };
  }

  test('takes a step at once and then one after each delay, which may change as it plays', async () => {
    const { race, steps } = await raceOf(250);
    race.play();
    for (let ms = 0; ms < 700; ms += 20) race.tick(20);
    expect(await steps()).toEqual([3, 3]);
    race.setDelay(5);
    race.tick(20);
    expect(await steps()).toEqual([5, 8]);
    race.pause();
    race.tick(100);
    expect(await steps()).toEqual([5, 8]);
  });

  test.each([
    ['a pause', []],
    ['Play and then a pause', ['play']],
    ['End and then a pause', ['finish']],
  ])('that is on its way back to a far place stops at %s, and keeps the place', async (_title, before) => {
    const { playhead, settle, log } = playheadOf(circling(Infinity), '8', 'all', false);
    const race = new Race(100);
    race.enter([playhead], [5 * STRIDE]);
    for (const action of before) race[action]();
    race.pause();
    await settle();
    expect([race.steps, playhead.isHalted, log.runs]).toEqual([[5 * STRIDE], true, 0]);
    race.play();
    expect((await settle()).state.steps).toBe(5 * STRIDE);
  });

  test('keeps a far place while a solver has stalled on its way there', () => {
    let report = (_progress) => {};
    const run = (_span, listener) => {
      report = listener;
      return () => {};
    };
    const playhead = new Playhead(8, run, () => {});
    const race = new Race(100);
    race.enter([playhead], [50_000]);
    report({ reached: 20_000, stalledSeconds: 3 });
    race.play();
    race.pause();
    expect([race.steps, playhead.isHalted]).toEqual([[50_000], true]);
  });

  test('ends with no delay, and steps back along the way it came', async () => {
    const { race, steps } = await raceOf(0);
    race.play();
    // 16 nodes, as many undos, 2 solutions and the end.
    expect(await steps()).toEqual([5, 35]);
    expect(race.mode).toBe('paused');
    race.step(1);
    race.step(-1);
    expect(await steps()).toEqual([5, 34]);
    race.step(-30);
    expect(await steps()).toEqual([4, 4]);
  });
});
