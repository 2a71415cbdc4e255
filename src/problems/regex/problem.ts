import type { ProblemDefinition } from '../../core/definition.js';
import { regexSolvers } from '../../solvers/regex/index.js';
import { cases } from './cases.js';
import { describeTest, drawMatch, elementsOf } from './draw.js';
import { parseRegex, type Search } from './parse.js';
import { sets } from './sets.js';
import { verifyMatch } from './verify.js';
import { view } from './view.js';

const regex: ProblemDefinition<Search> = {
  name: 'regex',
  title: 'Regular expressions',
  noun: 'pattern',
  goals: ['first'],
  // Only the timeout can stop `v8`, which counts no nodes.
  defaultLimits: { timeoutMs: 10_000 },

  parse: parseRegex,
  verify: verifyMatch,
  draw: (search, match: number[]) => drawMatch(search, match),
  describe: describeTest,

  sets,
  solvers: regexSolvers,
  picks: {
    // `v8` is asked only about an instance that `stack` has finished, so it cannot hang.
    checkers: () => ['pike', 'memo', 'stack', 'v8'],
    cases,
    replay: { instance: 'nested-plus/5', solvers: ['naive', 'memo'] },
  },

  sizing: { of: ({ text }) => text.length },
  // A variable is a position in the text, and its value the column of the pattern that is tested there.
  variables: {
    of(search) {
      const { literal, readings } = elementsOf(search);
      return { count: (search.text.length + 1) * readings, range: [1, literal.length] };
    },
  },
  files: {
    formats: async () => [(await import('./format.js')).patterns],
    // A path has no quotes, and hardly any of a pattern's signs.
    isPasted: (argument) => /^\s*\/.*["“*+?|^$\\]/s.test(argument),
  },
  programs: { wordsForNone: /\b(no|not|n't) match/i },
  view,
};

export default regex;
