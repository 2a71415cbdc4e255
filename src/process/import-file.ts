// From a compiled file to the problem or the solver in it. Each rejects if the file has the wrong shape.

import { pathToFileURL } from 'node:url';
import { messageOf, type Warn } from '../core/errors.js';
import { checkedSolver } from '../core/members.js';
import { type Problem, problemOf } from '../core/problem.js';
import { type Params, paramsRead, type Setting, settingsOf, solverFrom, suffixOf } from '../core/setting.js';
import { type AnySolver, methodsOf } from '../core/solver.js';
import { type ModuleSource, SolveFailure, type SolverDescription } from './protocol.js';

export async function importProblem(file: string, warn?: Warn): Promise<Problem> {
  const exported = await importDefault(file);
  return plainly(() => problemOf(exported, warn));
}

/** The solver of a module, or one of a problem's file, ready to be called. */
export async function solverAt({ file, name, setting }: ModuleSource): Promise<AnySolver> {
  if (!name) return solverOf(await importDefault(file), 'its default export', setting);
  const { solvers, tunable } = await importProblem(file);
  const own = solvers.find((own) => own.name + suffixOf(setting) === name);
  if (own) return setting ? solverOf(tunable.get(own.name) ?? own, own.name, setting) : own;
  throw new SolveFailure({ status: 'error', message: `this version of the problem's file has no solver ${name}` });
}

/** A module's one solver, or one for each setting if it exports a function. */
export async function describeSolvers(file: string, params: Params): Promise<SolverDescription[]> {
  return describe(await importDefault(file), 'its default export', params);
}

/** `given` is a solver, or a function that makes one. `what` is what a message calls it. */
export function describe(given: unknown, what: string, params: Params): SolverDescription[] {
  const isTuned = Object.keys(params).length > 0 && typeof given === 'function';
  return (isTuned ? settingsOf(params) : [undefined]).map((setting) => {
    const solver = solverOf(given, what, setting);
    const { name, problem, idea, parent, counters } = solver;
    return {
      name,
      problem: problem || undefined,
      idea: idea || undefined,
      parent: parent || undefined,
      counters,
      methods: methodsOf(solver),
      setting,
      reads: setting && paramsRead(given as (setting: Setting) => unknown, setting),
    };
  });
}

function solverOf(given: unknown, what: string, setting?: Setting): AnySolver {
  const made = typeof given === 'function' ? `${what} is a function, and what it returns` : what;
  return plainly(() => checkedSolver(solverFrom(given, what, setting), made));
}

/** A flaw of shape has no place in the code, so none is to be reported. */
function plainly<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new SolveFailure({ status: 'error', message: messageOf(error) });
  }
}

async function importDefault<T>(file: string): Promise<T> {
  const { default: exported } = await import(pathToFileURL(file).href);
  // An ES module that was compiled to CommonJS has its default export one level down.
  return exported?.default ?? exported;
}
