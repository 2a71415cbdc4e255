import type { InstanceOptions } from '../bench/options.js';
import type { Launcher, LauncherOptions } from '../load/launcher.js';
import type { LoadedProblem } from '../load/problems.js';
import { warn } from './invocation.js';

/** Lends `use` the problems that `--problem` allows, and a launcher. Only now is the compiler loaded, which is slow. */
export async function withProblems<T>(
  { problem }: InstanceOptions,
  use: (problems: LoadedProblem[], launcher: Launcher) => Promise<T>,
  onPrint: LauncherOptions['onPrint'] = () => {},
): Promise<T> {
  const [{ withLauncher }, { loadProblems }] = [
    await import('../load/launcher.js'),
    await import('../load/problems.js'),
  ];
  return withLauncher({ warn, onPrint }, async (launcher) => use(await loadProblems(problem, launcher), launcher));
}
