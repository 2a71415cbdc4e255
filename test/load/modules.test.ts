import { expect, it } from 'vitest';
import { SEARCH, solverModule, workspace } from '../bench/small-solvers.js';
import { cli, parseCsv, scratch } from '../cli/harness.js';

it('loads every kind of module in a folder, with what it imports, and spares them from a broken one', async () => {
  const cwd = scratch({
    ...workspace(4),
    'node_modules/searcher/package.json': '{ "main": "main.js" }',
    'node_modules/searcher/main.js': `require('node:os'); exports.search = ${SEARCH}`,
    'my class/lib/search.ts': `export ${SEARCH}`,
    'my class/name.txt': 'common',
    'my class/a.ts': `import { defineSolver } from 'backtrack-bench';
      import { search } from './lib/search.js';
      const nodes: number = 7;
      export default defineSolver({ name: 'typed', problem: 'sudoku', solve: (p, max) => ({ ...search(p, max), nodes }) });`,
    'my class/b.cjs': `const name = require('node:fs').readFileSync(__dirname + '/name.txt', 'utf8');
      module.exports = { name, problem: 'sudoku', solve: require('searcher').search };`,
    'my class/c.mjs': solverModule('same'),
    'my class/d.js': solverModule('same'),
    'my class/e.js': 'export default {',
    'my class/e.test.js': 'throw new Error("not a solver")',
  });
  const run = await cli(['set.txt', '--solvers', 'my class', '--count-only', '--format', 'csv'], { cwd });
  const last = parseCsv(run.stdout.replaceAll('\\', '/')).slice(-5);
  expect(last).toMatchObject([
    { solver: 'typed', status: 'ok', nodes: '7', checks: '', instance: '4' },
    { solver: 'common', status: 'ok', nodes: '' },
    { solver: 'my class/c.mjs', status: 'ok' },
    { solver: 'my class/d.js', status: 'ok' },
    { solver: 'my class/e.js', status: 'error', message: expect.stringMatching(/^it did not load: .*\(e\.js:1\)$/) },
  ]);
  expect(run.status).toBe(1);
});
