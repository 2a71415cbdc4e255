import { afterEach, expect, it, vi } from 'vitest';
import { ProgressDisplay } from '../../src/cli/show/progress.js';

afterEach(() => vi.restoreAllMocks());

function linesFor(...secondsLeft: number[]) {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const display = new ProgressDisplay();
  for (const left of secondsLeft) display.update({ set: 'hard', pass: 'count', done: 0.1, secondsLeft: left });
  display.clear();
  return error.mock.calls.flat();
}

it('warns once of a run of over ten minutes', () => {
  expect(linesFor(1800, 1700)).toEqual([expect.stringMatching(/ten minutes.*30 min.*--sample/s), 'hard: counting']);
});

it('gives a shorter run one plain line for each stage', () => {
  expect(linesFor(500, 400)).toEqual(['hard: counting']);
});
