// What the file of a solver or a problem must export. Nothing else would notice a slip, since its types are not checked.

import * as z from 'zod/mini';
import { type $ZodIssue, toDotPath } from 'zod/v4/core';
import { didYouMean } from '../text/suggest.js';
import { withCommas } from '../text/words.js';
import type { ProblemDefinition } from './definition.js';
import type { Warn } from './errors.js';
import { isWhole, MAX_SIZE } from './option.js';
import { type AnySolver, GOALS, methodsOf } from './solver.js';

// Each schema's message is what the member needs to be.
const TEXT = z.string('a string').check(z.minLength(1, 'a string'));
const FUNCTION = z.custom((value) => typeof value === 'function', 'a function');
const NAMES = z.array(TEXT, 'a list');
const GOAL = z.enum(GOALS, `one of ${GOALS.join(', ')}`);
const LIMIT = z.custom((value) => typeof value === 'number' && value > 0, 'a number above 0, or Infinity');
const NODE_LIMIT = z.custom((value) => isWhole(value, 1) || value === Infinity, 'a whole number from 1, or Infinity');
const OPTION = z
  .string('a string')
  .check(z.regex(/^[a-z][a-zA-Z\d]*$/, "an option's name, such as days, with no dashes"));
const WHOLE = z.custom((value) => isWhole(value), 'a whole number');
const SIZE = `a whole number from 1 to ${withCommas(MAX_SIZE)}`;
const SIZES = z
  .array(z.int(SIZE).check(z.gte(1, SIZE), z.lte(MAX_SIZE, SIZE)), 'a list')
  .check(z.minLength(1, 'a list with a size in it'));

type Shape = Record<string, z.ZodMiniType>;

/** A member that may be left out may also be `null`, `false` or empty. */
function members(needed: Shape, optional: Shape, make = z.strictObject): z.ZodMiniType {
  const unlessAbsent = (schema: z.ZodMiniType): z.ZodMiniType =>
    z.optional(
      z.pipe(
        z.transform((value): unknown => value || undefined),
        z.optional(schema),
      ),
    );
  const rest = Object.entries(optional).map(([name, schema]) => [name, unlessAbsent(schema)]);
  return make({ ...needed, ...Object.fromEntries(rest) }, 'a plain object');
}

const functions = (...names: string[]): Shape => Object.fromEntries(names.map((name) => [name, FUNCTION]));

/** A solver may keep data of its own beside these. */
const SOLVER = members(
  { name: TEXT },
  {
    problem: TEXT,
    idea: TEXT,
    parent: TEXT,
    counters: z.array(z.unknown(), 'a list'),
    ...functions('setup', 'supports', 'prepare', 'solve'),
  },
  z.object as typeof z.strictObject,
);

const SET = z.custom(
  (set) =>
    Array.isArray(set) ||
    typeof set === 'function' ||
    ['make', 'file', 'origin'].some((key) => (set as Record<string, unknown>)?.[key]),
  'a list of lines, or a function that returns one',
);

const SET_OBJECT = members(
  {},
  {
    ...Object.fromEntries(['file', 'description', 'credit', 'sizeLabel', 'symmetryNote'].map((name) => [name, TEXT])),
    make: FUNCTION,
    sizes: SIZES,
    length: WHOLE,
    known: members({ atLeast: WHOLE }, { atMost: WHOLE }),
    origin: members({ repository: TEXT, commit: TEXT, path: TEXT, sha256: TEXT, licence: TEXT }, { files: NAMES }),
    name: TEXT,
  },
);

const NEEDED: Shape = { name: TEXT, parse: FUNCTION };

/** Without one of these a run would mean something else, so a flaw in one is never passed over. */
const VITAL: Shape = {
  ...functions('verify', 'constraints'),
  sets: z.record(z.string(), SET, 'a plain object'),
  solvers: z.array(z.unknown(), 'a list'),
};

const FURTHER: Shape = {
  title: TEXT,
  noun: TEXT,
  ...functions('minimise', 'maximise', 'read', 'symmetry', 'draw', 'describe'),
  goals: z.array(GOAL, 'a list').check(z.minLength(1, 'a list with a goal in it')),
  defaultGoal: GOAL,
  defaultLimits: members({}, { maxNodes: NODE_LIMIT, timeoutMs: LIMIT }),
  sizes: SIZES,
  picks: members(
    {},
    {
      sets: NAMES,
      solvers: NAMES,
      optimisers: NAMES,
      replay: members({}, { instance: TEXT, solvers: NAMES, others: NAMES }),
      ...functions('checkers', 'cases'),
    },
  ),
  sizing: members(
    {},
    {
      label: TEXT,
      option: OPTION,
      most: WHOLE,
      apart: z.enum(['always', 'if-mixed'], 'always or if-mixed'),
      ...functions('of', 'at', 'enough'),
    },
  ),
  variables: members(functions('of'), functions('clash')),
  solutions: members({}, functions('format', 'parse', 'drawNone', 'describeBest')),
  files: members(
    {},
    {
      ...functions('formats', 'isPasted'),
      extension: TEXT,
      isExtensionShared: z.boolean('true or false'),
      options: z.record(OPTION, members({ about: TEXT, read: FUNCTION }, {}), 'a plain object'),
      generator: members({ kinds: z.record(z.string(), TEXT, 'a plain object'), open: FUNCTION }, {}),
    },
  ),
  functions: members(
    {
      shapes: z
        .record(
          z.string(),
          members({ takes: TEXT, must: TEXT, ...functions('give', 'read') }, functions('valueIn')),
          'a plain object',
        )
        .check(z.refine((shapes) => Object.keys(shapes).length > 0, 'an object with a shape in it')),
      samples: z
        .array(members({ input: TEXT }, { count: WHOLE }), 'a list')
        .check(z.minLength(1, 'a list with a sample in it')),
    },
    { names: NAMES },
  ),
  programs: members(
    {},
    {
      ...functions('solutionAt', 'saysSolvable'),
      form: TEXT,
      isPartial: z.boolean('true or false'),
      file: z.unknown(),
      grid: z.unknown(),
      wordsForNone: z.instanceof(RegExp, { error: 'a RegExp' }),
    },
  ),
  view: members(functions('picture'), {
    ...functions('sample', 'extras', 'symbolOf', 'excess', 'edit'),
    style: TEXT,
    isSizeOnly: z.boolean('true or false'),
  }),
};

const MEMBERS = Object.keys({ ...NEEDED, ...VITAL, ...FURTHER });
const DEFINITION = members(NEEDED, { ...VITAL, ...FURTHER });

const SOLVER_EXAMPLE =
  "export default { name: 'mine', problem: PROBLEM, solve(instance, maxSolutions, probe) { return { count, solution }; } }";
const PROBLEM_EXAMPLE =
  "export default { name: 'mine', parse(line) { return instance; }, verify(instance, solution) { return whatIsWrong; }, sets: { small: ['a line'] }, solvers: [{ name: 'plain', solve(instance, maxSolutions, probe) { return { count, solution }; } }] }";

export function malformed(flaw: string): Error {
  return new Error(`${flaw}. A problem looks like: ${PROBLEM_EXAMPLE}`);
}

function flawIn(value: unknown, what: string, { path, message }: $ZodIssue): string {
  if (path[0] === 'sets' && path.length === 2) return `the set "${String(path[1])}" needs to be ${message}`;
  if (path.length > 0) return `${what} needs "${toDotPath(path)}" to be ${message}`;
  if (value === undefined || value === null) return `${what} is missing`;
  return `${what} is a ${Array.isArray(value) ? 'list' : typeof value}`;
}

function issuesOfSets(sets: unknown): $ZodIssue[] {
  return Object.entries(sets || {})
    .filter(([, set]) => typeof set === 'object' && !Array.isArray(set))
    .flatMap(([name, set]) =>
      (SET_OBJECT.safeParse(set).error?.issues ?? []).map((issue) => ({
        ...issue,
        path: ['sets', name, ...issue.path],
      })),
    );
}

/** `what` is what a message calls it. */
export function checkedSolver(solver: unknown, what: string): AnySolver {
  const [issue] = SOLVER.safeParse(solver).error?.issues ?? [];
  if (!issue && methodsOf(solver as AnySolver).length > 0) return solver as AnySolver;
  if (z.object(NEEDED).safeParse(solver).success)
    throw new Error('it is a problem, not a solver. Give it to --problem');
  if (!issue && 'optimize' in (solver as object)) throw new Error(`${what} has "optimize". Write it as "optimise"`);
  const flaw = issue ? flawIn(solver, what, issue) : `${what} needs "solve" to be a function, or else "optimise"`;
  throw new Error(`${flaw}. A solver looks like: ${SOLVER_EXAMPLE}`);
}

/** Those of a problem's own file. */
export function checkedSolvers(listed: unknown[], problem: string): AnySolver[] {
  const solvers = listed.map((solver, index) => checkedSolver(solver, `solvers[${index}]`));
  for (const [index, { name, problem: own }] of solvers.entries()) {
    if (own && own !== problem) throw new Error(`${name} is a solver of "${own}", not of "${problem}"`);
    if (solvers.findIndex((other) => other.name === name) < index)
      throw new Error(`two of its solvers are called "${name}"`);
  }
  return solvers;
}

/**
 * The members that have an effect, with each function bound to what was exported. A further member that is another kind
 * of thing altogether, such as `describe: 'Magic squares'`, is taken to be the file's own, as an unknown one is.
 */
export function checkedDefinition(exported: unknown, warn: Warn): ProblemDefinition {
  const given = exported as Record<string, unknown>;
  const taken = new Set(MEMBERS);
  const issues = DEFINITION.safeParse(exported).error?.issues ?? [];
  for (const issue of issues.some(({ path }) => path[0] === 'sets')
    ? issues
    : [...issues, ...issuesOfSets(given?.sets)]) {
    const [name, ...deeper] = issue.path.map(String);
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) {
        if (!name && `${key}s` in VITAL && !given[`${key}s`])
          throw malformed(`it has "${key}", where "${key}s" is expected`);
        const isObjective = !name && /^(min|max)imize$/.test(key) && typeof given[key] === 'function';
        if (isObjective) throw new Error(`write "${key}" as "${key.replace('z', 's')}"`);
        const advice = name ? '' : didYouMean(key, MEMBERS);
        warn(`"${[...issue.path, key].join('.')}" is not a member of a problem, and is ignored.${advice}`);
      }
    } else if (name in FURTHER && deeper.length === 0 && ['invalid_type', 'custom'].includes(issue.code)) {
      taken.delete(name);
      warn(`"${name}" is ignored, since it is not ${issue.message}.`);
    } else if (name in FURTHER) throw new Error(flawIn(exported, 'it', issue));
    else throw malformed(flawIn(exported, 'its default export', issue));
  }
  const bound = [...taken]
    .filter((name) => given[name])
    .map((name) => [name, typeof given[name] === 'function' ? given[name].bind(given) : given[name]]);
  const definition: ProblemDefinition = Object.fromEntries(bound);

  const { sets = {}, goals = GOALS, defaultGoal = goals[0] } = definition;
  if (!goals.includes(defaultGoal)) throw new Error(`its defaultGoal is ${defaultGoal}, which is not among its goals`);
  if (definition.minimise && definition.maximise) throw new Error('give it "minimise" or "maximise", not both');
  const odd = Object.keys(sets).find((name) => name === '' || name.includes('/'));
  if (odd !== undefined) throw malformed(`the name of the set "${odd}" is empty or has a /`);
  return definition;
}
