import { messageOf, UsageError } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import type { Launcher } from '../../load/launcher.js';
import { loadProblems } from '../../load/problems.js';
import { codeOf } from '../../load/solver-code.js';
import type { Header, RecordedProblem } from '../../record/entries.js';
import type { Run } from '../../record/run.js';
import { VERSION } from '../../system/package.js';

/** The problem of each set of a run that is to go on. Throws if any code has changed since it began. */
export async function reloadProblems({ header, sets }: Run, launcher: Launcher): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { plan } of sets) {
    const { name, file } = plan.problem;
    const problem = problems.find((other) => other.name === name) ?? (await reload(plan.problem, launcher));
    if (problem.file?.code !== file?.code) throw changed(name, file?.path, header);
    problems.push(problem);
    for (const solver of plan.solvers) {
      if (solver.code === (await codeOf(solver, name, launcher))) continue;
      throw changed(solver.name, solver.origin.kind === 'module' ? solver.origin.path : undefined, header);
    }
  }
  return problems;
}

async function reload({ name, file }: RecordedProblem, launcher: Launcher): Promise<Problem> {
  const [problem] = await loadProblems(file?.path ?? name, launcher).catch((error) => {
    throw new UsageError(`cannot resume: ${messageOf(error)}`);
  });
  return problem;
}

/** Another release may give the same code another digest, so then the user may have changed nothing. */
function changed(name: string, path: string | undefined, { versions }: Header): UsageError {
  const [what, release] = [path ? `${name} (${path})` : name, versions['backtrack-bench']];
  return new UsageError(
    release === VERSION
      ? `cannot resume: the code of ${what} has changed since the run began, or is gone. Restore it, or start a new run`
      : `cannot resume: backtrack-bench ${release} began this run, and ${VERSION} cannot tell whether the code of ${what} ` +
          `has changed since. Finish it with ${release}, or start a new run`,
  );
}
