// The reasons that solvers give for their steps are true, and are worked out only where they are wanted.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CountingProbe } from '../../src/core/probes.js';
import { declaresSteps, search } from '../../src/core/solver.js';
import { clausesOf } from '../../src/problems/sat/formula.js';
import { pigeonhole } from '../../src/problems/sat/sets.js';
import { constraintSolvers } from '../../src/solvers/csp/index.js';
import { problems } from '../bundled.js';

/** Keeps each reason with the values that stood when it was given, and with the call that it explains. */
class Listener extends CountingProbe {
  wantsReasons = true;
  told = [];
  private levels = [[]];

  because(reason) {
    const values = new Map(this.levels.flat());
    this.told.push({ ...(typeof reason === 'string' ? { text: reason } : reason), values });
  }
  place(variable, value) {
    super.place(variable, value);
    this.levels.push([[variable, value]]);
  }
  force(variable, value) {
    super.force(variable, value);
    this.levels.at(-1).push([variable, value]);
    if (this.told.length > 0) this.told.at(-1).forced ??= [variable, value];
  }
  undo(variable) {
    super.undo(variable);
    this.levels.pop();
  }
}

const named = (problem, name) => problems[problem].solvers.find((solver) => solver.name === name);
function run(problem, solver, input, probe, goal = problem.defaultGoal) {
  const instance = problem.parse(input);
  search(solver, solver.prepare?.(instance) ?? instance, goal, probe);
  return probe;
}
const toldBy = (problem, name, input) => run(problems[problem], named(problem, name), input, new Listener()).told;

/** Every way to give each variable one of its values. */
const assignments = (domains) =>
  domains.reduce((all, domain) => all.flatMap((one) => domain.map((value) => [...one, value])), [[]]);

test.each(Object.values(problems))('no solver of $name gives a reason unasked, or counts one as work', (problem) => {
  const inputs = problem.picks
    .cases()
    .slice(0, 8)
    .map(({ input }) => input);
  const unasked = () => Object.assign(new CountingProbe(), { because: () => expect.unreachable() });
  for (const solver of problem.solvers.filter((one) => declaresSteps(one) && one.name !== 'no-pruning')) {
    for (const input of inputs.filter((one) => solver.supports?.(problem.parse(one), 1, problem.defaultGoal) ?? true)) {
      expect(run(problem, solver, input, new Listener()).counters()).toEqual(
        run(problem, solver, input, unasked()).counters(),
      );
    }
  }
});

test.each(['naive', 'units', 'watched', 'learning', 'restarts'])(
  'the clauses that %s names do what it says',
  (name) => {
    const literal = fc.integer({ min: -7, max: 7 }).filter(Boolean);
    const clause = fc.uniqueArray(literal, { minLength: 2, maxLength: 3, selector: Math.abs });
    const seen = new Set();
    const property = fc.property(fc.array(clause, { minLength: 8, maxLength: 30 }), (written) => {
      const input = `7 ${written.map((one) => `${one.join(' ')} 0`).join(' ')}`;
      const clauses = clausesOf(problems.sat.parse(input));
      const isTrue = (one, value) => value === (one > 0 ? 1 : 2);
      const meets = (values, literals) => literals.some((one) => isTrue(one, values[Math.abs(one) - 1]));
      const models = assignments(Array(7).fill([1, 2])).filter((values) => clauses.every((one) => meets(values, one)));
      const probe = run(problems.sat, named('sat', name), input, new Listener(), 'all');

      for (const { text, values, forced } of probe.told) {
        const literals = [...text.matchAll(/(¬?)x(\d+)/g)].map(([, not, number]) => (not ? -number : Number(number)));
        const [, number] = /lause (\d+)/.exec(text) ?? [];
        if (number) expect(literals.toSorted()).toEqual(clauses[number - 1].toSorted());
        expect(
          models.every((model) => meets(model, literals)),
          text,
        ).toBe(true);
        const notFalse = literals.filter((one) => !isTrue(-one, values.get(Math.abs(one) - 1)));
        expect(notFalse, text).toEqual(text.startsWith('By') ? [(forced[0] + 1) * (forced[1] === 1 ? 1 : -1)] : []);
        seen.add(text.split(' ')[0]);
      }
      expect(probe.told.filter(({ text }) => text.startsWith('By'))).toHaveLength(probe.forced);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(seen.size).toBeGreaterThanOrEqual({ naive: 1, units: 2, watched: 2 }[name] ?? 3);
  },
);

test('restarts still names the right clauses after it has forgotten some', () => {
  const told = [];
  const probe = new (class extends Listener {
    force(variable, value) {
      const { text, values } = this.told.pop();
      const open = [...text.matchAll(/(¬?)x(\d+)/g)].filter(
        ([, not, number]) => values.get(number - 1) !== (not ? 1 : 2),
      );
      told.push(open.length === 1 && open[0][2] - 1 === variable);
      super.force(variable, value);
    }
  })();
  run(problems.sat, named('sat', 'restarts'), pigeonhole(8, 7), probe);
  expect([told.length > 20_000, told.includes(false)]).toEqual([true, false]);
});

test.each(['csp', 'csp-backjump'])('no solution has the values that %s blames', (name) => {
  const pair = fc.tuple(fc.uniqueArray(fc.nat(5), { minLength: 2, maxLength: 3 }), fc.nat(2));
  let judged = 0;
  const property = fc.property(fc.array(pair, { minLength: 6, maxLength: 16 }), (rules) => {
    const domains = Array(6).fill([0, 1, 2]);
    const constraints = rules.map(([variables, rest]) => ({
      variables,
      holds: (...values) => values.reduce((sum, value) => sum + value) % 3 !== rest,
    }));
    const solutions = assignments(domains).filter((values) =>
      constraints.every(({ variables, holds }) => holds(...variables.map((one) => values[one]))),
    );
    const probe = new Listener();
    constraintSolvers.find((solver) => solver.name === name).solve({ domains, constraints }, Infinity, probe);
    for (const { stuck, causes, values } of probe.told.filter(({ causes }) => causes.length > 0)) {
      expect(stuck).toBe(values.size);
      expect(solutions.filter((solution) => causes.every((one) => solution[one] === values.get(one)))).toEqual([]);
      judged++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(judged).toBeGreaterThan(200);
});

test('memo says where it skips, and only then', () => {
  expect(toldBy('regex', 'memo', '/ab/ "ab"')).toEqual([]);
  expect(toldBy('regex', 'memo', '/(a|a)b/ "ac"').map(({ text }) => text)).toEqual([
    'It skips what comes next, at 1: it remembers that this failed before',
  ]);
});

describe('a version is ruled out by a requirement that is named', () => {
  const project = JSON.stringify({
    root: { web: '*', log: '^1.0.0' },
    packages: {
      web: { '1.0.0': { log: '1' }, '2.0.0': { log: '^2.0.0' } },
      log: { '1.0.0': {}, '1.1.0': {}, '2.0.0': {} },
    },
  });

  test.each(['naive', 'forward', 'mrv', 'backjump'])('in %s', (name) => {
    expect(toldBy('packages', name, project).map(({ text }) => text.split(', because')[0])).toEqual([
      'Ruled out: log 2.0.0, since the root needs log ^1.0.0',
      'Ruled out: log 1.0.0, 1.1.0, since web 2.0.0 needs log ^2.0.0',
      'No version was left to try for log',
    ]);
  });

  test('in learning, which also reasons backwards', () => {
    expect(toldBy('packages', 'learning', project).map(({ text }) => text)).toEqual([
      'Ruled out: log 2.0.0, since the root needs log ^1.0.0',
      'Ruled out: web 2.0.0, since web 2.0.0 needs log ^2.0.0, which cannot be met',
      'It is needed, and has no other version left',
    ]);
  });

  test('or by what learning has learned, which it says first', () => {
    const needs = (x, y) => ({ x, y });
    const packages = {
      a: { '2.0.0': { b: '*', c: '*' }, '1.0.0': {} },
      b: { '2.0.0': needs('2', '2'), '1.0.0': needs('1', '1') },
      c: { '2.0.0': needs('2', '1'), '1.0.0': needs('1', '2') },
      ...needs({ '1.0.0': {}, '2.0.0': {} }, { '1.0.0': {}, '2.0.0': {} }),
    };
    const told = toldBy('packages', 'learning', JSON.stringify({ root: { a: '*' }, packages })).map(({ text }) => text);
    const at = told.findIndex((text) => text.startsWith('It learns'));
    expect(told.slice(at, at + 2)).toEqual([
      'It learns that no solution has all of these: c is 2.0.0; b is installed',
      'Ruled out: c 2.0.0, by what it has learned',
    ]);
  });
});
