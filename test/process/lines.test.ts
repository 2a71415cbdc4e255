import { once } from 'node:events';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onLines } from '../../src/process/lines.js';
import { cli, parseCsv, scratch } from '../cli/harness.js';

test('lines end at LF, CR LF and CR alone, wherever the bytes are cut', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '\n', '\r', '\u2028', '\u2029', '\u0085'), size: 'medium' });
  const splits = async (whole, size) => {
    const bytes = Buffer.from(whole);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    const [stream, lines] = [Readable.from(chunks), []];
    let rest = '';
    onLines(
      stream,
      (line) => lines.push(line),
      (last) => {
        rest = last;
      },
    );
    await once(stream, 'end');
    expect([...lines, rest]).toEqual(whole.replaceAll('\r\n', '\n').split(/[\r\n]/));
  };
  await fc.assert(fc.asyncProperty(text, fc.integer({ min: 1, max: 9 }), splits), { seed: 1 });
});

const COUNT = ['--n', '4', '--count-only', '--format', 'csv'];

test("Unicode's line separators may stand in a program's answer and in a solver's error", async () => {
  const cwd = scratch({
    'answer.txt': '2,4,1,3 a\u2028b\u2029c count=2\n',
    'throws.mjs': `export default { name: 'throws', problem: 'queens', solve() { throw new Error('a\\u2028b'); } };`,
  });
  const programs = ['once=cat answer.txt # {instance}', 'alive=while read n; do cat answer.txt; done'];
  const { stdout } = await cli([...COUNT, '--solvers', './throws.mjs', ...programs.flatMap((one) => ['--exec', one])], {
    cwd,
  });
  expect(parseCsv(stdout)).toMatchObject([
    { solver: 'throws', status: 'error', message: expect.stringMatching(/threw Error: a.+b/s) },
    { solver: 'once', status: 'ok', solutions: '2' },
    { solver: 'alive', status: 'ok', solutions: '2' },
  ]);
});

test('a reply that was cut short gives way to the next, and a line that is no reply is an error', async () => {
  const writing = (name, text) => `import { writeSync } from 'node:fs';
    const solve = () => (writeSync(4, ${JSON.stringify(text)}), { count: 2, solution: [2, 4, 1, 3] });
    export default { name: '${name}', problem: 'queens', solve };`;
  const cwd = scratch({ 'cut.mjs': writing('cut', '\x1e{"type":"out'), 'stray.mjs': writing('stray', 'null\n') });
  expect(parseCsv((await cli([...COUNT, '--solvers', './cut.mjs,./stray.mjs'], { cwd })).stdout)).toMatchObject([
    { solver: 'cut', status: 'ok' },
    { solver: 'stray', status: 'error', message: expect.stringContaining('a line that is no reply') },
  ]);
});
