// Files that look like another instance than they hold. Each is read rightly, or refused with the cause.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, gridOf, OTHER, open, PUZZLE, read, readText, rowsOf, SOLUTION } from './read.js';

const THREE = { colours: [3] };
const PATH = '3 3 1-2 2-3';
const outcomeOf = async (content, options) => {
  const outcome = await readText(content, options);
  return outcome.instances?.map(({ input }) => input).join('\n') ?? outcome.message;
};

describe.each(['read', 'read-or-refuse', 'refuse'])('the files in misread/%s', (kind) => {
  const REFUSALS = {
    'four-columns': "does not say which two columns are an edge's ends",
    'matrix.dzn': 'MiniZinc',
    'pair-vertices': 'these pairs may be edges, or vertices',
    pajek: 'Pajek',
    'zero-ended': 'each line ends in 0',
    '.g6': 'graph6',
    '.gml': 'GML',
    triples: 'row, column and value',
  };
  const path = join('test/fixtures/sets/misread', kind);
  test.each(readdirSync(path).filter((file) => !file.endsWith('.expected')))('%s', async (file) => {
    const opened = open(join(path, file), file.startsWith('graph') ? THREE : {});
    const expected = readFileSync(join(path, `${file}.expected`), 'utf8').trim();
    const cause = kind === 'refuse' ? expected : Object.entries(REFUSALS).find(([word]) => file.includes(word))?.[1];
    if (cause) {
      await expect(opened).rejects.toThrow(cause);
      await expect(opened).rejects.not.toThrow('--as');
    } else expect((await opened).inputs).toEqual(expected.split('\n'));
  });
});

describe('the first row of a list of edges', () => {
  test.each([
    'country,neighbour\nSpain,France\nFrance,Italy',
    'Zone,AdjacentZone\nNorth,East\nEast,South',
    'Person A,Person B\nAnn,Bob\nBob,Cy',
    'hero,villain\nAnn,Bob\nBob,Cy',
    'course1;course2\nCS101;CS102\nCS102;MA1',
    'from_city,to_city,km\nRome,Pisa,3\nPisa,Bari,4',
    'year,home,away\n2001,Ajax,PSV\n2002,PSV,AZ',
    'country,neighbour,type\nSpain,France,land\nFrance,UK,sea',
    'id,town1,town2\n1,5,6\n2,6,7',
    'left,right,cost\n1,2,6\n2,3,7',
    'region neighbour\n1 2\n2 3',
    '"","V1","V2"\n"1",4,5\n"2",5,6',
    '| from | to |\n|---|---|\n| A | B |\n| B | C |',
  ])('is a header in %j', async (content) => {
    expect(await outcomeOf(content, THREE)).toBe(PATH);
  });

  test.each([
    'A B\nC D\nD E',
    'v1 v2\nv3 v4\nv4 v5',
    'Ann,Bob,1\nCy,Di,2\nDi,Ed,3',
    "[('Ann', 'Bob'), ('Cy', 'Di'), ('Di', 'Ed')]",
  ])('is an edge in %j', async (content) => {
    expect(await outcomeOf(content, THREE)).toBe('3 5 1-2 3-4 4-5');
  });

  test.each([
    ['Land,Nachbar\nBayern,Hessen\nHessen,Sachsen', 'may be a header or an edge'],
    ['USA,UK\nFrance,Spain\nSpain,Portugal', 'may be a header or an edge'],
    ['CS101 CS102\nMath Physics\nPhysics Art', 'may be a header or an edge'],
    ['Ann,Bob,friendly\nCat,Dan,hostile\nDan,Eve,hostile', 'text:1: '],
    ['person,friend,age1,age2\n1,2,30,30\n2,3,30,40', 'does not say which two columns'],
    ['sender,receiver,at,for\nAnn,Bob,HR,IT\nCy,Di,IT,Law', 'does not say which two columns'],
    ['  source  target\n0  1  2\n1  2  3\n2  1  4', 'more columns than the header'],
    ['"V1" "V2"\n"1" 5 2\n"2" 5 3\n"3" 2 3', 'more columns than the header'],
    ['student_id,exam_id\n1,1\n1,2\n2,3', 'beyond doubt'],
    ['ASH,BAY\nBay,Cove\nAsh,Cove', 'may be a header or an edge'],
    ['source,weight\nAsh,3\nBay,5', 'does not say which two columns'],
    ['edge,left,right\n1,5,6\n2,6,7', 'does not say which two columns'],
    ['team,opponent,score1,score2\nAjax,PSV,1,2\nPSV,AZ,2,3', 'does not say which two columns'],
    ['exam1,exam2,exam3\n1,2,3\n2,3,4', 'does not say which two columns'],
    ['"from" "to"\n"1" "A" "B"\n"2" "B" "C"', 'more columns than the header'],
    ['code,name,neighbours\nAA,Aland,BB;CC\nBB,Bland,AA\nCC,Cland,AA', 'several neighbours'],
    ['Details,,Values\ntown1,town2,miles\nAsh,Bay,3\nBay,Cove,5', 'text:1: '],
    ['Ash,Bay,n/a\nBay,Cove,3\nCove,Ash,4', 'text:1: '],
    ['about 1,2\n1,3\n2,3', '"about 1" is not a vertex'],
  ])('is refused in %j', async (content, message) => {
    expect(await outcomeOf(content, THREE)).toContain(message);
  });
});

describe('graphs', () => {
  test.each([
    'Clerk,Guest #\nGuest #,Porter',
    '"#1 fan","C# // x"\n"C# // x",Bob',
    'source,target\n"# 5",B\nB,C',
    '"a #b" "c"\n"c" "d %e"',
    '"(0, 0)","(0, 1)"\n"(0, 1)","(1, 1)"',
    'from,to\n"New\nYork",Boston\nBoston,Salem',
    'A B\nB\tC',
    '1 2\n2,3',
    'array([[0, 1],\n       [1, 2]])',
    '[[0 1]\n [1 2]]',
    'Hall,b #1\nb #1,c #2',
    '1234567890123456789,1234567890123456788\n1234567890123456788,5',
    '{"edges":[[1,2],[2,3]],"meta":{"dependencies":{"networkx":"3.1"}}}',
    '3\n2\n1 3\n2',
    'code,neighbours\nAA,BB\nBB,AA CC\nCC,BB',
    'New Ash: Birch\nBirch: New Ash, Elm\nElm: Birch',
    '[{"name":"Ay","code":"A","borders":["B"]},{"name":"Be","code":"B","borders":["A","C"]},{"name":"Ce","code":"C"}]',
    '{"regions":[{"id":1,"neighbors":[2]},{"id":2,"neighbors":[3]},{"id":3,"neighbors":[]}]}',
    '{"Zoe\u0308":["B"],"B":["Zo\u00eb","C "],"C":[]}',
    '0,1,0\n1,0,1\n0,1,0',
  ])('%j is a path', async (content) => {
    expect(await outcomeOf(content, THREE)).toBe(PATH);
  });

  test.each([
    ['(0, 0) (0, 1)\n(0, 1) (1, 1)', 'these pairs may be edges, or vertices'],
    ['[((0, 0), (0, 1)), ((0, 1), (1, 1))]', 'these pairs may be edges, or vertices'],
    ['(0, 0) (1, 0) (0, 1)\n(0, 1) (1, 1)\n(1, 1)', 'these pairs may be edges, or vertices'],
    ['0-0 0-1\n0-1 1-1', 'these pairs may be edges, or vertices'],
    ['2 5 0\n1 3 0\n2 4 0\n3 5 0\n1 4 0', 'each line ends in 0'],
    ['1: 2 3 -1\n2: 1 3 -1\n3: 1 2 -1', 'each line ends in -1'],
    ['source,target\n#py,#js\nbob,#py', 'Put such names in quotes'],
    ['0 1 1\n1 0 1\n1 1 0\n0 0 1', 'not square'],
    [',A,B,C,D\nA,0,1,1,0\nB,1,0,1,0\nC,1,1,0,1', 'not square'],
    ['[[0,1,1],[1,0,1]]', 'not square'],
    ['%%MatrixMarket matrix coordinate pattern general\n4 2 2\n1 2\n3 1', 'not square'],
    ['edge(1,2).\nedge(2,3).\nedge(3,1).', 'is not the name of a vertex'],
    ['1 2 0,5\n2 3 1,5\n3 1 2,5', 'text:1: '],
    ['{"from":[1,2,3],"to":[2,3,4]}', 'a column for each end'],
    ['[{"id":1,"neighbors":[2]},null]', 'no one field of its records'],
    [`${'{"graph":'.repeat(40)}{"a":["b"]}${'}'.repeat(40)}`, 'is no graph'],
    ['0 5 3\n5 0 2\n3 2 0', '--as matrix'],
    ['[{"name":"a","neighbors":[1]},{"name":"b","neighbors":[0]}]', 'no one field of its records'],
    ['graph a { a -- b }\ngraph b {\nx -- }', 'text:3: not plain DOT'],
    ['{"source":1,"target":2}\n{"source":2,"target":3}', 'holds no graph'],
  ])('%j is refused', async (content, message) => {
    expect(await outcomeOf(content, THREE)).toContain(message);
  });

  test.each([
    ['GML', 'Creator "x"\ngraph\n[\n node [ id 1 ]\n]'],
    ['GraphML', '<?xml version="1.0"?>\n<graphml>\n</graphml>'],
    ['GEXF', '<gexf version="1.2">\n</gexf>'],
    ['Pajek', '*Vertices 3\n*Edges\n1 2'],
    ['LEDA', 'LEDA.GRAPH\nvoid\nvoid'],
    ['UCINET', 'DL N=2\ndata:\n0 1\n1 0'],
    ['TSPLIB', 'DIMENSION : 2\nEDGE_DATA_SECTION\n1 2\n-1'],
    ['graph6', 'Dhc\nEhEG\n'],
    ['sparse6', ':Fa@x^\n'],
    ['array form', '%%MatrixMarket matrix array real general\n2 2\n0\n1\n1\n0'],
    ['KONECT', '% bip unweighted\n1 1\n1 2'],
  ])('%s is refused by its name, with or without options', async (name, content) => {
    for (const options of [{}, THREE, { ...THREE, as: 'groups' }]) {
      expect(await outcomeOf(content, options)).toMatch(new RegExp(`${name}.*, which is not read\\. \\w`));
    }
  });

  test.each([
    ['1-2 2-3\n3-4 4-1', '3 4 1-2 1-4 2-3 3-4'],
    ['(1,2), (2,3), (3,4)\n(4,1)', '3 4 1-2 1-4 2-3 3-4'],
    ['Hall,Gym\nGym,Pool\nTail,Head\nPool,Spa', '3 6 1-2 2-3 3-6 4-5'],
  ])('%j keeps all its edges', async (content, input) => {
    expect(await outcomeOf(content, THREE)).toBe(input);
  });

  test('a quoted name may span two lines, wherever a batch of lines ends', async () => {
    for (const rows of [997, 998, 999]) {
      expect(await outcomeOf(`from,to\n${'A,B\n'.repeat(rows)}B,"New\nYork"\nA,B`, THREE)).toBe(PATH);
    }
  });

  test('each graph of a DOT file is an instance, whatever braces its strings and comments hold', async () => {
    const { names, inputs } = await read(
      'digraph a {1->2}\n// }\ngraph "b {" {x--y [label="}"]; {y z}}\ngraph{q}',
      THREE,
    );
    expect([names, inputs]).toEqual([
      ['a', 'b {', '3'],
      ['3 2 1-2', '3 3 1-2', '3 1'],
    ]);
  });

  test('names that differ only in letter case are all pointed out', async () => {
    expect((await read('a A\nA Elm\nELM a', THREE)).warnings.join()).toContain('"a" and "A"; "Elm" and "ELM"');
  });
});

describe('puzzles', () => {
  const numbers = (write, between = ' ') =>
    rowsOf(PUZZLE.replaceAll('.', '0'))
      .map((row) => [...row].map(write).join(between))
      .join('\n');
  const PLAYED = PUZZLE.replace('.', '4');
  const cells = [...PUZZLE].flatMap((digit, cell) =>
    digit === '.' ? [] : `${Math.floor(cell / 9) + 1} ${(cell % 9) + 1} ${digit}`,
  );

  test.each([
    numbers((digit) => `${digit}.000e+00`, ','),
    numbers((digit) => `${digit}.000000`),
    numbers((digit) => (digit === '0' ? 'nan' : `${digit}.0e+00`)),
    numbers((digit) => (digit === '0' ? '' : `${digit}E+00`), '\t'),
    `[[${numbers((digit) => `${digit}.`).replaceAll('\n', ']\n [')}]]`,
    `[Puzzle]\n${PUZZLE}\n[State]\n${PLAYED}`,
    `[State]\n${gridOf(PLAYED)}[Puzzle]\n${gridOf(PUZZLE)}`,
    `Puzzle:\n${gridOf(PUZZLE)}\nSolution:\n${gridOf(SOLUTION)}\nCurrent state:\n\n${gridOf(PLAYED)}`,
    JSON.stringify({ givens: PUZZLE, board: PLAYED }),
  ])('are read (%#)', async (content) => {
    expect(await outcomeOf(content)).toBe(PUZZLE);
  });

  test.each([cells.join('\n'), `9\n${cells.join('\n')}`, 'Row;Column;Digit\n1;1;5'])(
    'as cells are refused (%#)',
    async (content) => {
      expect(await outcomeOf(content)).toContain('row, column and value');
    },
  );

  test('in quoted fields of nine lines are read past the opening, also after an odd quote', async () => {
    const rows = Array.from({ length: 400 }, (_, at) => `${at === 5 ? '5" grid' : 'mine'},"${gridOf(PUZZLE)}"\n`);
    expect((await read(`name,grid\n${rows.join('')}`)).inputs).toEqual(Array(400).fill(PUZZLE));
  });

  test('are kept whatever their names', async () => {
    expect((await read(`name,puzzle\nEasy,${PUZZLE}\nProgress,${OTHER}`)).inputs).toEqual([PUZZLE, OTHER]);
  });

  test('are read beside --colours, though no graph can be made of their columns', async () => {
    expect(await outcomeOf(`id,puzzle,rating,source\n1,${PUZZLE},2.5,me`, THREE)).toBe(PUZZLE);
  });
});

describe('a message is about the problem that the file most likely holds:', () => {
  test.each([
    ['1 2\n2 3\n3 4\n4 x', '"x" is not a vertex'],
    ['15 27\n27 38\n38\n49 15\n15 38', '"38" is not an edge'],
    ['0 1 1 0\n1 0 1 0\n1 1 0 1', 'not square'],
    ['(1, 2) (3, 4)\n(3, 4) (1, 2)\n(2, 1) (4, 3)\n(4, 3) (2, 1)', 'these pairs'],
    ['4 50\n60 10\n100 20\n120 30', 'it gives 4 items'],
    [
      gridOf(PUZZLE.replaceAll('.', '0'))
        .slice(10)
        .replace(/\d{3}(?=\d)/g, '$& '),
      '8 rows of 9 cells',
    ],
    ['Dear reader,\nnothing here.', /^text holds no [^-]*(?:--colours\.)?$/],
  ])('%j', async (content, message) => {
    expect(await outcomeOf(content)).toMatch(message);
  });

  test('and three items are no 4x4 puzzle', async () => {
    expect(await outcomeOf('3 100\n20 40\n40 30\n10 20')).toBe('100 20:40 40:30 10:20');
  });
});

test.each([
  [
    'book.xlsx',
    'PK\x03\x04\0\0[Content_Types].xml\0xl/workbook.xml',
    'an Excel workbook (xlsx). Save the sheet as CSV',
  ],
  ['package.json', '{"name": "shop", "version": "1.0.0"}', 'package.json, which is not read'],
  ['lock.json', '{"lockfileVersion": 3, "packages": {"": {"version": "1.0.0"}}}', 'package.json, which is not read'],
  ['map.g6', 'BW', 'graph6'],
])('%s is refused by its name', async (name, content, message) => {
  writeFileSync(join(folder, name), content);
  await expect(open(join(folder, name))).rejects.toThrow(message);
});

test('packages whose names differ only in letter case are pointed out', async () => {
  const { warnings } = await read('{"root":{"Auth":"*"},"packages":{"auth":{"1.0.0":{}}}}');
  expect(warnings).toEqual([expect.stringContaining('"auth" and "Auth"')]);
});

describe('syntax of other engines', () => {
  test.each([
    '\\p{L}',
    '\\P{Lu}',
    '\\pL',
    '\\A',
    '\\z',
    '\\Z',
    '\\h',
    '\\Q',
    '\\x{41}',
    '\\u{41}',
    '[\\p{L}]',
    '[[:alpha:]]',
    '[^x[:^space:]]',
    '[a-z&&[^b]]',
    'a{,3}',
  ])('%s is refused, and the flag u is not advised', async (piece) => {
    const message = await outcomeOf(`/(${piece})+$/ "a"`);
    expect(message).toContain('JavaScript takes');
    expect(message).not.toContain('flag u');
  });

  test.each(['\\\\A\\\\p{L}', '\\d\\b\\cA\\x41\\u0041\\-\\/', '(?<n>a)\\k<n>', '[\\[:alpha:]]', 'a\\{,3}'])(
    '%s is none',
    async (source) => {
      expect(await outcomeOf(`/${source}/ "a"`)).toBe(`/${source}/ "a"`);
    },
  );
});
