import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../../src/core/errors.js';
import { BUNDLED_PROBLEMS } from '../../src/problems/index.js';
import { chooseFormat } from '../../src/sets/choose-format.js';
import { openSet } from '../../src/sets/open.js';
import { Selection } from '../../src/sets/selection.js';
import { textOf } from '../../src/sets/text.js';
import { scratch } from '../cli/harness.js';

export const folder = scratch();

export async function open(ref, options = {}) {
  const warnings = [];
  const set = await openSet(ref, BUNDLED_PROBLEMS, options, (message) => warnings.push(message));
  return {
    ...set,
    problem: set.problem.name,
    warnings,
    inputs: set.instances.map(({ input }) => input),
    names: set.instances.map(({ name }) => name),
  };
}

/** Opens a file with this content. */
export function read(content, options = {}) {
  const path = join(folder, 'mine.txt');
  writeFileSync(path, content);
  return open(path, options);
}

export const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLUTION = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
export const OTHER = '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..';

export const rowsOf = (line) => line.match(new RegExp(`.{${Math.sqrt(line.length)}}`, 'g'));
export const gridOf = (line) => `${rowsOf(line).join('\n')}\n`;

/** Reads text that is in no file. Resolves to the UsageError if it is refused. */
export async function readText(content, options = {}) {
  const warnings = [];
  const selection = new Selection('text', options, (message) => warnings.push(message));
  try {
    const { problem, read } = await chooseFormat(textOf('text', content), BUNDLED_PROBLEMS, options);
    await read(selection);
    return { instances: selection.finish(problem.noun).map(({ instance }) => instance), warnings };
  } catch (error) {
    if (error instanceof UsageError) return error;
    throw error;
  }
}
