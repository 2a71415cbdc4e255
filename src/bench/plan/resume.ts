import { messageOf, UsageError } from '../../core/errors.js';
import { codeOf } from '../../load/digest.js';
import type { Launcher } from '../../load/launcher.js';
import { type LoadedProblem, loadProblems } from '../../load/problems.js';
import type { Run } from '../../record/run.js';
import { isSameCode, type RecordedProblem } from '../../record/schema.js';

/** The problem of each set of a run that is to go on. Throws if any code has changed since it began. */
export async function reloadProblems({ sets }: Run, launcher: Launcher): Promise<LoadedProblem[]> {
  const problems: LoadedProblem[] = [];
  for (const { plan } of sets) {
    problems.push(problems.find(({ name }) => name === plan.problem.name) ?? (await reload(plan.problem, launcher)));
    for (const solver of plan.solvers) {
      if (isSameCode(solver, await codeOf(solver, plan.problem.name, launcher))) continue;
      throw changed(solver.name, solver.origin.kind === 'module' ? solver.origin.path : undefined);
    }
  }
  return problems;
}

async function reload({ name, file }: RecordedProblem, launcher: Launcher): Promise<LoadedProblem> {
  const [problem] = await loadProblems(file?.path ?? name, launcher).catch((error) => {
    throw new UsageError(`cannot resume: ${messageOf(error)}`);
  });
  if (problem.file?.code !== file?.code) throw changed(name, file?.path);
  return problem;
}

function changed(name: string, path: string | undefined): UsageError {
  const what = path ? `${name} (${path})` : name;
  return new UsageError(
    `cannot resume: the code of ${what} has changed since the run began, or is gone. Restore it, or start a new run`,
  );
}
