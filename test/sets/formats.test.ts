import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Misfit } from '../../src/core/reader.js';
import { BUNDLED_PROBLEMS } from '../../src/problems/index.js';
import { chooseFormat } from '../../src/sets/choose-format.js';
import { Selection } from '../../src/sets/selection.js';
import { textOf } from '../../src/sets/text.js';
import { problems } from '../bundled.js';
import { folder, gridOf, open, PUZZLE, read, readText, rowsOf } from './read.js';

const THREE = { colours: [3] };
/** A triangle with a tail. */
const KITE = '3 4 1-2 1-3 2-3 3-4';
const inputsOf = (outcome) => outcome.instances?.map(({ input }) => input) ?? outcome.message;

describe.each(['read', 'read-or-refuse'])('the reported files in %s', (kind) => {
  const REFUSALS = { latin1: 'is not UTF-8', pencil: 'pencil marks', index: 'keyed by index', letter: 'marks a blank' };
  const path = join('test/fixtures/sets/reported', kind);
  test.each(readdirSync(path).filter((file) => !file.endsWith('.expected')))('%s', async (file) => {
    const opened = open(join(path, file), file.startsWith('graph') ? THREE : {});
    const cause = Object.entries(REFUSALS).find(([word]) => file.includes(word))?.[1];
    if (cause) await expect(opened).rejects.toThrow(cause);
    else expect((await opened).inputs).toEqual([readFileSync(join(path, `${file}.expected`), 'utf8').trim()]);
  });
});

describe('graphs', () => {
  const matrix = (format) => ['0110', '1010', '1101', '0010'].map((row, at) => format([...row], 'ABCD'[at])).join('\n');
  const links = (ends) =>
    [
      [0, 1],
      [0, 2],
      [1, 2],
      [2, 3],
    ].map(([one, other]) => ({ source: ends[one], target: ends[other] }));

  test.each([
    'A: B, C\nB: C\nC: D\nD:',
    'A -> B, C\nB -> C\nC -> D',
    '1 -> 2 -> 3\n2 -> 1 -> 3\n3 -> 1 -> 2 -> 4\n4 -> 3',
    'A,B,C,\nB,A,C,\nC,A,B,D\nD,C,,',
    'A,"B, C"\nB,"A, C"\nC,"A, B, D"\nD,C',
    'State; Neighbours\nNew York; New Jersey, Ohio\nNew Jersey; New York, Ohio\nOhio; New York, New Jersey, Utah\nUtah; Ohio',
    "graph = {\n 'A': ['B', 'C'],\n 'B': ['A', 'C'],\n 'C': ['A', 'B', 'D'],\n 'D': ['C']\n}",
    '{0: [1, 2], 1: [0, 2], 2: [0, 1, 3], 3: [2]}',
    '4\n1 2 3\n2 1 3\n3 1 2 4\n4 3',
    '0 1 2\n1 2\n2 3\n3',
    matrix((row) => row.join('')),
    matrix((row) => row.join(' ').replaceAll('1', '5')),
    matrix((row, label) => `${label}: ${row.join(' ')}`),
    `A,B,C,D\n${matrix((row) => row.join())}`,
    `\tA\tB\tC\tD\n${matrix((row, label) => [label, ...row].join('\t').replaceAll('0', ''))}`,
    `g = [\n${matrix((row) => `  [${row.join(', ')}],`)}\n]`,
    '% weights\n4 4 011\n5 2 7 3 1\n5 1 7 3 2\n5 1 1 2 2 4 9\n5 3 9\n',
    '[["A","B"],["A","C"],["B","C"],["C","D"]]',
    '[[1,2],[0,2],[0,1,3],[2]]',
    `[${matrix((row) => `[${row}]`).replaceAll('\n', ',')}]`,
    '{"graph":{"A":{"B":1,"C":2},"B":{"C":1},"C":{"D":1}}}',
    JSON.stringify(links('abcd')),
    JSON.stringify({ nodes: [...'abcd'].map((name) => ({ name })), links: links([0, 1, 2, 3]) }),
    '// a kite\ndigraph { 1 -> {2 3}; subgraph s { 2 -> 3 } 3 -> 4 [color=red] }',
    "edges = [('A', 'B'), ('A', 'C'),\n ('B', 'C'), ('C', 'D')]",
    'Virginia\tWest Virginia\nVirginia\tOhio\nWest Virginia\tOhio\nOhio\tUtah',
    'My map\nA,B\nA,C\nB,C\nC,D',
  ])('%j is a kite', async (content) => {
    expect(inputsOf(await readText(content, THREE))).toEqual([KITE]);
    expect(inputsOf(await readText(content))).toContain('as in --colours 4');
  });

  test.each(['Number of vertices: 6', '6 nodes, 4 edges', 'n = 6', '|V| = 6', 'num_nodes,6'])(
    'the heading %j keeps vertices without edges',
    async (heading) => {
      expect(inputsOf(await readText(`${heading}\n1 2\n1 3\n2 3\n3 4`, THREE))).toEqual([KITE.replace('4', '6')]);
    },
  );

  test.each([
    ['20 -> 10\n10 -> 20', '3 2 1-2'],
    ['New York\tUtah\nUtah\tOhio\nOhio\tNew York', '3 3 1-2 1-3 2-3'],
    ['1 2 3\n2 3 1\n3 4 1', '3 4 1-2 2-3 3-4'],
  ])('%j is a list of edges, though it could pass for lists', async (content, input) => {
    expect(inputsOf(await readText(content, THREE))).toEqual([input]);
  });

  test('names that differ only by case are warned of', async () => {
    expect((await readText('Ash,Elm\nash,Elm', THREE)).warnings.join()).toContain('"Ash" and "ash"');
  });

  test('a blank line in METIS is a vertex without edges', async () => {
    expect(inputsOf(await readText('4 1\n3\n\n1\n\n', THREE))).toEqual(['3 4 1-3']);
  });

  test.each([
    ['Ann: Art, Law\nBob: Art, Maths', /--as adjacency .* --as groups/],
    ['Ann; Art, Law\nBob; Art, Maths', /--as adjacency .* --as edges .* --as groups/],
    ['0001 0002 0003\n0002 0004 0005', /:1: .* --as groups/],
    ['A: B(3), C(4)\nB: A(3)\nC: A(4)', /:1: .* the bare names of its neighbours/],
    ['0 1 1 0\n1 0 1\n1 1 0 1\n0 0 1 0', /:2: "1 0 1" is no row of a matrix/],
    ['A,B,C,D,\n0,1,1,0,A\n1,0,1,0,B\n1,1,0,1,C\n0,0,1,0,D', /:2: .* is not two vertices/],
    ['source,target\n', /no edge follows the header/],
    ['nodes = 2\n1 2\n2 3\n1 3', /:1: it announces 2 vertices/],
    ['graph {\n a --\n}', /:3: not plain DOT/],
    ['{"edges": [[1, 2], [3]]}', /\[3\] is no edge/],
    ['{"nodes": [1, 2], "edges": [[1, 3]]}', /none of its nodes/],
  ])('%j is refused', async (content, message) => {
    expect(inputsOf(await readText(content, THREE))).toMatch(message);
  });

  test('--as settles what the content does not', async () => {
    const as = async (content, format) => inputsOf(await readText(content, { ...THREE, as: format }));
    expect(await as('1 2 3\n3 4 1', undefined)).toEqual(['3 4 1-2 3-4']);
    expect(await as('1 2 3\n3 4 1', 'adjacency')).toEqual(['3 4 1-2 1-3 3-4']);
    expect(await as('1 2 3\n3 4 1', 'groups')).toEqual(['3 4 1-2 1-3 1-4 2-3 3-4']);
    expect(await as('Ann: Art, Law\nBob: Art, Maths', 'groups')).toEqual(['3 3 1-2 1-3']);
    expect(await as('3 3\n2\n1\n\n', 'metis')).toContain('text:1: it announces 3 edges');
    expect(await as('1 2', 'edgez')).toContain('Did you mean "edges"?');
  });

  test('names stay with their vertices, at every number of colours', async () => {
    const { instances } = await read('WA NT\nNT S\u001bA', { colours: [2, 3] });
    expect(instances.map(({ labels }) => labels)).toEqual(Array(2).fill(['WA', 'NT', 'S A']));
    const [{ input, labels }] = instances;
    const graph = problems.colouring.parse(input);
    expect(problems.colouring.draw(graph, [1, 2, 1], labels)).toContain('colour 1: WA, S A');
    expect(problems.colouring.describe(graph, 1, 2, labels)).toBe('NT, colour 2');
  });
});

describe('puzzles', () => {
  const eachRow = (line, format) =>
    rowsOf(line)
      .map((row) => format([...row]))
      .join('\n');
  const sheet = eachRow(PUZZLE, (row) => row.join().replaceAll('.', ''));

  test.each([' checked', ' [checked]', '  <- a hard one', ' (30 clues)', '\nLevel 3', '\n2024'])(
    'the note %j after the last row is passed over, with a warning',
    async (note) => {
      const outcome = await readText(gridOf(PUZZLE).trimEnd() + note);
      expect(inputsOf(outcome)).toEqual([PUZZLE]);
      expect(outcome.warnings).toEqual([expect.stringContaining('passed over text on 1 line')]);
    },
  );

  test.each([
    sheet.replaceAll(',', '\t'),
    sheet.replace(',,', ',null,'),
    `% data\nn = 9;\ngrid = [|${eachRow(PUZZLE, (row) => `${row.join(', ').replaceAll('.', '_')} |`)}];`,
    `x = array2d(1..9, 1..9, [${[...PUZZLE.replaceAll('.', '0')]}]);`,
    `:0100:5:${PUZZLE.replace('7', '+7')}:512 513:111:`,
  ])('%j is read', async (content) => {
    expect(inputsOf(await readText(content))).toEqual([PUZZLE]);
  });

  test.each(['N/A', '#N/A', 'blank'])('%s in the first cell is no title', async (word) => {
    expect(inputsOf(await readText(sheet.replace('5', word)))).toContain(`"${word}" at r1c1`);
  });

  const placed = (cell) => (cell === '.' ? '123456789' : cell.padStart(cell, '.').padEnd(9, '.'));
  const listed = (cell) => cell.replace('.', '124');
  test.each([
    eachRow(PUZZLE, (row) => row.map(placed).join('')),
    eachRow(PUZZLE, (row) => row.map(listed).join()),
    eachRow(PUZZLE, (row) => row.map((cell) => `{${[...listed(cell)]}}`).join(' ')),
    `id,puzzle\n1,${[...PUZZLE].map(placed).join('')}`,
    JSON.stringify(rowsOf(PUZZLE).map((row) => [...row].map((cell) => [...listed(cell)].map(Number)))),
  ])('pencil marks are refused (%#)', async (content) => {
    expect(inputsOf(await readText(content))).toContain('pencil marks');
  });

  test('an empty grid is no matrix, unless colours are given', async () => {
    const zeros = eachRow('0'.repeat(81), (row) => row.join(' '));
    expect(inputsOf(await readText(zeros))).toEqual(['.'.repeat(81)]);
    expect(inputsOf(await readText(zeros, THREE))).toEqual(['3 9']);
  });
});

describe('decoding', () => {
  test('takes no hint from the text', async () => {
    expect((await read(`# <meta charset="shift_jis">\n${PUZZLE.replaceAll('.', '·')}`)).inputs).toEqual([PUZZLE]);
  });

  test('leaves other bytes harmless in a comment or a title', async () => {
    expect((await read(Buffer.from('# José\nCarte de José\n\nA,B\nB,C', 'latin1'), THREE)).inputs).toEqual([
      '3 3 1-2 2-3',
    ]);
  });

  test('unpacks gzip, and goes by the extension inside', async () => {
    const path = join(folder, 'exams.stu.gz');
    writeFileSync(path, gzipSync('1 2 3\n3 4\n'));
    expect(await open(path, THREE)).toMatchObject({ name: 'exams', inputs: [KITE] });
  });
});

describe('the choice of a format', () => {
  const finding = (name, isProved, signs = {}) => ({
    name,
    about: name,
    ...signs,
    read: async (_, reading) => reading.add({ input: name }) ?? isProved,
  });
  const declining = (name, line, signs = {}) => ({
    name,
    about: name,
    ...signs,
    read: () => Promise.reject(new Misfit(line, `not ${name}`)),
  });
  /** The name of the format that reads a text, or else the message. Two problems share the formats. */
  async function choose([first, ...rest], options = {}) {
    const problems = [[first], rest].map((formats, at) => ({
      noun: `p${at}`,
      files: { formats: async () => formats },
    }));
    const inputs = [];
    const text = { ...textOf('text', 'x'), extension: '.x' };
    return chooseFormat(text, problems, options)
      .then(({ read }) => read({ add: ({ input }) => inputs.push(input) }))
      .then(
        () => inputs.join(),
        ({ message }) => message,
      );
  }
  const SIGNED = { hasSignature: () => true };
  const NAMED = { extensions: ['.x'] };

  test('goes by --as, then by a signature, then by an extension', async () => {
    const formats = [finding('plain', true), finding('named', false, NAMED), finding('signed', true, SIGNED)];
    expect(await choose(formats, { as: 'named' })).toBe('named');
    expect(await choose(formats)).toBe('signed');
    expect(await choose(formats.slice(0, 2))).toBe('named');
  });

  test('does not fall back from a signature to a plain form', async () => {
    expect(await choose([finding('plain', true), declining('signed', 2, SIGNED)])).toBe('text:2: not signed.');
  });

  test('is otherwise the first plain form that is proved', async () => {
    const unsigned = finding('unsigned', true, { hasSignature: () => false });
    expect(
      await choose([unsigned, declining('a', 1), finding('b', false), finding('c', true), finding('d', true)]),
    ).toBe('c');
  });

  test('quotes the form that got furthest, and advises only those that read the whole text', async () => {
    expect(await choose([declining('a', 3), declining('b', 5), finding('c', false)])).toBe(
      'text:5: not b. If it has another format, say which: --as c for c.',
    );
  });

  test('refuses a known format by its name, whatever --as says', async () => {
    const formats = [finding('a', true), { ...SIGNED, about: 'a scroll', wayOut: 'Unroll it' }];
    expect(await choose(formats, { as: 'a' })).toBe('text is a scroll, which is not read. Unroll it.');
  });

  test('leaves the rest of a stream unread after --head', async () => {
    const chunk = `${PUZZLE}\n`.repeat(500);
    function* chunks() {
      yield chunk;
      throw new Error('read too far');
    }
    const selection = new Selection('text', { head: 2 }, () => {});
    await (await chooseFormat({ label: 'text', opening: chunk, chunks: chunks() }, BUNDLED_PROBLEMS, {})).read(
      selection,
    );
    expect(selection.finish('puzzle')).toHaveLength(2);
  });

  test('looks past a long opening of comments', async () => {
    expect((await read(`${'# a comment\n'.repeat(4000)}${PUZZLE}`)).inputs).toEqual([PUZZLE]);
  });

  test('needs nothing of Node', () => {
    const entryPoints = ['sets/choose-format', 'problems/sudoku/formats/index', 'problems/colouring/formats/index'].map(
      (name) => `src/${name}.ts`,
    );
    const { outputFiles } = buildSync({
      entryPoints,
      bundle: true,
      platform: 'browser',
      write: false,
      outdir: folder,
      minify: true,
    });
    // Minifying renames the Buffer that csv-parse brings along, and so leaves only uses of the global one.
    for (const { text } of outputFiles) expect(text).not.toMatch(/(?<![\w."'])Buffer\.(?:alloc|from)\(/);
  });
});
