import { createHash } from 'node:crypto';
import { join, relative, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { formerBundle } from '../../src/load/bundle/former-bundle.js';
import { scratch } from '../cli/harness.js';
import { digestsOf } from './loading.js';

/** The first file is the entry. */
type Files = Record<string, string>;
const digestsIn = (files: Files) => digestsOf(join(scratch(files), Object.keys(files)[0]));
const sha = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

const DEPENDENCY = { 'node_modules/dep/index.js': 'exports.value = 1;' };

// The literals are digests that release 1.0.0 gave.
it.each<[string, Files]>([
  [
    '174da53ddd832f14',
    { 'a.ts': "import { defineSolver } from 'backtrack-bench'; export default defineSolver({ name: 'a' });" },
  ],
  ['c80823e5a0c3afcf', { 'a.cjs': "total = require('./b.json'); module.exports = { total };", 'b.json': '[1]' }],
  ['bc85a8ba708b331b', { 'a.mjs': "// No __dirname here.\nexport { value as default } from 'dep';", ...DEPENDENCY }],
  ['e87fe45b22a9e2e4', { 'ns.mjs': "import * as b from 'backtrack-bench'; export default b" }],
])('gives an ordinary module the released digest, %s', async (code, files) => {
  expect(await digestsIn(files)).toEqual({ code });
});

it('gives the released digest as the former one where a dependency is installed further up', async () => {
  const source = "// No __dirname here.\nexport { value as default } from 'dep';";
  expect(await digestsIn({ 'solvers/a.mjs': source, ...DEPENDENCY })).toEqual({
    code: 'bc85a8ba708b331b',
    formerCode: '663bdd49dc31ae53',
  });
});

it('does so where the released digest held the folder', async () => {
  const folder = scratch({ 'a.mjs': 'export default import.meta.dirname;' });
  const { formerCode } = await digestsOf(join(folder, 'a.mjs'));
  expect(formerCode).toBe(sha(`var a_default=${JSON.stringify(folder)};export{a_default as default};\n`));
});

it('does so where it held the path to the library', async () => {
  const folder = scratch({ 'r.cjs': "module.exports = require('backtrack-bench').defineSolver({})" });
  const entry = join(folder, 'r.cjs');
  const former = (await formerBundle(entry)) ?? '';
  expect(await digestsOf(entry)).toMatchObject({ formerCode: sha(former) });
  // The release stood in ../v1 when it gave this digest.
  const here = relative(folder, resolve('src/core/solver.ts'));
  expect(sha(former.replace(here, '../v1/src/core/solver.ts'))).toBe('898aba0d85147e6d');
});

it('has no former digest for a module that the release could not compile', async () => {
  expect(await digestsIn({ 'a.cjs': 'with (Math) module.exports = PI;' })).not.toHaveProperty('formerCode');
});

it.each([
  ['a.cjs', "module.exports = [__dirname, __filename, require('dep')];"],
  ['a.cjs', "module.exports = [require('backtrack-bench'), require('dep')];"],
  ['a.cjs', "with (Math) module.exports = [PI, require('dep')];"],
  ['a.ts', "import dep from 'dep'; export default [import.meta.url, import.meta.resolve('./b'), dep];"],
  ['a.mjs', "import { createRequire } from 'node:module'; export default createRequire(import.meta.url)('dep');"],
])('follows the code and the dependency of %s, and not its folder or comments: %s', async (name, source) => {
  const { code } = await digestsIn({ [name]: source, ...DEPENDENCY });
  const variants: Files[] = [
    { [`größe/deeper/${name}`]: `// A comment.\n${source}`, ...DEPENDENCY },
    { [name]: `${source} console.log();`, ...DEPENDENCY },
    { [name]: source, 'node_modules/dep/index.js': 'exports.value = 2;' },
  ];
  const digests = await Promise.all(variants.map(digestsIn));
  expect(digests.map((other) => other.code === code)).toEqual([true, false, false]);
});
