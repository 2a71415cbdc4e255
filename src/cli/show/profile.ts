// `profile` as the terminal sees it.

import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { termsOf } from '../../bench/terms.js';
import { UsageError } from '../../core/errors.js';
import { loadSolvers, solversFor } from '../../load/solvers.js';
import type { RunOptions } from '../../options/table.js';
import { SolveFailure } from '../../process/protocol.js';
import { sampleSolver } from '../../profile/sample.js';
import { cpuProfileOf, type Frame, hottestOf, isOwnProfile, type Stack } from '../../profile/stacks.js';
import { runsApart } from '../../record/entries.js';
import { tableOf } from '../../report/tables.js';
import { openSet } from '../../sets/open.js';
import { impliedSet } from '../../sets/sizes.js';
import { writeOwnFiles } from '../../system/files.js';
import { plural, printable, sentences } from '../../text/words.js';
import { withProblems } from '../command.js';
import { commandLine, warn } from '../invocation.js';
import { print } from '../stdout.js';
import { terminal } from './summary.js';

const MOST_SHOWN = 12;

/** Resolves to the exit status. */
export function profileAndShow(given: string | undefined, options: RunOptions, out: string): Promise<number> {
  return withProblems(options, async (problems, launcher) => {
    const ref = given ?? impliedSet(problems, options);
    const example = commandLine('profile', 'hard', '--solver', './mine.ts');
    if (!ref || !options.solvers) throw new UsageError(`name a set and a solver, as in: ${example}`);
    const set = await openSet(ref, problems, options, warn);
    const solvers = solversFor(set.problem.name, await loadSolvers(options, [set.problem], launcher));
    if (solvers.length !== 1) {
      const advice = Object.keys(options.params ?? {}).length > 0 ? '. Give each --param one value' : '';
      throw new UsageError(`profile takes one solver of ${set.problem.title}, not ${solvers.length}${advice}`);
    }
    const [solver] = solvers;

    console.error(printable(`Checking and profiling ${solver.name} on ${set.name}.`));
    try {
      const { instances, stacks } = await sampleSolver(solver, set, termsOf(set.problem, options), launcher);
      const covered = `${instances < set.instances.length ? `${instances} of ` : ''}${plural(set.instances.length, set.problem.noun)}`;
      show(`${solver.name} on ${set.name}: ${covered}, ${plural(stacks.length, 'sample')}`, stacks, runsApart(solver));
      write(out, stacks);
      return 0;
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      console.error(printable(`${solver.name} cannot be profiled: ${error.message}`));
      return 1;
    }
  });
}

function show(title: string, stacks: Stack[], isPython: boolean): void {
  const { functions, garbage } = hottestOf(stacks);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const table = tableOf(functions.slice(0, MOST_SHOWN), [
    ['function', 'left', ({ frame }) => frame.functionName || '(anonymous)'],
    ['own time', 'right', ({ own }) => percent(own)],
    ['with calls', 'right', ({ withCalls }) => percent(withCalls)],
    ['where', 'left', ({ frame }) => placeOf(frame)],
  ]);
  const caption = sentences(
    !isPython && `Garbage collection: ${percent(garbage)}.`,
    'A built-in function, such as sort, counts for its caller.',
  );
  print(terminal.table({ ...table, title, caption }));
}

function placeOf({ url, lineNumber }: Frame): string {
  return url.startsWith('file:') ? `${relative('.', fileURLToPath(url))}:${lineNumber + 1}` : 'WebAssembly';
}

function write(path: string, stacks: Stack[]): void {
  writeOwnFiles(new Map([[path, JSON.stringify(cpuProfileOf(stacks))]]), isOwnProfile, '--out');
  console.error(printable(`Wrote ${path}, which Chrome's developer tools and speedscope open.`));
}
