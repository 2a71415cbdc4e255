// Makes the generated sets in datasets/: `graphs`, and what `generate` prints for each recipe below.
//   npm run datasets -- [SET...]     (by default, all)
// It goes on from where a file of puzzles ends, so it can be interrupted. To make a set afresh, delete its file first.
import './build-kernels.js';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { graphSetText } from './graph-set.js';

const { headerOf } = await import('../src/cli/commands/generate.js');
const { generator } = await import('../src/problems/sudoku/generator/kinds.js');

interface Recipe {
  kind: string;
  count: number;
  seed: number;
  size: number;
}

const RECIPES: Record<string, Recipe> = {
  easy: { kind: 'easy', count: 100, seed: 1, size: 9 },
  hard: { kind: 'hard', count: 20, seed: 2, size: 9 },
  extreme: { kind: 'extreme', count: 100, seed: 3, size: 9 },
  adversarial: { kind: 'adversarial', count: 10, seed: 4, size: 9 },
  ambiguous: { kind: 'ambiguous', count: 50, seed: 5, size: 9 },
  unsolvable: { kind: 'unsolvable', count: 50, seed: 6, size: 9 },
  '16x16': { kind: 'unique', count: 20, seed: 7, size: 16 },
};

function fileOf(name: string): URL {
  return new URL(`../datasets/${name}.txt`, import.meta.url);
}

async function makePuzzles(name: string, { kind, count, ...options }: Recipe): Promise<void> {
  const generated = await generator.open(kind, options);
  const file = fileOf(name);
  const header = headerOf(kind, count, generated);
  if (!existsSync(file) || !readFileSync(file, 'utf8').startsWith(header)) writeFileSync(file, header);
  const made = readFileSync(file, 'utf8').slice(header.length).split('\n').length - 1;
  console.error(`${name}: ${made} of ${count} are there`);
  for (let position = made + 1; position <= count; position++) {
    appendFileSync(file, `${generated.line(position)}\n`);
  }
}

const known = [...Object.keys(RECIPES), 'graphs'];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown === undefined) {
  for (const name of names) {
    if (name === 'graphs') writeFileSync(fileOf(name), graphSetText());
    else await makePuzzles(name, RECIPES[name]);
  }
} else {
  console.error(`No generated set is named "${unknown}". Choose from: ${known.join(', ')}`);
  process.exitCode = 2;
}
