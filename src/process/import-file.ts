// From a compiled file to the problem or the solver in it. Each rejects if the file has the wrong shape.

import { type Definition, problemOf } from '../core/definition.js';
import { messageOf } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import { type Params, type Setting, settingsOf, solverFrom, suffixOf } from '../core/setting.js';
import type { AnySolver } from '../core/solver.js';
import { importDefault } from './import-default.js';
import { type ModuleSource, SolveFailure, type SolverDescription } from './protocol.js';

const SOLVER_SHAPE =
  "export default { name: 'mine', problem: PROBLEM, solve(instance, maxSolutions, probe) { return { count, solution }; } }";
const PROBLEM_SHAPE =
  "export default { name: 'mine', parse(line) { return instance; }, verify(instance, solution) { return whatIsWrong; }, sets: { small: ['a line'] }, solvers: [{ name: 'plain', solve(instance, maxSolutions, probe) { return { count, solution }; } }] }";
const NO_RULES = 'its default export needs "constraints" or "verify" to be a function';

/** The type of each member, with `?` if it may be left out. */
type Members = Record<string, string>;

const SOLVER: Members = {
  name: 'string',
  solve: 'function',
  problem: 'string?',
  idea: 'string?',
  parent: 'string?',
  supports: 'function?',
  prepare: 'function?',
  counters: 'list?',
};

const PROBLEM: Members = {
  name: 'string',
  parse: 'function',
  verify: 'function?',
  constraints: 'function?',
  sets: 'plain object?',
  solvers: 'list?',
};

/** A module's one solver, or one for each setting if it exports a function. */
export async function describeSolvers(file: string, params: Params): Promise<SolverDescription[]> {
  const exported = await importDefault(file);
  const isTuned = Object.keys(params).length > 0 && typeof exported === 'function';
  return Promise.all(
    (isTuned ? settingsOf(params) : [undefined]).map(async (setting) => {
      const { name, problem, idea, parent, counters } = await importSolver(file, setting);
      return {
        name,
        problem: problem || undefined,
        idea: idea || undefined,
        parent: parent || undefined,
        counters,
        setting,
        reads: setting && paramsRead(exported as (setting: Setting) => unknown, setting),
      };
    }),
  );
}

/** The names that the function looks up in its setting. */
function paramsRead(makeSolver: (setting: Setting) => unknown, setting: Setting): string[] {
  const names: string[] = [];
  const get = (target: Setting, name: string | symbol): unknown => {
    if (typeof name === 'string') names.push(name);
    return Reflect.get(target, name);
  };
  try {
    makeSolver(new Proxy({ ...setting }, { get }));
    return names;
  } catch {
    // It took the plain setting, and may be one that clones it, which a proxy does not allow.
    return [];
  }
}

/** The solver of a module, or one of a problem's file, ready to be called. */
export async function solverAt({ file, name, setting }: ModuleSource): Promise<AnySolver> {
  if (!name) return importSolver(file, setting);
  const solver = (await importProblem(file)).solvers.find((own) => own.name === name);
  return solver ?? refuse(`this version of the problem's file has no solver ${name}`);
}

async function importSolver(file: string, setting?: Setting): Promise<AnySolver> {
  const exported = await importDefault<AnySolver>(file);
  let solver: AnySolver;
  try {
    solver = solverFrom(exported, setting);
  } catch (error) {
    const given = setting ? suffixOf(setting) : 'no --param';
    refuse(
      `its default export is a function, which threw "${messageOf(error)}" for ${given}. A solver looks like: ${SOLVER_SHAPE}`,
    );
  }
  const isProblem = typeof Object(solver).parse === 'function' && !solver.solve;
  if (isProblem) refuse('it is a problem, not a solver. Give it to --problem');
  const flaw = flawOf(
    solver,
    solver === exported ? 'its default export' : 'its default export is a function, and what it returns',
    SOLVER,
  );
  return flaw ? refuse(`${flaw}. A solver looks like: ${SOLVER_SHAPE}`) : solver;
}

export async function importProblem(file: string): Promise<Problem> {
  const definition = await importDefault<Definition>(file);
  const flaw =
    flawOf(definition, 'its default export', PROBLEM) ??
    slipIn(definition) ??
    (definition.verify || definition.constraints ? undefined : NO_RULES) ??
    flawInSets(definition) ??
    flawInSolvers(definition);
  return flaw ? refuse(`${flaw}. A problem looks like: ${PROBLEM_SHAPE}`) : problemOf(definition);
}

function refuse(message: string): never {
  throw new SolveFailure({ status: 'error', message });
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' && value !== null ? 'plain object' : typeof value;
}

function flawOf(value: unknown, what: string, members: Members): string | undefined {
  if (value === undefined || value === null) return `${what} is missing`;
  if (kindOf(value) !== 'plain object') return `${what} is a ${kindOf(value)}`;
  for (const [key, type] of Object.entries(members)) {
    const [member, kind] = [Object(value)[key], type.replace('?', '')];
    if (member ? kindOf(member) !== kind : kind === type) return `${what} needs "${key}" to be a ${kind}`;
  }
  return undefined;
}

function slipIn(definition: Definition): string | undefined {
  const slip = ['set', 'solver', 'constraint'].find((word) => word in definition && !(`${word}s` in definition));
  return slip && `it has "${slip}", where "${slip}s" is expected`;
}

function flawInSets({ sets = {} }: Definition): string | undefined {
  for (const [name, set] of Object.entries(sets)) {
    const { make, file, origin } = Object(set);
    if (name === '' || name.includes('/')) return `the name of the set "${name}" is empty or has a /`;
    if (!(Array.isArray(set) || typeof set === 'function' || make || file || origin)) {
      return `the set "${name}" needs to be a list of lines, or a function that returns one`;
    }
  }
  return undefined;
}

function flawInSolvers({ name, solvers = [] }: Definition): string | undefined {
  for (const [index, solver] of solvers.entries()) {
    const flaw = flawOf(solver, `solvers[${index}]`, SOLVER);
    if (flaw) return flaw;
    if ((solver.problem ?? name) !== name) return `${solver.name} is a solver of "${solver.problem}", not of "${name}"`;
    if (solvers.slice(0, index).some((other) => other.name === solver.name)) {
      return `two of its solvers are called "${solver.name}"`;
    }
  }
  return undefined;
}
