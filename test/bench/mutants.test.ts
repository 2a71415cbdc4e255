// How strong `check` is: each problem's solver in fixtures/mutants gets the usual bugs, one at a time.

import assert from 'node:assert';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { checkSolvers } from '../../src/bench/check/check.js';
import { methodsOf } from '../../src/core/solver.js';
import { problems, solversNamed } from '../bundled.js';
import { launchInThread } from './in-thread.js';

const BUGS = {
  sudoku:
    'greedy greedy-downwards greedy-mrv greedy-mrv-downwards greedy-singles greedy-singles-downwards one-guess-mrv one-guess-singles no-undo no-undo-mrv no-undo-singles keeps-forced-singles no-row-rule no-column-rule no-box-rule no-nine no-last-cell two-tries two-tries-mrv extra-diagonal-rule counts-one stale',
  queens:
    'greedy no-undo no-column-rule no-rising-rule no-last-column no-last-row absolute-diagonal count-mirror count-mirror-no-middle count-no-corner stale',
  colouring:
    'greedy greedy-degree greedy-dsatur no-undo no-undo-dsatur skips-a-neighbour mask-of-32 no-last-colour extra-colour prunes-by-degree fixes-two always-reuses always-reuses-dsatur count-up-to-renaming stale best-greedy best-greedy-degree best-greedy-dsatur best-off-by-one-dsatur best-always-reuses',
  knapsack:
    'takes-nothing greedy greedy-sorted first-only exact-fit-refused no-last-item unsorted-fractional whole-bound-sorted off-by-one-sorted no-undo item-twice 32-bits no-copy stale',
  sat: 'gives-up gives-up-false-first gives-up-commonest-pure flips-only-first flips-only-first-commonest no-undo keeps-forced keeps-forced-commonest no-empty-clause-rule no-last-clause short-clauses no-last-variable pair-as-unit hasty-pure fixes-first count-pure count-free-once stale',
  packages:
    'greedy greedy-mrv greedy-oldest-first only-root-retries only-root-retries-mrv no-undo keeps-requirements no-recheck no-transitive no-oldest two-tries two-tries-mrv remembers-failures remembers-failures-mrv stale',
  regex:
    'possessive atomic no-undo no-end-rule plus-as-star dot-past-end no-last-start only-first-start skips-starts never-gives-all-back remembers-positions stale',
};

/** The same solvers without a bug, in each order of search that the bugs are tried in. */
const SOUND = {
  sudoku: 'count count-downwards count-mrv count-singles',
  queens: 'count first',
  colouring: 'count count-degree count-dsatur up-to-renaming best best-dsatur',
  knapsack: 'none sorted fractional-sorted',
  sat: 'count count-false-first commonest-pure',
  packages: 'none mrv oldest-first',
  regex: 'none',
};

test.each(Object.keys(BUGS))(
  'check catches every bug of a solver of %s, and passes the solver without',
  async (name) => {
    const [sound, bugs] = [SOUND[name], BUGS[name]].map((words) => words.split(' '));
    const problem = problems[name];
    const { default: mutant } = await import(resolve('test/fixtures/mutants', `${name}.mjs`));
    const solvers = [...sound, ...bugs].map((bug) => ({
      name: bug,
      problem: name,
      methods: methodsOf(mutant({ bug })),
      origin: { kind: 'module', path: name, setting: { bug } },
    }));
    const launch = launchInThread(problem, ({ name, origin }) =>
      origin.setting ? mutant(origin.setting) : solversNamed(problem, [name])[0],
    );
    const checks = await checkSolvers(solvers, problem, { isSheet: false, options: {} }, { launch, warn: assert.fail });
    // A mutant that crashed or hung would show nothing of the cases.
    expect(checks.map(({ solver, result, failure }) => [solver.name, result, failure?.status])).toEqual([
      ...sound.map((bug) => [bug, 'passed', undefined]),
      ...bugs.map((bug) => [bug, 'failed', 'wrong']),
    ]);
  },
);
