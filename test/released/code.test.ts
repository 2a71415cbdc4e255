// Modules, a filter and a library program that were written for release 1.0.0 still compile and run.
import { expect, test } from 'vitest';
import { cli } from '../cli/harness.js';
import { FILTER, release } from './project.js';

const { project, typeFaults, runLibraryProgram } = release('1.0');

test('the modules and the filter pass check', async () => {
  const args = ['check', './rows.ts', './plain.cjs', '--exec', FILTER, '--problem', 'queens'];
  const { status, stdout, stderr } = await cli(args, { cwd: project() });
  expect(status, stdout + stderr).toBe(0);
  for (const solver of ['rows', 'plain', 'filter']) expect(stdout).toMatch(new RegExp(`\\b${solver}\\b.*pass`));
});

test('the library program and the module type-check strictly', () => {
  expect(typeFaults()).toBe('');
});

test('the library program runs', () => {
  expect(runLibraryProgram()).toEqual({
    byHand: ['stopped', '?', 'timing', 1],
    solvers: ['rows board', 'blanks puzzle', 'edges graph'],
    answers: [
      { count: 4, solution: [2, 4, 6, 1, 3, 5] },
      { count: 1, solution: [2, 4, 1, 3] },
      { count: 0, nodes: 16 },
      { count: 0, nodes: 1 },
    ],
    counters: { nodes: 152, backtracks: 152, checks: 894, scans: 0, forced: 0, max_depth: 0 },
    read: ['sudoku wikipedia', 'queens 4', expect.stringMatching(/^colouring petersen/)],
    solved: [
      { count: 1, solution: '534678912672195348198342567859761423426853791713924856961537284287419635345286179' },
      { count: 1, solution: '1,5,8,6,3,7,2,4' },
    ],
    verbs: ['counting', 'timing'],
    complete: [true, true],
    results: ['boolean', 'rows', 'filter'].map((solver) => [solver, 'solved', 'harness', 4, 152]),
    summary: ['boolean', 'rows', 'filter'].map((solver) => [solver, 1, 'boolean']),
    refusal: 'UsageError',
  });
});
