import type { Definition } from '../../core/definition.js';
import type { BundledInstances } from '../../define.js';
import { regexSolvers } from '../../solvers/regex/index.js';
import { cases } from './cases.js';
import { describeTest, drawMatch, layoutOf } from './draw.js';
import { notation } from './formats/notation.js';
import { parseRegex } from './parse.js';
import { sets } from './sets.js';
import { verifyMatch } from './verify.js';

const regex: Definition<BundledInstances['regex']> = {
  isBundled: true,
  name: 'regex',
  title: 'Regular expressions',
  noun: 'pattern',
  goals: ['first'],
  // Only the timeout can stop `v8`, which counts no nodes.
  defaultLimits: { maxNodes: 10_000_000, timeoutMs: 10_000 },

  parse: parseRegex,
  size: ({ text }) => text.length,
  verify: verifyMatch,

  draw: drawMatch,
  layout: layoutOf,
  describe: describeTest,

  solvers: regexSolvers,
  // `v8` is asked only about an instance that `stack` has finished, so it cannot hang.
  checkers: ['pike', 'memo', 'stack', 'v8'],

  sets,
  cases,
  programs: { wordsForNone: /\b(no|not|n't) match/i },
  notation,
};

export default regex;
