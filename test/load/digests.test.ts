import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../cli/harness.js';
import { digestsOf } from './loading.js';

/** The first file is the entry. */
type Files = Record<string, string>;
const digestsIn = (files: Files) => digestsOf(join(scratch(files), Object.keys(files)[0]));

const DEPENDENCY = { 'node_modules/dep/index.js': 'exports.value = 1;' };

it('does not follow the layout of a JSON file that is imported', async () => {
  const texts = ['{"a":[1]}', '{\n  "a": [ 1 ]\n}\n', '{"a":[2]}'];
  const digests = await Promise.all(
    texts.map((text) => digestsIn({ 'a.ts': "export { default } from './b.json';", 'b.json': text })),
  );
  expect(digests.map(({ code }) => code === digests[0].code)).toEqual([true, true, false]);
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
