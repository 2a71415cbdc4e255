// The harness knows no problem, by its name or by any other sign.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { takesConstraints } from '../src/core/constraints.js';
import { benchmark } from '../src/index.js';
import { problems } from './bundled.js';
import { cli, scratch } from './cli/harness.js';

/** Words that some problem uses, and that the harness has for a meaning of its own. */
const COMMON =
  'n size stack copy fast first json one-line table text groups unique variables patterns .json backjump dot';

const wordsOf = async ({ name, title, noun, sets, solvers, sizing, files }) => [
  ...[name, title, noun, sizing.label, sizing.option, files?.extension],
  ...[...sets, ...solvers.filter((solver) => !takesConstraints(solver))].map((one) => one.name),
  ...((await files?.formats?.()) ?? []).map((format) => format.name),
  ...Object.keys({ ...files?.options, ...files?.generator?.kinds }),
];

/** Each place where code spells out one of these words, or tests a member that only describes a problem. */
function signsIn(path, source, words) {
  const signs = [];
  const isDescription = (node) =>
    ts.isPropertyAccessExpression(node) &&
    /\b(problem\.(name|title|noun)|sizing\.(label|option))$/.test(node.getText());
  const visit = (node) => {
    // A message may suggest a command, as an example.
    if (ts.isCallExpression(node) && node.expression.getText() === 'commandLine') return;
    const isNamed = ts.isStringLiteralLike(node) && words.has(node.text);
    const sides =
      ts.isBinaryExpression(node) && /^[!=]==$/.test(node.operatorToken.getText()) ? [node.left, node.right] : [];
    if (isNamed || (sides.some(isDescription) && sides.some(ts.isStringLiteralLike)))
      signs.push(`${path}: ${node.getText()}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return signs;
}

test("no code outside the problems' folders spells out a word of theirs", async () => {
  const words = new Set((await Promise.all(Object.values(problems).map(wordsOf))).flat());
  for (const word of COMMON.split(' ')) words.delete(word);
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !/^(problems|solvers)\b/.test(name))
    .map((name) => join('src', name));
  expect(paths.flatMap((path) => signsIn(path, readFileSync(path, 'utf8'), words))).toEqual([]);

  const disguises = [
    "pair = ['naive', 'mrv']",
    "kind === 'graph'",
    "problem.sizing.option === 'n'",
    "options['colours']",
  ];
  expect(disguises.filter((source) => signsIn('probe.ts', source, words).length === 0)).toEqual([]);
});

test.each(Object.values(problems))(
  '$name is treated alike as the file of a user, under another name',
  async (problem) => {
    const { name, picks, goals } = problem;
    const inputs = picks
      .cases()
      .slice(2, 6)
      .map(({ input }) => input);
    const [solver] = problem.solvers;
    const cwd = scratch({
      'copy.ts': `import bundled from ${JSON.stringify(resolve('src/problems', name, 'problem.ts'))};
      export default {
        ...bundled,
        name: 'other',
        sets: { few: ${JSON.stringify(inputs)} },
        solvers: bundled.solvers.map((solver) => ({ ...solver, problem: 'other' })),
        picks: { ...bundled.picks, sets: ['few'], replay: undefined },
      };`,
      'few.txt': inputs.join('\n'),
    });
    const own = { problem: join(cwd, 'copy.ts'), sets: ['few'] };
    const bundled = { problem: name, sets: name === 'packages' ? inputs : [join(cwd, 'few.txt')] };

    const rowsOf = async (options) => {
      const warnings = [];
      const { results } = await benchmark({
        ...options,
        solvers: [solver.name],
        countOnly: true,
        out: scratch(),
        onWarning: (message) => warnings.push(message),
      });
      const rows = results.map(({ input, size, givens, goal, status, confirmed, solutions, nodes }) => [
        ...[input, size, givens, goal],
        ...[status, confirmed, solutions, nodes],
      ]);
      return { rows, warnings };
    };
    const traceOf = async (ref, { problem }) =>
      (
        await cli(['solve', ref, '--problem', problem, '--solver', solver.name, '--goal', goals[0], '--trace'])
      ).stdout.replace(/.*\n/, '');
    const [asOwn, asBundled] = await Promise.all([rowsOf(own), rowsOf(bundled)]);
    expect(asBundled.rows).toHaveLength(inputs.length);
    expect(asOwn).toEqual(asBundled);
    const traces = await Promise.all([traceOf('few/4', own), traceOf(inputs[3], bundled)]);
    expect(traces).toEqual([traces[1], expect.stringContaining(`(${solver.name}, `)]);
  },
);
