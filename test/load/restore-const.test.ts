import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, expect, it } from 'vitest';
import { Bundler } from '../../src/load/bundle/bundler.js';
import { scratch } from '../cli/harness.js';

const bundler = new Bundler();
afterAll(() => bundler.close());

/** The first file is the entry. */
async function bundled(files: Record<string, string>) {
  const { file, code: digest } = await bundler.module(join(scratch(files), Object.keys(files)[0]));
  const text = readFileSync(file, 'utf8');
  const keywordOf = (name: string) => new RegExp(`^\\s*(const|let|var) \\W*${name}\\b`, 'm').exec(text)?.[1];
  return { digest, text, keywordOf, printed: () => execFileSync(process.execPath, [file], { encoding: 'utf8' }) };
}

const CONSTANTS = `const table = [1, 2], second = [3];
  /* größe 🙂 */ const { length } = table;
  const [first] = table;
  console.log(table, second, length, first);`;

it.each([
  ['a.ts', `${CONSTANTS} export const shared: number[] = [];`],
  ['a.mjs', CONSTANTS],
  ['a.cts', `${CONSTANTS} module.exports = {};`],
  ['crlf.mjs', CONSTANTS.replaceAll('\n', '\r\n')],
  ['bom.mjs', `\ufeff${CONSTANTS}`],
  ['located.ts', `// Compiled twice.\n\nconsole.log(import.meta.url);\n${CONSTANTS}`],
])('keeps the top-level constants of %s constant', async (name, source) => {
  const { keywordOf } = await bundled({ [name]: source });
  expect(['table', 'second', 'length', 'first'].map(keywordOf)).toEqual(Array(4).fill('const'));
});

it('leaves a CommonJS file as it is written', async () => {
  const { text } = await bundled({ 'a.cjs': 'const table = [1];' });
  expect(text).toContain('const table = [1];');
});

it('keeps those of an imported file constant too', async () => {
  const { keywordOf } = await bundled({
    'a.ts': "import { table } from './lib/b.js'; console.log(table);",
    'lib/b.ts': 'export const table = [1];',
  });
  expect(keywordOf('table')).toBe('const');
});

it('leaves alone what is assigned to', async () => {
  const { printed } = await bundled({
    'a.ts': `const step = [1]; let calls = 0; var old = 0;
      let constant = 0;
      enum Colour { Red = 1 }
      export const enum Shape { Round = 2 }
      const enum Size { Small = 3 }
      export { Size };
      for (const by of step) [calls, old, constant] = [by, by, by];
      console.log(calls, old, constant, Colour[1], Shape.Round, Size.Small);`,
  });
  expect(printed()).toBe('1 1 1 Red 2 3\n');
});

it('leaves alone a module that is loaded late', async () => {
  const { printed } = await bundled({
    'a.mjs': "console.log((await import('./b.mjs')).table.join());",
    'b.mjs': 'export const table = Array.of(1, 2);',
  });
  expect(printed()).toBe('1,2\n');
});

it('leaves alone the text of a template string', async () => {
  const text = '\nvar one = 1;\n  var [two] = [2];\n';
  const { printed } = await bundled({ 'a.mjs': `const source = \`${text}\`; process.stdout.write(source);` });
  expect(printed()).toBe(text);
});

it('goes by the code of a dependency, and not by the source that its map tells of', async () => {
  const compiled = transformSync('const table = [1];\nexport { table };', { sourcemap: 'inline' }).code;
  const { keywordOf } = await bundled({
    'a.mjs': "import { table } from 'old'; console.log(table);",
    'node_modules/old/index.js': compiled.replace('const', 'var'),
  });
  expect(keywordOf('table')).toBe('var');
});

it('gives a digest that changes with the code, and not with comments, layout or folder', async () => {
  const digestOf = async (source: string) => (await bundled({ 'a.ts': source })).digest;
  const digest = await digestOf('const table = [1, 2];\nexport default { table };');
  const commented = `/*! Licence */
    // No __dirname here.
    const table = [
      // The first.
      1,
      2,
    ];
    export default { /** @see table */ table };`;
  expect(await digestOf(commented)).toBe(digest);
  expect(await digestOf('const table = [1, 3];\nexport default { table };')).not.toBe(digest);
  expect(await digestOf('let table = [1, 2];\nexport default { table };')).not.toBe(digest);
});
