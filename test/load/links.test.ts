// Folders and files that are reached by a symbolic link, as the temporary folder of macOS is.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratch } from '../cli/harness.js';

const solver = (body: string) => `export default { name: 'mine', problem: 'queens', solve() { ${body} } };`;

/** The link is less deep than the folder, so no relative path means the same from both. */
function linkedTemporaryFolder() {
  const folder = scratch({ 'private/var/tmp/.keep': '' });
  symlinkSync(join(folder, 'private/var/tmp'), join(folder, 'tmp'));
  return { TMPDIR: join(folder, 'tmp') };
}

test('a profile names the file where it is', async () => {
  const body =
    'let sum = 0; for (let step = 0; step < 1e5; step++) sum += Math.sqrt(step); return { count: sum && 2 };';
  const options = { cwd: scratch({ 'mine.ts': solver(body) }), env: linkedTemporaryFolder() };
  const { stdout } = await cli(['profile', '--n', '4', '--solver', './mine.ts'], options);
  expect(stdout).toMatch(/solve .*% +mine\.ts:1/);
});

test('so does a stack trace, and an error has the whole name of its file', async () => {
  const name = 'my solver (1).ts';
  const cwd = scratch({ [name]: solver("console.log(new Error().stack); throw new Error('no');") });
  const { stdout, stderr } = await cli(['solve', 'queens/4', '--solver', `./${name}`], {
    cwd,
    env: linkedTemporaryFolder(),
  });
  expect(stdout + stderr).toContain(`${join(cwd, name)}:1`);
  expect(stdout + stderr).toContain(`threw Error: no (${name}:1)`);
});

test('a module that is a link requires what stands beside its target', async () => {
  const cwd = scratch({
    'real/mine.ts': solver("return require(['.', 'answer.cjs'].join('/'));"),
    'real/answer.cjs': 'module.exports = { count: 2, solution: [2, 4, 1, 3] };',
  });
  symlinkSync(join(cwd, 'real/mine.ts'), join(cwd, 'mine.ts'));
  expect(await cli(['solve', 'queens/4', '--solver', './mine.ts'], { cwd })).toMatchObject({ status: 0 });
});
