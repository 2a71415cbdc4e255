// The run record, format 1: one JSON entry a line, only ever appended. docs/output.md describes it.
// A released format must open in every later release: add optional fields, or raise the format and migrate.
// What an older record lacks is filled in here and nowhere else: by each `default`, and by `withWitness`.
import * as z from 'zod';
import { STATUSES, TIME_SOURCES } from '../core/answers.js';
import { DIRECTIONS } from '../core/objective.js';
import { INVOCATION_NAMES } from '../core/placeholders.js';
import { COUNTERS, type Counter, GOALS } from '../core/solver.js';

const whole = z.int().nonnegative();

const machine = z.object({
  /** A digest of the host's name, which tells machines apart without naming them. */
  id: z.string(),
  cpu: z.string(),
  cores: whole,
  system: z.string(),
  node: z.string(),
  /** With its version, where it was not Node. `node` is then the version that it imitates. */
  runtime: z.string().optional(),
  /** How solvers were timed on it. */
  timing: z.enum(['one-core', 'plain']).default('plain'),
});

const header = z.object({
  format: z.literal(1),
  type: z.literal('header'),
  id: z.string(),
  started: z.string(),
  versions: z.record(z.string(), z.string()),
  machine,
  options: z.object({
    seed: whole,
    countOnly: z.boolean(),
    rounds: whole.optional(),
    warmupMs: z.number().optional(),
    /** As a fraction. */
    precision: z.number().optional(),
    giveUpAfter: whole.or(z.literal('never')).optional(),
    symmetries: whole.optional(),
    head: whole.optional(),
    sample: whole.optional(),
  }),
  /** `plan` is a digest of all that the shards of one run must have in common. */
  shard: z.object({ index: whole, of: whole, plan: z.string() }).optional(),
});

/** The values that `--param` gave it. Its name ends in them. */
const setting = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional();

/** How a plain function of the file is called. core/functions/shape.ts says what each member means. */
const functionCall = z.object({
  name: z.string(),
  shape: z.string(),
  zeros: whole.optional(),
  goals: z.array(z.enum(GOALS)).optional(),
  nodes: z.enum(['writes', 'calls']).optional(),
  chosen: z.object({ name: z.string().optional(), shape: z.string().optional() }).optional(),
});

const solver = z.object({
  name: z.string(),
  idea: z.string().optional(),
  parent: z.string().optional(),
  /** Those that a module says it reports. */
  counters: z.array(z.string()).optional(),
  /** A digest of its code. Another release may work it out in another way. */
  code: z.string(),
  origin: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('bundled') }),
    z.object({
      kind: z.literal('module'),
      path: z.string(),
      /** Whether the file is a problem's, which lists this solver among its own. */
      inProblem: z.boolean().optional(),
      /** For the old version of the solver `of`: the file is taken from this commit of its repository. */
      revision: z.object({ commit: z.string(), of: z.string(), isBundled: z.boolean() }).optional(),
      loadError: z.string().optional(),
      /** The name that it gives itself, where it shares that with another solver and so goes by its path. */
      sharedName: z.string().optional(),
      function: functionCall.optional(),
      setting,
    }),
    z.object({
      kind: z.literal('program'),
      command: z.string(),
      cwd: z.string(),
      invocation: z.enum(INVOCATION_NAMES).default('kept-alive'),
      /** What `{path}` stood for. */
      file: z.string().optional(),
      setting,
    }),
  ]),
});

const problem = z.object({
  name: z.string(),
  title: z.string(),
  noun: z.string(),
  sizeLabel: z.string(),
  /** Of its objective, under `best`. */
  direction: z.enum(DIRECTIONS).optional(),
  /** A user's problem has a file, with a digest of its code. */
  file: z.object({ path: z.string(), code: z.string() }).optional(),
});

/** Later entries refer to a set by its position among these, and to a solver by its position in `solvers`. */
const set = z.object({
  type: z.literal('set'),
  name: z.string(),
  /** The SET argument that named it. */
  ref: z.string(),
  problem,
  goal: z.enum(GOALS),
  bySize: z.boolean(),
  /** Whether its instances were replaced by symmetries; absent for a problem that has none. */
  shuffled: z.boolean().optional(),
  note: z.string().optional(),
  /** An absent limit is lifted, but for memory, where it is the default. */
  limits: z.object({ maxNodes: whole.optional(), timeoutMs: z.number().optional(), maxMemoryBytes: whole.optional() }),
  solvers: z.array(solver),
});

const instance = z.object({
  /** Its position in the unsharded run's set, from 0. The symmetries of one instance are neighbours. */
  id: whole,
  name: z.string(),
  input: z.string(),
  size: whole,
  givens: whole.optional(),
  symmetry: whole.optional(),
  known: z
    .object({
      atLeast: z.number(),
      atMost: z.number().optional(),
      best: z.number().optional(),
      source: z.string().optional(),
      line: whole.optional(),
    })
    .optional(),
});

/** Like any object here, it drops the keys that this version does not know. */
const counters = z
  .object(Object.fromEntries(COUNTERS.map((counter) => [counter, z.number()])) as Record<Counter, z.ZodNumber>)
  .partial();

/** A later result for the same instance and solver replaces an earlier one. */
const result = z.object({
  id: whole,
  status: z.enum(STATUSES),
  confirmed: z.boolean().optional(),
  solutions: z.number().optional(),
  /** Under `best`, that of the best solution that it showed, even if it did not finish. */
  objective: z.number().optional(),
  /** The nodes and the objective at each better solution, thinned if there were many. The last is the best. */
  improvements: z.array(z.tuple([whole, z.number()])).optional(),
  counters: counters.optional(),
  stats: z.record(z.string(), z.number()).optional(),
  /** Whether the solver called Math.random, so that its figures hold for the run's seed. */
  random: z.boolean().optional(),
  /** Whether it returned a promise. */
  awaited: z.boolean().optional(),
  /** Whether it used threads of its own, or spent part of a solve waiting. */
  parallel: z.boolean().optional(),
  /** Whether it showed a verified solution. */
  witnessed: z.boolean().optional(),
  /** Whether it is confirmed by evidence that its record did not keep. */
  vouched: z.boolean().optional(),
  /** How many distinct ones it showed, if several. */
  distinct: whole.optional(),
  /** How many it gave the probe, if that was more than could be told apart. */
  told: whole.optional(),
  /** Whether it is `wrong` by the judge's ruling on the result before it, which new evidence may overturn. */
  refuted: z.boolean().optional(),
  /** Repeats its solver's. Format 1 has it here too. */
  invocation: z.enum(INVOCATION_NAMES).optional(),
  peakBytes: z.number().optional(),
  /** Whether the values that it placed and forced fall short of its solution. */
  incomplete: z.boolean().optional(),
  /** Whether a program's `ns=` was longer than the round trip, which then stands in its place. */
  overclaimed: z.boolean().optional(),
  /** Whether its `ns=` was 0, or far too short for the round trip, which then stands in its place. */
  underclaimed: z.boolean().optional(),
  timeSource: z.enum(TIME_SOURCES).optional(),
  /** How long it took while being counted. It sizes the turns and is never reported. */
  roughNs: z.number().optional(),
  message: z.string().optional(),
});

/** Up to release 1.1, a result that was confirmed came with none of its evidence. */
function withWitness(stored: Result): Result {
  if (!stored.confirmed || stored.witnessed !== undefined) return stored;
  return Object.assign(stored, { witnessed: stored.solutions !== 0, vouched: true });
}

/** The testimony of a solve that is no row: that of a checker, or of a solver that was asked again. */
const opinion = z.object({
  id: whole,
  solver: z.string(),
  lineage: z.string(),
  rank: whole.optional(),
  count: z.number().optional(),
  shown: whole,
  told: whole.optional(),
  objective: z.number().optional(),
});

/** A group is known by its size in a set that is split by size, else by 0. A later schedule replaces an earlier. */
const groupSchedule = z.object({
  group: whole,
  rounds: whole,
  passes: whole,
  /** Set once `--precision` has run out of time. */
  outOfTime: z.boolean().optional(),
});

/** Every solver's turn on the same instances: `ns[solver][position in ids]`, null where it was not run. */
const turns = z.object({
  type: z.literal('turns'),
  set: whole,
  round: whole,
  pass: whole,
  ids: z.array(whole),
  ns: z.array(z.array(z.number().nullable())),
});

const roundDone = z.object({
  type: z.literal('round-done'),
  set: whole,
  group: whole,
  round: whole,
  /** What a fixed piece of work took in this round, by which two runs' times are compared. */
  yardstickNs: z.number().optional(),
  /** How many cores the round needed. */
  cores: whole.optional(),
  /** As it began, how many cores other programs kept busy among that many of the best, and their siblings. */
  otherLoad: z.number().optional(),
  /** Other runs held every core, so this round was timed plainly. */
  noCore: z.boolean().optional(),
});

/** A reason not to take a solver's times at their word: `caching`, `prepare` or `rebuilt`. */
const doubt = z.object({ type: z.literal('doubt'), set: whole, solver: whole, reason: z.string() });

export const entrySchema = z.discriminatedUnion('type', [
  header,
  set,
  z.object({ type: z.literal('instances'), set: whole, items: z.array(instance) }),
  z.object({ type: z.literal('results'), set: whole, solver: whole, items: z.array(result.overwrite(withWitness)) }),
  z.object({ type: z.literal('opinions'), set: whole, items: z.array(opinion) }),
  z.object({ type: z.literal('schedule'), set: whole, groups: z.array(groupSchedule) }),
  turns,
  roundDone,
  doubt,
  z.object({ type: z.literal('warning'), set: whole, text: z.string() }),
  z.object({ type: z.literal('pipe'), ns: z.number() }),
  z.object({ type: z.literal('start-up'), set: whole, solver: whole, ns: z.number() }),
  z.object({ type: z.literal('machine'), machine }),
  z.object({ type: z.literal('end') }),
]);

export type Entry = z.infer<typeof entrySchema>;
export type Header = z.infer<typeof header>;
export type Machine = z.infer<typeof machine>;
export type SetPlan = z.infer<typeof set>;
export type RecordedProblem = z.infer<typeof problem>;
export type RecordedSolver = z.infer<typeof solver>;
export type RecordedInstance = z.infer<typeof instance>;
export type Result = z.infer<typeof result>;
export type RecordedOpinion = z.infer<typeof opinion>;
export type GroupSchedule = z.infer<typeof groupSchedule>;
export type RoundDone = z.infer<typeof roundDone>;
export type Doubt = z.infer<typeof doubt>;
export type Turns = z.infer<typeof turns>;
