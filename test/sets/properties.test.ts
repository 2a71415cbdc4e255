import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageError } from '../../src/core/errors.js';
import { Random } from '../../src/core/random.js';
import { formatCells, parseGrid, SIZES, SYMBOLS, sudokuOf } from '../../src/problems/sudoku/grid.js';
import { readText as readAs } from '../../src/sets/choose-format.js';
import { problems } from '../bundled.js';
import { readText, rowsOf } from './read.js';

const { sudoku } = problems;

/** A solved grid under a random symmetry, with half of its cells emptied. */
function puzzleOf(size, seed) {
  const random = new Random(seed);
  const grid = sudokuOf(new Uint8Array(size * size));
  const cells = grid.cells.map((_, cell) => {
    const row = Math.floor(cell / size);
    return ((row * grid.boxCols + Math.floor(row / grid.boxRows) + cell) % size) + 1;
  });
  const symmetry = sudoku.parse(sudoku.symmetry({ ...grid, cells }, random)).cells;
  for (const cell of random.permutation(cells.length).slice(0, cells.length / 2)) symmetry[cell] = 0;
  return formatCells(symmetry);
}

const matrixOf = (line) => rowsOf(line).map((row) => [...row].map((symbol) => SYMBOLS.indexOf(symbol)));
const table = (line, between, blank) =>
  matrixOf(line)
    .map((row) => row.map((value) => value || blank).join(between))
    .join('\n');

const SHAPES = {
  lines: (lines) => lines.join('\n'),
  zeros: (lines) => lines.map((line) => line.replaceAll('.', '0')).join('\n'),
  counted: (lines) => lines.map((line) => `${line}:1`).join('\n'),
  csv: (lines) => ['id,puzzle,rating', ...lines.map((line, id) => `${id},"${line}",1.5`)].join('\n'),
  compact: (lines) => lines.map((line) => rowsOf(line).join('\n')).join('\n\n'),
  drawn: (lines) => lines.map((line) => sudoku.draw(parseGrid(line), parseGrid(line).cells)).join('\n'),
  numbers: (lines) => lines.map((line, index) => `Grid ${index}\n${table(line, ' ', '0')}`).join('\n'),
  sheet: (lines) => lines.map((line) => table(line, ',', '')).join('\n\n'),
  dashes: (lines) => lines.map((line) => table(line, '\t', '-')).join('\n\n'),
  json: (lines) => JSON.stringify(lines.map(matrixOf), null, 1),
  source: (lines) =>
    lines
      .map((line) => `n = ${rowsOf(line).length};\ngrid = [\n${table(line, ', ', '_').replaceAll('\n', ',\n')}\n];`)
      .join('\n'),
  tabs: (lines) => lines.map((line) => table(line, '\t', '')).join('\n\n'),
  jsonLines: (lines) => lines.map((puzzle) => JSON.stringify({ puzzle })).join('\n'),
};

const files = fc
  .record({
    size: fc.oneof(fc.constantFrom(4, 6, 9, 16), fc.constantFrom(...SIZES)),
    seeds: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    shape: fc.constantFrom(...Object.keys(SHAPES)),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  })
  .map(({ size, seeds, shape, lineEnd }) => {
    const puzzles = seeds.map((seed) => puzzleOf(size, seed));
    return { puzzles, shape, content: SHAPES[shape](puzzles).replaceAll('\n', lineEnd) };
  });

async function readInChunks(content, length) {
  const [inputs, damage] = [[], []];
  const chunks = content.match(new RegExp(`[^]{1,${length}}`, 'g')) ?? [];
  await readAs(
    { label: 'file', opening: content, chunks },
    sudoku,
    { done: false, add: ({ input }) => inputs.push(input), damaged: (why) => damage.push(why), warn() {} },
    {},
  );
  return { inputs, damage };
}

const RUNS = { seed: 1, numRuns: 100 };

test('what is printed in any shape reads back, wherever its chunks end', async () => {
  const property = fc.asyncProperty(files, fc.integer({ min: 1, max: 300 }), async ({ puzzles, content }, length) => {
    expect(await readInChunks(content, length)).toEqual({ inputs: puzzles, damage: [] });
  });
  await fc.assert(property, RUNS);
});

test('a mangled file gives well-formed puzzles or a message, never a crash', async () => {
  let judged = 0;
  const noise = fc.string({ unit: fc.constantFrom(...'09.,;|-+"[]{}:#\n\t xGßİ😀\\'), maxLength: 4 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), noise), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(files, edits, async ({ content }, changes) => {
    const mangled = changes.reduce((text, [seed, cut, put]) => {
      const at = seed % (text.length + 1);
      return text.slice(0, at) + put + text.slice(at + cut);
    }, content);
    const outcome = await readInChunks(mangled, 1000).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UsageError);
    for (const input of outcome.inputs ?? []) expect(formatCells(parseGrid(input).cells)).toBe(input);
    judged += outcome.inputs?.length ?? 0;
  });
  await fc.assert(property, RUNS);
  expect(judged).toBeGreaterThan(30);
});

test('titles, comments and blank rows change nothing', async () => {
  const extras = fc.subarray(['# set 12, by A. Setter', 'Puzzles of the week', '', '// 1 2 3']);
  const property = fc.asyncProperty(files, extras, extras, async ({ puzzles, shape, content }, above, below) => {
    fc.pre(!shape.startsWith('json'));
    const text = [...above, content, ...below].join('\n');
    const outcome = await readText(text);
    expect(outcome.instances?.map(({ input }) => input) ?? outcome.message, text).toEqual(puzzles);
  });
  await fc.assert(property, RUNS);
});

/** None of these leaves a line that denotes other cells, so a reading can only lack the puzzle that had that line. */
const DAMAGE = {
  dropped: () => [],
  cut: (line) => [line.slice(0, line.length / 3 + 1)],
  smudged: (line) => [line.replace(/[1-9]/, '§§')],
  lengthened: (line) => [line + line.slice(-4)],
  overwritten: () => ['lorem ipsum dolor'],
};

test('a damaged line gives a refusal, or no puzzle but those that were written, and a warning for one that is lost', async () => {
  const judged = { refused: 0, whole: 0, short: 0 };
  const damages = fc.constantFrom(...Object.values(DAMAGE));
  const property = fc.asyncProperty(files, fc.nat(), damages, async ({ puzzles, content }, seed, damage) => {
    const lines = content.split(/\r\n?|\n/);
    const at = seed % lines.length;
    const text = lines.toSpliced(at, 1, ...damage(lines[at])).join('\n');
    const outcome = await readText(text);
    if (outcome instanceof Error) return void judged.refused++;
    const inputs = outcome.instances.map(({ input }) => input);
    if (inputs.length === puzzles.length) {
      judged.whole++;
      expect(inputs, text).toEqual(puzzles);
      return;
    }
    judged.short++;
    expect(inputs, text).toEqual(puzzles.filter((puzzle) => !lines[at].replaceAll('0', '.').includes(puzzle)));
    expect(damage === DAMAGE.dropped || outcome.warnings.length > 0, text).toBe(true);
  });
  await fc.assert(property, { ...RUNS, numRuns: 400 });
  expect(Math.min(...Object.values(judged)), JSON.stringify(judged)).toBeGreaterThan(20);
});

test('margins, coordinates and rules in any combination give the puzzle or a refusal, and nearly always the puzzle', async () => {
  const frames = fc.record({
    size: fc.constantFrom(6, 9, 16),
    seed: fc.nat(),
    blank: fc.constantFrom('', '0', '.', '-'),
    margins: fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2), fc.nat(2)),
    hasHeading: fc.boolean(),
    hasLabels: fc.boolean(),
    rule: fc.constantFrom(undefined, '', '---+---'),
  });
  let read = 0;
  const property = fc.asyncProperty(frames, async ({ size, seed, blank, margins, hasHeading, hasLabels, rule }) => {
    const [puzzle, [top, right, bottom, left]] = [puzzleOf(size, seed), margins];
    const lineOf = (label, cells) =>
      [...Array(left).fill(''), ...(hasLabels ? [label] : []), ...cells, ...Array(right).fill('')].join();
    const rows = matrixOf(puzzle).flatMap((row, at) => [
      ...(rule !== undefined && at > 0 && at % parseGrid(puzzle).boxRows === 0 ? [rule] : []),
      lineOf(
        at + 1,
        row.map((value) => value || blank),
      ),
    ]);
    const heading = hasHeading
      ? [
          lineOf(
            '',
            rowsOf(puzzle).map((_, at) => at + 1),
          ),
        ]
      : [];
    const empty = (count) => Array(count).fill(lineOf('', Array(size).fill('')));
    const text = [...empty(top), ...heading, ...rows, ...empty(bottom)].join('\n');
    const outcome = await readText(text);
    if (outcome instanceof Error) return;
    read++;
    expect(
      outcome.instances.map(({ input }) => input),
      text,
    ).toEqual([puzzle]);
  });
  await fc.assert(property, { ...RUNS, numRuns: 300 });
  expect(read).toBeGreaterThan(280);
});
