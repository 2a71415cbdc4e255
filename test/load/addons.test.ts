import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { scratch } from '../cli/harness.js';
import { describeUnless } from '../needs.js';
import { digestsOf, whenBundled } from './loading.js';

const HEADERS = join(dirname(realpathSync(process.execPath)), '..', 'include', 'node');
const canCompile = existsSync(join(HEADERS, 'node_api.h')) && spawnSync('cc', ['--version']).status === 0;
const lack = !canCompile && "it needs cc and Node's headers";

/** The path of an addon that exports `{ value }`. */
function compileAddon(value: number): string {
  const cwd = scratch({
    'addon.c': `#include <node_api.h>
      NAPI_MODULE_INIT() {
        napi_value value;
        napi_create_int32(env, ${value}, &value);
        napi_set_named_property(env, exports, "value", value);
        return exports;
      }`,
  });
  const linking = process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : [];
  execFileSync('cc', ['-shared', '-fPIC', ...linking, '-I', HEADERS, '-o', 'addon.node', 'addon.c'], { cwd });
  return join(cwd, 'addon.node');
}

const USES_FAST = { 'a.ts': "import { value } from 'fast'; export default value;" };
const PLATFORM = { 'node_modules/fast-here/package.json': '{ "main": "addon.node" }' };

describeUnless(lack, 'an addon loads, and its digest follows its content and not its place', () => {
  let builds: string[];
  beforeAll(() => {
    builds = [1, 2].map(compileAddon);
  });

  it.each<[string, string, Record<string, string>]>([
    ['by its path', 'addon.node', { 'a.cjs': "module.exports = require('./addon.node').value;" }],
    ['without its extension', 'out/addon.node', { 'a.cjs': "module.exports = require('./out/addon').value;" }],
    [
      'by a computed path',
      'out/addon.node',
      { 'a.cjs': "module.exports = require(require('path').join(__dirname, 'out', 'addon.node')).value;" },
    ],
    [
      'through createRequire',
      'node_modules/fast-here/addon.node',
      {
        'a.mjs': `import { createRequire } from 'node:module';
          const require = createRequire(import.meta.url);
          export default require('fast').value;`,
        'node_modules/fast/index.js': "module.exports = require('fast-here');",
        ...PLATFORM,
      },
    ],
    [
      'by the name of a package for the platform',
      'node_modules/fast-here/addon.node',
      {
        ...USES_FAST,
        'node_modules/fast/index.js': "module.exports = process.pid ? require('fast-here') : require('fast-there');",
        ...PLATFORM,
      },
    ],
    [
      'by such a name, computed',
      'node_modules/fast-here/addon.node',
      {
        ...USES_FAST,
        'node_modules/fast/package.json': '{ "optionalDependencies": { "fast-here": "1", "fast-there": "1" } }',
        'node_modules/fast/index.js': "var at = 'here'; module.exports = require('fast-' + at + '/addon.node');",
        ...PLATFORM,
      },
    ],
    [
      'through a loader',
      'node_modules/fast/prebuilds/here/addon.node',
      {
        ...USES_FAST,
        'node_modules/fast/package.json': '{}',
        'node_modules/fast/index.js': "module.exports = require('loader')(__dirname);",
        'node_modules/loader/index.js': "module.exports = (root) => require(root + '/prebuilds/here/addon.node');",
      },
    ],
  ])('%s', async (_, addon, files) => {
    const [entry, moved, rebuilt] = [builds[0], builds[0], builds[1]].map((build) => {
      const folder = scratch(files);
      cpSync(build, join(folder, addon));
      return join(folder, Object.keys(files)[0]);
    });
    expect(await whenBundled(entry)).toBe(1);
    const { code } = await digestsOf(entry);
    expect((await digestsOf(moved)).code).toBe(code);
    expect((await digestsOf(rebuilt)).code).not.toBe(code);
  });
});
