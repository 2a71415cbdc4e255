import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { problems } from './bundled.js';

/** The contracts and the small general helpers, which any part may import. */
const COMMON = ['core', 'define', 'text', 'system'];

/** What each other part of src/ may import, besides those and itself. */
const MAY_IMPORT = {
  sets: [],
  solvers: [],
  views: [],
  problems: ['sets', 'solvers', 'views'],
  options: ['problems'],
  record: [],
  process: ['record'],
  load: ['solvers', 'problems', 'options', 'record', 'process'],
  analysis: ['record'],
  report: ['views', 'record', 'analysis'],
  bench: ['sets', 'problems', 'options', 'record', 'process', 'load', 'analysis', 'report'],
  replay: ['sets', 'solvers', 'views', 'options', 'record', 'load', 'report', 'bench'],
  profile: ['sets', 'options', 'record', 'process', 'load', 'bench'],
  api: ['sets', 'problems', 'options', 'record', 'load', 'analysis', 'report', 'bench'],
  cli: ['sets', 'problems', 'options', 'record', 'process', 'load', 'analysis', 'report', 'bench', 'replay', 'profile'],
  index: ['report', 'bench', 'api'],
};

const isOwnedByProblem = (path: string) =>
  Object.keys(problems).some((name) => new RegExp(`^src.(problems|solvers).${name}\\b`).test(path));

const partOf = (path: string) =>
  relative('src', path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, '');

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const path = join('src', name);
    const text = readFileSync(path, 'utf8');
    // The public type `Instances` follows from the list of problems, which leaves no trace in the compiled code.
    const imports = ts
      .preProcessFile(text)
      .importedFiles.map(({ fileName }) => fileName)
      .filter((imported) => name !== 'define.ts' || imported !== './problems/index.js');
    return { path, part: partOf(path), text, imports };
  });

const filesOf = (...parts: string[]) => files.filter(({ part }) => parts.includes(part));

test('imports go one way', () => {
  expect(new Set(files.map(({ part }) => part))).toEqual(new Set([...COMMON, ...Object.keys(MAY_IMPORT)]));
  const against = files.flatMap(({ path, part, imports }) =>
    imports
      .filter((name) => name.startsWith('.'))
      .filter((name) => ![...COMMON, part, ...(MAY_IMPORT[part] ?? [])].includes(partOf(join(dirname(path), name))))
      .map((name) => `${path} imports ${name}`),
  );
  expect(against).toEqual([]);
});

test('no file imports one that imports it', () => {
  const importsOf = new Map(
    files.map(({ path, imports }) => [path, imports.map((name) => join(dirname(path), name).replace(/js$/, 'ts'))]),
  );
  const [cleared, circles] = [new Set<string>(), [] as string[][]];
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path]);
    else if (!cleared.has(path)) for (const next of importsOf.get(path) ?? []) visit(next, [...trail, path]);
    cleared.add(path);
  };
  for (const { path } of files) visit(path, []);
  expect(circles).toEqual([]);
});

test("only the list imports from a problem's folders", () => {
  const importers = files.filter(
    ({ path, imports }) =>
      !isOwnedByProblem(path) && imports.some((name) => isOwnedByProblem(join(dirname(path), name))),
  );
  expect(importers.map(({ path }) => path)).toEqual([join('src', 'problems', 'list.ts')]);
});

test("the harness names no problem, outside its comments and the command line's examples", () => {
  const problem = new RegExp(`(?<!z\\.)\\b(${Object.keys(problems).join('|')})\\b`, 'i');
  const naming = files
    .filter(({ part }) => !['problems', 'solvers', 'cli'].includes(part))
    .filter(({ text }) => problem.test(transformSync(text, { loader: 'ts', minifyWhitespace: true }).code));
  expect(naming.map(({ path }) => path)).toEqual([]);
});

test('analysis and reports touch no file or process, and of problems and solvers only threads need Node', () => {
  const importing = (parts: string[], pattern: RegExp) =>
    filesOf(...parts)
      .filter(({ imports }) => imports.some((name) => pattern.test(name)))
      .map(({ path }) => path);
  expect(importing(['analysis', 'report'], /^node:(?!util$)/)).toEqual([]);
  expect(importing(['problems', 'solvers'], /^node:/)).toEqual([
    join('src', 'solvers', 'queens', 'fast', 'threads.ts'),
  ]);
});
