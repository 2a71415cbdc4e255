import { describe, expect, it } from 'vitest';
import { type Problem, problemOf } from '../../src/core/problem.js';
import { failureOf } from '../../src/process/child/channel.js';
import { AnswerReader } from '../../src/process/child/programs/reading.js';
import { causeIn } from '../../src/process/child/programs/shell.js';
import { problems } from '../bundled.js';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

const rowsOf = (grid: string) => (grid.match(/.{9}/g) ?? []).map((row) => [...row]);
const drawn = (grid: string, rule = '------+-------+------') =>
  rowsOf(grid)
    .map((row, at) => `${at % 3 === 0 ? `${rule}\n` : ''}${row.join(' ').replace(/(.{6})(.{6})/, '$1| $2| ')}`)
    .join('\n');
const listed = (grid: string) => rowsOf(grid).map((row) => `[${row.join(', ')}]`);

interface Case {
  problem?: Problem;
  input?: string;
  goal?: string;
  /** Absent for a program that is kept alive. */
  ending?: number | string;
  stderr?: string;
}

/** The solution or else the count, or the status and message of the failure. */
async function read(
  text: string,
  { problem = problems.sudoku, input = PUZZLE, goal = 'first', ending, stderr = '' }: Case,
) {
  const ended = ending === undefined ? {} : { exit: { ending, stderr }, fed: `${input}\n` };
  try {
    const { count, solution } = await new AnswerReader(problem, input, goal).read({ text, ...ended });
    return solution && goal === 'first' ? problem.solutions.format(solution) : count;
  } catch (error) {
    const { status, message } = failureOf(error);
    return `${status}: ${message}`;
  }
}

describe('a process that has ended', () => {
  it.each([
    ['drawn after the puzzle', `${drawn(PUZZLE)}\nSolved in 12 ms:\n${drawn(SOLVED)}\n`],
    [
      'drawn straight under it',
      `${drawn(PUZZLE.replaceAll('.', '0'))}\n${drawn(SOLVED)}\n0.012345678 s, 123456789 nodes`,
    ],
    ['in box drawing', drawn(SOLVED, '──────┼───────┼──────').replaceAll('|', '│')],
    ['as nine lists', listed(SOLVED).join('\r\n')],
    ['as one nested list', `Solution: [${listed(SOLVED).join(', ')}]`],
    ['as a matrix', `[${listed(SOLVED).join('\n ').replaceAll(',', '')}]`],
    ['in bare rows', `${SOLVED.replace(/.{9}/g, '$&\n')}done`],
    ['in spaced rows', `${SOLVED.replace(/./g, '$& ').replace(/.{18}/g, '$&\n\n')}`],
    ['after a heading', `${PUZZLE}\nsolution: ${SOLVED}\n3 guesses`],
    ['beside the puzzle', `1\n${PUZZLE},${SOLVED}`],
    ['after a wrong try', `${drawn(SOLVED.replace('53', '35'))}\n\n${drawn(SOLVED)}`],
  ])('has its solution read %s', async (_, text) => {
    expect(await read(text, { ending: 0 })).toBe(SOLVED);
  });

  it('is judged by its last complete solution, and wrong if it only echoes', async () => {
    const spoiled = drawn(SOLVED.replace('534', '532'));
    expect(await read(`${drawn(SOLVED)}\n${spoiled}`, { ending: 0 })).toMatch(/^wrong: its solution is wrong/);
    expect(await read(`${PUZZLE}\n`, { ending: 0 })).toMatch(/^wrong: it only repeated its input/);
    expect(await read(`${drawn(PUZZLE)}\nNo solution`, { ending: 0 })).toBe(0);
    expect(await read(`${PUZZLE}\nNone`, { ending: 0 })).toBe(0);
  });

  it('may end with any status if it has answered, and has not crashed', async () => {
    expect(await read(SOLVED, { ending: 10 })).toBe(SOLVED);
    expect(await read('', { ending: 1, stderr: 'This puzzle has no solution' })).toBe(0);
    expect(await read('usage: solve FILE', { ending: 2 })).toMatch(/^error: .*exit status 2.*: usage: solve FILE/);
    expect(await read(SOLVED, { ending: 139 })).toMatch(/^error: .*SIGSEGV/);
    const thrown = 'Error: no solution\n    at solve (/a.js:1:7)\n\nNode.js v20.20.2\n';
    expect(await read('', { ending: 1, stderr: thrown })).toMatch(/^error: .*: Error: no solution$/);
  });

  it('has queens read as columns, pairs or a board, and a count in words', async () => {
    const queens = { problem: problems.queens, input: '4', ending: 0 };
    const forms = [
      '2 4 1 3',
      'Found: [1, 3, 0, 2]',
      '[(0, 1), (1, 3), (2, 0), (3, 2)]',
      '.Q..\n...Q\nQ...\n..Q.\n\n1 ms',
    ];
    for (const text of [...forms, '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0'])
      expect(await read(text, queens)).toBe('2,4,1,3');
    for (const text of ['2', 'N = 4 has 2 solutions', '2 4 1 3\nSolutions: 2']) {
      expect(await read(text, { ...queens, goal: 'all' })).toBe(2);
    }
    expect(await read('2 4 1 3', { ...queens, goal: 'all' })).toMatch(/^unsupported/);
    for (const text of ['2', 'Found 2 solutions']) expect(await read(text, queens)).toMatch(/^unsupported.*shows none/);
    expect(await read('0 solutions', queens)).toBe(0);
    expect(await read('Found 1 solution.', { ...queens, goal: 'all' })).toBe(1);
  });

  it('may give its nodes in a sentence', async () => {
    const nodesOf = async (line: string) =>
      (
        await new AnswerReader(problems.sudoku, PUZZLE, 'first').read({
          text: `${SOLVED}\n${line}`,
          exit: { ending: 0, stderr: '' },
        })
      ).nodes;
    for (const line of ['nodes=1234, depth=3', 'nodes=1234,depth=3', 'Done with nodes=1,234.', '(in all nodes=1234)']) {
      expect(await nodesOf(line)).toBe(1234);
    }
    for (const line of ['nodes=1.2k', 'nodes=12,34']) await expect(nodesOf(line)).rejects.toThrow('cannot read');
  });

  it("has a list of numbers read for a user's problem, but no stray number", async () => {
    const problem = problemOf({
      isBundled: true,
      name: 'pair',
      parse: Number,
      verify: (total, pair) => (pair[0] + pair[1] === total ? undefined : 'another sum'),
    }) as Problem;
    expect(await read('Answer: [3, 4]\n12\n', { problem, input: '7', ending: 0 })).toBe('3,4');
    expect(await read('3 5', { problem, input: '7', ending: 0 })).toMatch(/^wrong/);
    expect(await read('gave up after 12 tries', { problem, input: '7', ending: 0 })).toMatch(/^error/);
  });
});

describe('a line', () => {
  it.each([
    [`${SOLVED.slice(2)} count=1`, /^wrong: its solution is malformed: these 79 characters/],
    [`${SOLVED}12`, /^wrong: its solution is malformed/],
    [PUZZLE, /^wrong: its solution is wrong/],
    ['Segmentation fault (core dumped)', /^error: .*Segmentation fault/],
    ['Traceback (most recent call last):', /^error/],
    ['panic: index out of range', /^error/],
    ['Exception in thread "main" java.lang.StackOverflowError', /^error/],
  ])('%s fails', async (text, failure) => {
    expect(await read(text, {})).toMatch(failure);
  });

  it('may carry a label, the puzzle, or neither solution nor count', async () => {
    expect(await read('N=4 count=2', { problem: problems.queens, input: '4', goal: 'all' })).toBe(2);
    expect(await read('2,4,1,x3 count=2', { problem: problems.queens, input: '4', goal: 'unique' })).toMatch(
      /malformed/,
    );
    expect(await read('puzzle-17 count=1', { goal: 'unique' })).toBe(1);
    expect(await read(`${PUZZLE}:1:${SOLVED}`, {})).toBe(SOLVED);
    expect(await read(`${PUZZLE}:7`, { goal: 'unique' })).toBe(2);
    for (const text of ['', '-1', 'nodes=3 ns=40', `${PUZZLE}:0`, `${PUZZLE},unsolvable`])
      expect(await read(text, {})).toBe(0);
  });
});

describe.each([
  ['that is kept alive', undefined],
  ['that exits', 0],
])('a program %s', (_, ending) => {
  it.each([1, 2, Infinity])('may say in many ways that there is no solution, when asked for %d', async (most) => {
    const ways = ['', '-', 'count=0', 'None', 'false', 'No solution exists', 'UNSOLVABLE', 'Puzzle is not possible.'];
    for (const text of ways) expect(await read(text, { ending, most }), text).toBe(0);
    const [graph, pattern] = [
      { problem: problems.colouring, input: '1 2 1-2' },
      { problem: problems.regex, input: '/a/ "b"' },
    ];
    expect(await read('The graph is not 1-colorable', { ...graph, ending, most })).toBe(0);
    expect(await read('No match', { ...pattern, ending, most })).toBe(0);
  });

  it.each([1, 2])('does not say so by printing something else, when asked for %d', async (most) => {
    const others = ['hello', 'Usage: solver FILE', 'usage: solver FILE, prints "no solution" if none', 'No such file'];
    const complaints = [
      'Error: impossible to open file',
      'no answer from the server',
      'error=ENOENT',
      'status=timeout',
    ];
    for (const text of [...others, ...complaints])
      expect(await read(text, { ending, most }), text).toMatch(/^error: it printed .*, which holds no answer/);
  });

  it('must show the solution that it claims', async () => {
    for (const text of ['count=1', `${PUZZLE}:1`])
      expect(await read(text, { ending })).toMatch(/^unsupported: .*shows none/);
  });
});

it('takes silence for "no solution" only if the program did not complain', async () => {
  expect(await read('', { ending: 0, stderr: 'searched 12 nodes' })).toBe(0);
  expect(await read('', { ending: 0, stderr: 'Usage: solver FILE' })).toMatch(/^error/);
  expect(await read('', { ending: 1 })).toMatch(/^error/);
});

it('takes None for "no solution" beside other lines, but not from a program that failed', async () => {
  expect(await read('None\nTime: 0.01 s', { ending: 0 })).toBe(0);
  for (const text of ['None', 'Failed to solve: out of time'])
    expect(await read(text, { ending: 1 })).toMatch(/^error/);
});

it.each([
  ["/a.js:1\nthrow new TypeError('x');\n^\n\nTypeError: x\n    at /a.js:1:7\n\nNode.js v20.20.2\n", 'TypeError: x'],
  ['Exception in thread "main" a.Boom: x\n\tat Boom.main(Boom.java:3)\n', 'Exception in thread "main" a.Boom: x'],
  ['Traceback (most recent call last):\n  File "a.py", line 1\n    raise error\nKeyError: 3\n', 'KeyError: 3'],
  ['panic: x\n\ngoroutine 1 [running]:\nmain.main()\n\t/a.go:4\nexit status 2\n', 'panic: x'],
  [
    "thread 'main' panicked at a.rs:2:5:\nx\nnote: run with `RUST_BACKTRACE=1`\n",
    "thread 'main' panicked at a.rs:2:5: x",
  ],
  ["terminate called after throwing an instance of 'std::out_of_range'\n  what():  x\nAborted\n", 'what():  x'],
  ['loading\ncannot open puzzle\n', 'cannot open puzzle'],
])('keeps the line that names the cause of crash %#', (stderr, cause) => {
  expect(causeIn(stderr)).toBe(cause);
});

describe('a right program is never called wrong', () => {
  const formula = { problem: problems.sat, input: '3 1 -3 0 2 3 0', ending: 0 };
  const graph = { problem: problems.colouring, input: '3 4 1-2 2-3 1-3 3-4', ending: 0 };
  const four = { problem: problems.queens, input: '4', goal: 'all', ending: 0 };
  const BOARDS = ['.Q..\n...Q\nQ...\n..Q.', '..Q.\nQ...\n...Q\n.Q..'];

  it.each([
    's SATISFIABLE\nv 1 2 0',
    's SATISFIABLE\nv 1\nc a remark\n\nv 2 -3\nc another\nv 0\nc done',
    'c first\nv -1 2 -3 0\nc second\nv 1 2 -3 0',
    'SAT\n1 2\n-3 0',
    'SAT\n1\n2\n-3',
    'SAT\n1 2 -3\n3',
    '1 1 0',
    's SATISFIABLE\nv 1 1 0',
    'SAT\n1\n1\n0',
    'SAT\n110',
    '1 2 -3\n0 0 0',
    'SAT\ndecisions: 7\n1 2 -3 0',
    'SAT\n7\n1 2 -3 0',
    'SATISFIABLE\nconflicts: 12\nmodel: 1 2 -3 0',
    'SAT\n1 2\nconflicts: 3\ndecisions: 1',
    'v 1 2 2 -3 0',
    'Model: [True, True, False]',
  ])('for the model %j', async (text) => {
    expect(await read(text, formula)).toBe('1,2,-3');
  });

  it.each(['s SATISFIABLE\nv 1 0', 'SAT\n1 2 -2 0', 'SAT\n0 0 1'])('but is for the model %j', async (text) => {
    expect(await read(text, formula)).toMatch(/^wrong/);
  });

  it.each([
    'vertex 1: colour 1\nvertex 2: colour 2\nvertex 3: colour 3\nvertex 4: colour 1\n3 colours',
    'Vertex 3 ---> Color 0\nVertex 2 ---> Color 2\nVertex 1 ---> Color 1\nVertex 0 ---> Color 0',
    '1 1\n2 2\n3 3\n4 1',
  ])('for the colouring %j', async (text) => {
    expect(await read(text, graph)).toBe('1,2,3,1');
    expect(
      await read(
        text.replace(/3\n(?=vertex 4|4 )|(?<=Color )2/, (found) => found.replace(/\d/, '1')),
        graph,
      ),
    ).toMatch(/^wrong/);
  });

  it.each([
    ['0\n1\n2\n0', graph, 'as in 1,2,1'],
    ['1: red\n2: green\n3: blue\n4: red', graph, 'as in 1,2,1'],
    ['1 1', { ...graph, ending: undefined }, 'as in 1,2,1'],
    ['x1=1 x2=1 x3=0', formula, 'v 1 -2 3 0'],
    ['0 1 0 0', { ...four, ending: undefined }, 'as in 2,4,1,3'],
    [`1 2 3 4\n${BOARDS.join('\n\n')}`, four, 'Print count=N'],
  ])('for %j, which gets the form that is wanted', async (text, how, form) => {
    expect(await read(text, how)).toMatch(new RegExp(`^error: .*${form}`));
  });

  it.each([
    BOARDS.join('\n\n'),
    BOARDS.join('\n'),
    `Enter N: ${BOARDS.join('\n\n')}`,
    BOARDS.join('\n').replaceAll('Q', '1 ').replaceAll('.', '0 '),
    `Solution 1: [2, 4, 1, 3]\n${BOARDS[0]}\nSolution 2: [3, 1, 4, 2]\n${BOARDS[1]}`,
  ])('for the boards %j', async (text) => {
    expect(await read(text, four)).toBe(2);
  });

  it('for "no solution" beside other numbers, or for partial models of all the solutions', async () => {
    const none = { ...formula, input: '2 1 0 -1 0' };
    expect(await read('p cnf 2 2\n1 0\n-1 0\ns UNSATISFIABLE', none)).toBe(0);
    for (const text of ['2\nfalse', '0\n12']) expect(await read(text, { ...four, input: '2', goal: 'first' })).toBe(0);
    const models = 's SATISFIABLE\nv 1 0\nv -1 2 0';
    expect(await read(models, { ...formula, input: '3 1 2 0', goal: 'all' })).toMatch(/^unsupported: .*count=/);
  });

  it('for more boards than are kept', async () => {
    const printed = { text: BOARDS.join('\n'), isCut: true, exit: { ending: 0, stderr: '' } };
    await expect(new AnswerReader(problems.queens, '4', 'all').read(printed)).rejects.toThrow(
      'too many solutions to count',
    );
  });
});

describe('on Windows', () => {
  it.each([
    [3221225477, 'access violation, 0xC0000005'],
    [3221225725, 'stack overflow, 0xC00000FD'],
    [3221225622, 'exception, 0xC0000096'],
    [3765269347, 'C++ exception, 0xE06D7363'],
  ])('the exit status %i is a crash, whatever was printed before', async (ending, how) => {
    for (const text of [SOLVED, 'no solution']) {
      expect(await read(text, { ending })).toBe(`error: the program ended (${how}) without an answer`);
    }
  });

  it.each([1, 10, 2 ** 32 - 1])("the exit status %i is the program's own choice", async (ending) => {
    expect(await read(SOLVED, { ending })).toBe(SOLVED);
  });
});
