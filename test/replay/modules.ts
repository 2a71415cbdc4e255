import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { type Launcher, withLauncher } from '../../src/load/launcher.js';
import { loadProblems } from '../../src/load/problems.js';
import type { ReplayRequest } from '../../src/replay/page-problems.js';

/** Returns a way to write files into a folder that is removed after the test file. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'replay-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
}

export function queensModule(name: string, body: string) {
  return `import { defineSolver } from 'backtrack-bench';
export default defineSolver({ name: ${JSON.stringify(name)}, problem: 'queens', solve({ n }, max, probe) { ${body} } });`;
}

/** Calls one of the replay's functions as the command does. */
export function replaying<T>(
  use: (request: ReplayRequest, launcher: Launcher) => Promise<T>,
  options = {},
  ref?: string,
) {
  return withLauncher({ warn() {} }, async (launcher) =>
    use({ ref, options, problems: await loadProblems(options.problem, launcher) }, launcher),
  );
}
