import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../cli/harness.js';
import { underNode, whenBundled } from './loading.js';

/** The first file is the entry. */
type Files = Record<string, string>;
const entryOf = (files: Files): string => join(scratch(files), Object.keys(files)[0]);

const SLOPPY = `total = 010; with ({ more: 1 }) total += more;
  var package = (function () { return typeof this; })();
  module.exports = { total, package };`;
const DUAL = {
  'node_modules/dual/package.json': '{ "exports": { "import": "./a.mjs", "require": "./a.cjs" } }',
  'node_modules/dual/a.mjs': 'export default "import";',
  'node_modules/dual/a.cjs': 'module.exports = "require";',
};

describe('gives what plain Node gives', () => {
  it.each<[string, Files]>([
    ['a sloppy .cjs file', { 'a.cjs': SLOPPY }],
    ['a sloppy .js file with a hashbang', { 'a.js': `#!/usr/bin/env node\n${SLOPPY}\nreturn;` }],
    [
      'a sloppy dependency of a module that awaits',
      {
        'a.mjs': "import old from 'old'; export default await old;",
        'package.json': '{ "type": "module" }',
        'node_modules/old/package.json': '{}',
        'node_modules/old/index.js': SLOPPY,
      },
    ],
    [
      'files that are strict',
      {
        'a.mjs': "import b from './b.cjs'; import './c/c.js'; export default [b, globalThis.c];",
        'b.cjs': "'use strict'; module.exports = (function () { return typeof this; })();",
        'c/package.json': '{ "type": "module" }',
        'c/c.js': 'globalThis.c = (function () { return typeof this; })();',
      },
    ],
    [
      'a circle of requires',
      {
        'a.cjs': "module.exports = { early: 1 }; module.exports.seen = require('./b.cjs');",
        'b.cjs': "module.exports = Object.keys(require('./a.cjs'));",
      },
    ],
    [
      'a file that is required both by a literal and by a computed name',
      {
        'a.cjs': `const load = (name) => require(name);
          module.exports = [require('./b.cjs') === load('./b.cjs'), load('./c.cjs') === require('./c.cjs')];`,
        'b.cjs': 'module.exports = {};',
        'c.cjs': 'module.exports = {};',
      },
    ],
    ['a script that asks if it is the main one', { 'a.cjs': 'module.exports = require.main === module;' }],
    [
      'calls for missing files that are never reached',
      {
        'a.mjs': "import b from './b.cjs'; export default b || import('absent');",
        'b.cjs': "module.exports = process.pid > 0 || require('absent') || require('./absent');",
      },
    ],
    [
      'a pattern that also matches what is not code',
      {
        'a.cjs': "module.exports = ['b.cjs'].map((name) => require('./lib/' + name));",
        'lib/b.cjs': SLOPPY,
        'lib/broken.js': 'export default {',
        'lib/notes.md': '# Notes',
      },
    ],
    [
      'require.resolve',
      {
        'a.cjs': "module.exports = [require.resolve('./b.txt'), require.resolve('dual'), require('finder')];",
        'b.txt': '',
        'node_modules/finder/index.js': "module.exports = [require.resolve('./b.txt'), require.resolve('inner')];",
        'node_modules/finder/b.txt': '',
        'node_modules/finder/node_modules/inner/index.js': '',
        ...DUAL,
      },
    ],
    [
      'import.meta.resolve',
      {
        'a.mjs': `#!/usr/bin/env node
          import found from 'finder';
          const { url, resolve } = import.meta;
          export default [url, resolve('./b.txt'), import.meta.resolve('dual'), import.meta.resolve('fs'), found];`,
        'node_modules/finder/package.json': '{ "type": "module", "main": "a.js", "imports": { "#b": "./b.txt" } }',
        'node_modules/finder/a.js': "export default ['./b.txt', '#b'].map((name) => import.meta.resolve(name));",
        ...DUAL,
      },
    ],
    [
      'an import of a computed name',
      {
        'a.mjs': `import b from './lib/b.cjs';
          const load = async (name) => (await import(name)).default;
          const untouched = ['import(name)', { import(name) { return name; } }.import(1)];
          export default [await load('./lib/c.mjs'), await load('dual'), await b('./c.mjs'), untouched,
            (await import(\`\${import.meta.dirname}/lib/c.mjs\`)).default];`,
        'lib/b.cjs': 'module.exports = async (name) => (await import(name)).default;',
        'lib/c.mjs': 'export default 3;',
        ...DUAL,
      },
    ],
    [
      'an import in a function that is run from its text',
      {
        'a.mjs': `const load = async (name) => (await import(name)).sep;
          export default await (0, eval)(String(load))('node:path');`,
      },
    ],
    [
      'imports in CommonJS: without semicolons, nested, from text, and only looking like one',
      {
        'a.cjs': `const b = './b.mjs'
          import(b)
          const load = async (name) => (await import(name)).sep
          module.exports = async () => [
            (await import((await import('./b.mjs')).next)).default,
            await new Function('return ' + load)()('node:path'),
            ["import('./b.mjs')", /import(b)/.source, { import(name) { return name } }.import(1)],
          ]`,
        'b.mjs': "export const next = './c.mjs';",
        'c.mjs': 'export default 3;',
      },
    ],
    [
      'what a CommonJS file knows of itself',
      {
        'a.cjs': `module.exports = [this === exports, module.id, module.filename, module.path, module.loaded, __filename,
          require.cache[__filename] === module, module.require('./b.json'), module.paths[0]];`,
        'b.json': '[1]',
      },
    ],
  ])('for %s', async (_, files) => {
    const entry = entryOf(files);
    const [actual, expected] = await Promise.all([whenBundled(entry), underNode(entry)]);
    expect(actual).toEqual(expected);
  });
});

describe('loads what only a bundler can', () => {
  const typed = { 'lib/b.ts': 'export const value: number = 7;' };
  const loose = {
    'node_modules/loose/index.js': "export { value } from './inner';",
    'node_modules/loose/inner.js': 'export const value = 7;',
  };

  it.each<[string, Files]>([
    ['imports without extensions', { 'a.mjs': "export { value as default } from 'loose';", ...loose }],
    ['those from sloppy code', { 'a.cjs': "value = require('loose').value; module.exports = value;", ...loose }],
    ['TypeScript by require', { 'a.cjs': "module.exports = require('./lib/b').value;", ...typed }],
    ['TypeScript by import()', { 'a.cjs': "module.exports = async () => (await import('./lib/b')).value;", ...typed }],
    [
      'TypeScript by a pattern',
      {
        'a.ts': `export default async (b = 'b') =>
          require('./lib/' + b + '.ts').value & (await import(\`./lib/\${b}.ts\`)).value;`,
        ...typed,
      },
    ],
    [
      'a name that Node does not find in a CommonJS file',
      { 'a.ts': "export { value as default } from './b.cjs';", 'b.cjs': 'module.exports = (() => ({ value: 7 }))();' },
    ],
    ['import.meta in CommonJS', { 'a.cjs': "module.exports = import.meta.url.endsWith('/a.cjs') && 7;" }],
    [
      'require.resolve in TypeScript',
      {
        'a.ts': "export { default } from './lib/b';",
        'lib/b.ts': "export default Number(require('node:fs').readFileSync(require.resolve('./c.txt')));",
        'lib/c.txt': '7',
      },
    ],
    ['the library, not installed', { 'a.cjs': "module.exports = require('backtrack-bench').defineProblem(7);" }],
  ])('%s', async (_, files) => {
    expect(await whenBundled(entryOf(files))).toBe(7);
  });
});

it.each([
  ['b.cjs', '\n\nmodule.exports = () => null.length;'],
  ['b.cjs', "\n\nmodule.exports = () => require('absent');"],
  ['b.cjs', '\n\nmodule.exports = (name = "absent") => require(name);'],
  ['b.ts', '// Compiled twice.\n\nexport default (): string => import.meta.resolve("absent");'],
])('names the line in %s as the innermost outside the bundle: %j', async (name, source) => {
  const catcher = `import b from './${name}'; export default () => { try { b(); } catch ({ stack }) { return stack; } };`;
  const stack = String(await whenBundled(entryOf({ 'a.mjs': catcher, [name]: source })));
  const places = [...stack.matchAll(/^\s+at .*?([\w.]+\.[cm]?[jt]s:\d+)/gm)].map(([, place]) => place);
  expect(places.find((place) => !/bundle\.[cm]js/.test(place))).toBe(`${name}:3`);
});
