import { describe, expect, test, vi } from 'vitest';
import { firstMatchOf } from '../../src/problems/regex/first-match.js';
import { problems } from '../bundled.js';
import { open, read } from '../sets/read.js';

vi.mock('../../src/problems/regex/first-match.js', { spy: true });

const { regex } = problems;

test('a line is a literal and then a JSON string', () => {
  expect(regex.parse('/[/"] \\/x/is  "a\\n \\"b\\""')).toEqual({ source: '[/"] \\/x', flags: 'is', text: 'a\n "b"' });
});

test.each([
  ['/(a/ "a"', 'Invalid regular expression: /(a/: Unterminated group'],
  ['/a**/ "a"', 'Nothing to repeat'],
  ['/a/x "a"', "Invalid flag 'x'"],
  ['/a/u "a"', 'the flags u and v are not supported'],
  ['a+ "a"', 'a pattern between slashes must come first'],
  ['/a/', 'a text in straight double quotes must follow'],
  ['/a/ “a”', 'a text in straight double quotes must follow'],
  ['/a/ "\\d"', 'the text must be one JSON string'],
  ['/a{1000000000}/ "a"', 'the pattern is too large'],
  ['/((a{1000}){1000}){1000}/ "a"', 'the pattern is too large'],
  ['/(?:){1000000000}/ "a"', 'the pattern is too large'],
  [`/${'('.repeat(20_000)}${')'.repeat(20_000)}/ ""`, 'groups more than 200 deep'],
])('line %# is refused with its cause', (line, message) => {
  expect(() => regex.parse(line)).toThrow(message);
});

test.each([
  ['/b|bc/ "abcb"', [1, 2], undefined],
  ['/b|bc/ "abcb"', [1, 3], 'the first match is 1,2, not 1,3'],
  ['/b|bc/ "abcb"', [3, 4], 'the first match is 1,2, not 3,4'],
  ['/b/ "abcb"', [1], 'it has 1 number, and a match is START,END'],
  ['/x/ "abcb"', [0, 0], 'the pattern matches nowhere in the text'],
])('%s with the answer %j is verified', (line, match, flaw) => {
  expect(regex.verify(regex.parse(line), match)).toBe(flaw);
});

test.each([
  ['RegExp, where that is quick', '/(.+)\\1$/', `${'abcdefg'.repeat(50)}xyy`, [351, 353], 0],
  ['the own matcher, where RegExp hangs', '/(a+)+b|c/', `${'a'.repeat(300)}c`, [300, 301], 1],
])('a long text is verified by %s', (_, pattern, text, match, ownCalls) => {
  vi.mocked(firstMatchOf).mockClear();
  const instance = regex.parse(`${pattern} "${text}"`);
  expect(regex.verify(instance, match)).toBeUndefined();
  expect(regex.verify(instance, [0, 1])).toBe(`the first match is ${match}, not 0,1`);
  expect(firstMatchOf).toHaveBeenCalledTimes(ownCalls);
});

test('a match is marked under its text', () => {
  expect(regex.draw(regex.parse('/b+/ "a\\nbbc"'), [2, 4])).toBe('"a\\nbbc"\n    ^^ 2,4');
});

describe('patterns', () => {
  const inputs = ['/a+/i "A"', '/\\s,/ " ,"'];

  test('are known in a file, among comments and empty lines', async () => {
    const content = `\ufeff# Mine\r\n${inputs[0]}\r\n#${inputs[0]}\r\n// More\r\n\r\n  ${inputs[1]}  \r\n`;
    expect(await read(content)).toMatchObject({ problem: 'regex', inputs, warnings: [] });
  });

  test('may have a title, but no such line further down', async () => {
    const warnings = [expect.stringMatching(/:1: "My patterns" is taken as a heading/)];
    expect(await read(`My patterns\n${inputs.join('\n')}`)).toMatchObject({ inputs, warnings });
    await expect(read(`${inputs[0]}\na+ aa`)).rejects.toThrow(':2: a pattern between slashes must come first');
    await expect(read(`// "a"\n${inputs[0]}`)).rejects.toThrow(':1: Invalid regular expression');
  });

  test('that are not UTF-8 are refused, since their letters have become alike', async () => {
    await expect(read(Buffer.from('/a/ "a"\n/é/ "è"\n', 'latin1'))).rejects.toThrow(/:2: .*Save the file as UTF-8/);
  });

  test.each(['ab', 'a '])('are known where the first text is %j for longer than the opening', async (piece) => {
    const long = `/(a|b)*c/ "${piece.repeat(20_000)}"`;
    expect(await read(`${long}\n${inputs[0]}`)).toMatchObject({ problem: 'regex', inputs: [long, inputs[0]] });
  });

  test('are known when pasted, and a path is not taken for one', async () => {
    expect(await open(inputs[0])).toMatchObject({ problem: 'regex', inputs: [inputs[0]] });
    await expect(open('/no/such/file.txt')).rejects.toThrow('No such file or set');
  });

  test('that are damaged are refused with their line', async () => {
    await expect(read(`${inputs[0]}\n/a)/ "a"\n`)).rejects.toThrow(/mine.txt:2: .*Unmatched '\)'/);
  });
});
