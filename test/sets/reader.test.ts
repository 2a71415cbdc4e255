import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gridOf, OTHER, open, PUZZLE, read, rowsOf, SOLUTION } from './read.js';

const ZEROS = PUZZLE.replaceAll('.', '0');
const eachRow = (line, format) =>
  `${rowsOf(line)
    .map((row, index) => format([...row], index))
    .join('\n')}\n`;
const BLANK_ROW = `${'.'.repeat(9)}${PUZZLE.slice(9)}`;

const SYMBOLS = '123456789ABCDEFG';
const FULL_16 = Array.from({ length: 256 }, (_, cell) => {
  const row = cell >> 4;
  return SYMBOLS[(4 * row + (row >> 2) + cell) % 16];
}).join('');
const PUZZLE_16 = FULL_16.replace(/./g, (symbol, cell) => (cell % 3 === 0 ? '.' : symbol));
const hex = (line) => line.replace(/[^.]/g, (symbol) => SYMBOLS.indexOf(symbol).toString(16));

describe('one puzzle', () => {
  test.each([
    ['between a hash and a rating', `${'9f'.repeat(32)} ${ZEROS}  7.2`],
    ['after a number of sixteen digits', `1234123412341234 ${PUZZLE}`],
    ['in an address', `https://example.org/play?bd=${ZEROS}&level=2`],
    ['kept as text by a spreadsheet', `puzzle,rating\n"=""${ZEROS}""",3`],
    ['between rules as long as itself', `${'-'.repeat(81)}\n${PUZZLE}\n${'='.repeat(81)}`],
    ['in nine groups', rowsOf(PUZZLE).join('/')],
    ['after a count', `1\n${PUZZLE}`],
    ['as 81 fields', [...ZEROS].join(',')],
    ['with coordinates', `  1 2 3 4 5 6 7 8 9\n${eachRow(PUZZLE, (row, at) => `${'ABCDEFGHI'[at]}|${row.join(' ')}`)}`],
    ['with numbered rows', eachRow(ZEROS, (row, at) => `${at + 1} ${row.join('')}`)],
    ['as pandas saves it', `,0,1,2,3,4,5,6,7,8\n${eachRow(ZEROS, (row, at) => `${at},${row.join('.0,')}.0`)}`],
    ['under a heading of letters', `A,B,C,D,E,F,G,H,I\n${eachRow(ZEROS, (row) => row.join(','))}`],
    ['with empty fields', eachRow(PUZZLE, (row) => row.join(';').replaceAll('.', ''))],
    ['with empty fields and a last comma', eachRow(PUZZLE, (row) => `${row.join(',').replaceAll('.', '')},`)],
    ['with a blank line after each row', rowsOf(PUZZLE).join('\n\n')],
    ['with a stray blank line', gridOf(PUZZLE).replace('\n', '\n \n')],
    ['above a row of totals', `puzzle,clues\n${PUZZLE},30\nTotal,30`],
    ['under a title in capitals', `SUDOKU\n\n${gridOf(PUZZLE)}`],
    ['in Python', `board = [\n${eachRow(ZEROS, (row) => `  [${row.join(', ')}],`)}]`],
    ['in Java', `int[][] board = {${eachRow(ZEROS, (row) => `{${row.join(',')}},`)}};`],
    ['under a section heading', `[Puzzle]\n${gridOf(PUZZLE)}`],
    ['in letters', PUZZLE.replace(/\d/g, (digit) => 'abcdefghi'[digit - 1])],
    ['as JSON rows', JSON.stringify({ made: '2024-01-05', marks: [1, 2, 3, 4], data: rowsOf(PUZZLE) })],
    ['as a flat JSON array', JSON.stringify([...ZEROS].map(Number))],
    ['in a quoted field of nine lines', `name,grid\nmine,"${gridOf(PUZZLE)}"\n`],
    ['with the ellipses of a word processor', `Monday\n${gridOf(PUZZLE).replaceAll('...', '…')}`],
    ['in UTF-16', Buffer.from(`\ufeff${PUZZLE}\r\n`, 'utf16le')],
    ['after a byte-order mark', `\ufeff${PUZZLE}\r`],
  ])('%s', async (_, content) => {
    expect((await read(content)).inputs).toEqual([PUZZLE]);
  });

  test('a line of dashes is a row only where the grid needs it', async () => {
    const dashed = (line) => gridOf(line.replaceAll('.', '-'));
    expect((await read(dashed(BLANK_ROW))).inputs).toEqual([BLANK_ROW]);
    expect((await read(`${dashed(PUZZLE)}---------\n${dashed(OTHER)}`)).inputs).toEqual([PUZZLE, OTHER]);
  });

  test('a first row of 1 to 9 is no heading', async () => {
    const puzzle = '123456789'.padEnd(81, '.');
    expect((await read(gridOf(puzzle))).inputs).toEqual([puzzle]);
  });
});

describe('a solution beside a puzzle', () => {
  test.each([
    ['after it', `${PUZZLE},${SOLUTION}`],
    ['before it', `${SOLUTION} ${PUZZLE}`],
    ['on the next line', `${PUZZLE}\n${SOLUTION}`],
    ['under a small heading', `${gridOf(PUZZLE)}solution\n${gridOf(SOLUTION)}`],
    ['as the next grid', `Puzzle:\n${gridOf(PUZZLE)}\nSolution:\n${gridOf(SOLUTION)}`],
    ['in a column', `solutions,quizzes\n${SOLUTION},${ZEROS}`],
    ['under a key', JSON.stringify({ solution: rowsOf(SOLUTION), puzzle: PUZZLE })],
  ])('%s proves that one exists', async (_, content) => {
    expect((await read(content)).instances).toEqual([{ name: '1', input: PUZZLE, known: { atLeast: 1 } }]);
  });

  test('proves nothing if it is wrong', async () => {
    const { instances, warnings } = await read(`${OTHER},${SOLUTION}`);
    expect(instances).toEqual([{ name: '1', input: OTHER }]);
    expect(warnings).toEqual([expect.stringContaining('1 wrong solution')]);
  });

  test('outweighs a count of 0', async () => {
    expect((await read(`${PUZZLE}:0:${SOLUTION}`)).instances[0].known).toEqual({ atLeast: 1 });
  });

  test('is a puzzle if it completes no other', async () => {
    expect((await read(`${OTHER}\n${SOLUTION}`)).inputs).toEqual([OTHER, SOLUTION]);
  });
});

test.each([
  [`${PUZZLE}:12`, 12],
  [`${PUZZLE}:0`, 0],
  [`${PUZZLE}:1:${SOLUTION}`, 1],
  [`clues;Solution Count;puzzle\n30;2;${PUZZLE}`, 2],
  [`{"puzzle":"${PUZZLE}","solutions":3}`, 3],
  [`puzzle,solutions\n${PUZZLE},1E0`, 1],
  [`puzzle,solutions\n${PUZZLE},12.0`, 12],
  [`puzzle,count\n${PUZZLE},1.200000000000000000e+01`, 12],
  [`{"puzzle":"${PUZZLE}","solutions":null}`, undefined],
  [`${PUZZLE}:7.2`, undefined],
  [`${PUZZLE} 1`, undefined],
  [`${PUZZLE},30`, undefined],
  [`puzzle,clue count,rating\n${PUZZLE},30,2`, undefined],
  [`{"count":1,"puzzles":["${PUZZLE}"]}`, undefined],
])('the count of %s is %s', async (content, count) => {
  const { instances, warnings } = await read(content);
  const { atLeast, atMost } = instances[0].known ?? {};
  expect([atLeast, atMost]).toEqual([count, count]);
  expect(warnings).toEqual([]);
});

test.each(['1.23E+08', '2.000', '1.5', '2+', 'many'])('a count of %s is ignored, with one warning', async (count) => {
  const { instances, warnings } = await read(`puzzle,solutions\n${PUZZLE},${count}\n${OTHER},${count}`);
  expect(instances.map(({ known }) => known)).toEqual([undefined, undefined]);
  expect(warnings).toEqual([expect.stringContaining(`mine.txt:2: "${count}" is no exact count`)]);
});

test.each([
  [`Grid 01\n${gridOf(PUZZLE)}Grid 02\n${gridOf(OTHER)}`, ['Grid 01', 'Grid 02']],
  [`wiki: ${PUZZLE}\n${OTHER} AI Escargot`, ['wiki', 'AI Escargot']],
  [`id,name,puzzle\n7,"a, ""b""",${PUZZLE}\n8,,${OTHER}`, ['a, "b"', '8']],
  [`{"name":"a","board":"${PUZZLE}"}\n{"id":5,"board":"${OTHER}"}`, ['a', '5']],
  [JSON.stringify({ wiki: PUZZLE, escargot: OTHER }), ['wiki', 'escargot']],
  [`${PUZZLE} easy\n${OTHER} easy`, ['easy #1', 'easy #2']],
  [`My puzzles\n00c0ffee1234 ${PUZZLE} ED=1.2\n${OTHER} # hard one`, ['1', '2']],
  [`name,puzzle\n\u001b[31mred,${PUZZLE}`, ['[31mred']],
])('names in %j', async (content, names) => {
  expect((await read(content)).names).toEqual(names);
});

describe('two readings', () => {
  test('sixteen lines of sixteen are settled by their symbols, or by a clash', async () => {
    expect((await read(gridOf(PUZZLE_16))).inputs).toEqual([PUZZLE_16]);
    expect((await read('1..4..1..3..4..3\n'.repeat(16))).inputs).toHaveLength(16);
  });

  test('where both survive, --size decides', async () => {
    const sparse = `1${'.'.repeat(254)}2`;
    await expect(read(gridOf(sparse))).rejects.toThrow(/--size 16 or --size 4/);
    expect((await read(gridOf(sparse), { size: 16 })).inputs).toEqual([sparse]);
    expect((await read(gridOf(sparse), { size: 4 })).inputs).toEqual(rowsOf(sparse));
  });

  test('0 is a blank beside G, and a digit beside another blank', async () => {
    expect((await read(PUZZLE_16.replaceAll('.', '0'))).inputs).toEqual([PUZZLE_16]);
    expect((await read(`${hex(PUZZLE_16)}\n${hex(FULL_16)}`)).instances).toEqual([
      { name: '1', input: PUZZLE_16, known: { atLeast: 1 } },
    ]);
  });

  test('where both survive, --symbols decides', async () => {
    const line = '012'.padEnd(81, '.');
    await expect(read(line)).rejects.toThrow(/--symbols 012345678 or --symbols 123456789/);
    expect((await read(line, { symbols: '012345678' })).inputs).toEqual(['123'.padEnd(81, '.')]);
    expect((await read(line, { symbols: '123456789' })).inputs).toEqual(['.12'.padEnd(81, '.')]);
  });
});

describe('margins in a spreadsheet', () => {
  const sheetOf = (line, [top, right, bottom, left], blank = '') => {
    const padded = (cells) => `${[...Array(left).fill(''), ...cells, ...Array(right).fill('')].join()}\n`;
    const rows = rowsOf(line).map((row) => [...row].map((cell) => cell.replace('.', blank)));
    const empty = padded(rows.map(() => ''));
    return empty.repeat(top) + rows.map(padded).join('') + empty.repeat(bottom);
  };
  const LARGE = FULL_16.replace(/./g, (symbol, cell) => (cell % 5 === 0 ? '.' : symbol));
  const AT_B2 = [1, 0, 0, 1];
  const NONE = [0, 0, 0, 0];
  const blankEdges = (line) =>
    rowsOf(line)
      .map((row, at) => (at === 0 ? row.replace(/./g, '.') : `.${row.slice(1)}`))
      .join('');

  test.each([[AT_B2], [[0, 1, 1, 0]], [[0, 0, 0, 1]], [[2, 1, 1, 2]], [[7, 0, 0, 7]], [[3, 9, 30, 12]]])(
    'of %j are no cells',
    async (margins) => {
      for (const line of [PUZZLE, SOLUTION, LARGE]) {
        for (const blank of ['', '0', '.']) expect((await read(sheetOf(line, margins, blank))).inputs).toEqual([line]);
      }
    },
  );

  test('may hold a title, and lie between many grids', async () => {
    const titled = await read(`Monday${sheetOf(PUZZLE, AT_B2)}`);
    expect(titled.instances).toEqual([{ name: 'Monday', input: PUZZLE }]);
    const puzzles = Array(110).fill([PUZZLE, OTHER]).flat();
    expect((await read(puzzles.map((line) => sheetOf(line, AT_B2)).join(''))).inputs).toEqual(puzzles);
  });

  test("leave a grid's own blank row and column", async () => {
    for (const line of [BLANK_ROW, blankEdges(PUZZLE), blankEdges(LARGE)]) {
      for (const margins of [NONE, AT_B2]) expect((await read(sheetOf(line, margins))).inputs).toEqual([line]);
      expect((await read(sheetOf(line, NONE).repeat(2))).inputs).toEqual([line, line]);
    }
  });

  test('are refused where two readings survive', async () => {
    const eight = `1${'.'.repeat(62)}8`;
    await expect(read(sheetOf(eight, AT_B2))).rejects.toThrow('--size 8 or --size 9');
    expect((await read(sheetOf(eight, AT_B2), { size: 8 })).inputs).toEqual([eight]);
    expect((await read(sheetOf(eight, AT_B2), { size: 9 })).inputs).toEqual([`${'.'.repeat(10)}1${'.'.repeat(69)}8`]);
    await expect(read(sheetOf('9'.padEnd(81, '.'), AT_B2))).rejects.toThrow('Mark each blank');
    await expect(read(`1${sheetOf(PUZZLE, AT_B2)}`)).rejects.toThrow('no digit above 9');
  });

  test('may lie beside coordinates and rules', async () => {
    const banded = sheetOf(PUZZLE, AT_B2).replace(/(.*\n)((?:.*\n){3})((?:.*\n){3})/, '$1$2---+---\n$3---+---\n');
    for (const content of [`,1,2,3,4,5,6,7,8,9\n${sheetOf(PUZZLE, [0, 0, 0, 1])}`, banded]) {
      expect((await read(content)).inputs).toEqual([PUZZLE]);
    }
    const blankLast = PUZZLE.slice(0, 72).padEnd(81, '.');
    expect((await read(`0,1,2,3,4,5,6,7,8\n${sheetOf(blankLast, NONE)}`)).inputs).toEqual([blankLast]);
  });
});

describe('a damaged puzzle', () => {
  const short = PUZZLE.slice(1);
  test.each([
    [`${short}\n`, ':1: 80 cells, a 9x9 puzzle needs 81'],
    [`${short} 1\n`, ':1: 80 cells'],
    [`${short},${SOLUTION}\n`, ':1: 80 cells'],
    [`${PUZZLE.slice(0, 12)}\n`, ':1: 12 cells'],
    [`5o${PUZZLE.slice(2)}\n`, ':1: "o" at r1c2 is not a digit'],
    [`5.30071E+80,${SOLUTION}\n`, ':1: a spreadsheet has rounded'],
    [`puzzle,solution\n,${SOLUTION}\n`, ':2: no puzzle in the column "puzzle"'],
    [`${gridOf(PUZZLE).replace('.98....6.', '.98...6.')}\n`, ':3: 8 cells in this row'],
    [`${gridOf(PUZZLE).slice(10)}\n`, ':1: 8 rows of 9 cells'],
  ])('%j is refused, or skipped on request', async (damaged, message) => {
    const content = `${damaged}${damaged.startsWith('puzzle') ? `${OTHER},` : OTHER}\n`;
    await expect(read(content)).rejects.toThrow(`mine.txt${message}`);
    const { inputs, warnings } = await read(content, { skipBad: true });
    expect(inputs).toEqual([OTHER]);
    expect(warnings).toEqual([expect.stringContaining('Skipped 1 damaged puzzle')]);
  });

  test('is not made whole with rows of the next', async () => {
    const content = `${gridOf(PUZZLE).slice(30)}\n${gridOf(OTHER)}`;
    expect((await read(content, { skipBad: true })).inputs).toEqual([OTHER]);
  });

  test('the first few are listed, with their number', async () => {
    const error = await read(`${PUZZLE}\r\n${`${short}\r\n`.repeat(8)}`).catch((error) => error);
    expect(error.message.match(/:\d+:/g)).toEqual([':2:', ':3:', ':4:', ':5:', ':6:']);
    expect(error.message).toContain('8 damaged puzzles in all. --skip-bad');
  });

  test('text among puzzles, and a count that is off, are warned of', async () => {
    const { warnings } = await read(`3\n${PUZZLE}\nnot found\n${OTHER}`);
    expect(warnings).toEqual([expect.stringContaining('says 3'), expect.stringContaining('from line 3')]);
  });
});

test.each([
  ['an empty file', '', /is empty/],
  ['prose', 'Dear reader,\nthere is nothing here.\n', /holds no puzzle/],
  ['a binary file', Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 8]), /not a text file/],
  ['rich text', `{\\rtf1\\ansi\n${gridOf(PUZZLE)}}`, /Save it as plain text/],
  ['a letter for blanks', gridOf(BLANK_ROW).replaceAll('.', 'o'), /"o" at r1c1 .* If it marks a blank/],
  ['an endless line', '1'.repeat(1_100_000), /:1: the line is longer than the limit/],
  ['broken JSON', `{"puzzle": "${PUZZLE}"`, /not valid JSON/],
  ['deep JSON', `${'['.repeat(5000)}${']'.repeat(5000)}`, /nested more than/],
  ['huge JSON', `["${'a'.repeat(32_000_000)}"]`, /past the limit of 32 MB/],
])('refuses %s', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each([
  ['back to back', [PUZZLE, OTHER], gridOf],
  ['between rules', [PUZZLE, BLANK_ROW], (line) => `---------\n${gridOf(line)}`],
  ['in bands', [PUZZLE, OTHER], (line) => gridOf(line).replace(/(.*\n){3}/g, '$&\n')],
  ['of 16x16', [PUZZLE_16], gridOf],
  ['of 4x4, one a line', Array(15).fill('1..4..1..3..4..3'), (line) => `${line}\n`],
])('reads a long file of grids %s', async (_, lines, format) => {
  const puzzles = Array(301).fill(lines).flat();
  expect((await read(puzzles.map(format).join(''))).inputs).toEqual(puzzles);
});

test.each(['drawn.txt', 'spreadsheet.csv'])('reads the fixture %s', async (file) => {
  const path = `test/fixtures/sets/${file}`;
  expect(readFileSync(path, 'utf8')).not.toContain(PUZZLE);
  expect((await open(path)).instances).toMatchObject([
    { name: 'Wikipedia', input: PUZZLE },
    { name: 'AI Escargot', input: OTHER },
  ]);
});
