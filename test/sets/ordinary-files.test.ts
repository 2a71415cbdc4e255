// Files that resemble another format, or that hold bytes of another encoding.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { folder, gridOf, open, PUZZLE, read } from './read.js';

const THREE = { colours: [3] };
const TRIANGLE = '3 3 1-2 1-3 2-3';

test.each([
  ['[[1,2],[1,3],[2,3]]', TRIANGLE],
  ['[[0,1],[0,2],[1,3],[2,3]]', '3 4 1-2 1-3 2-4 3-4'],
  ['Bob,"Doe, A"\nAnn,"Lee, K"\nBob,Ann', '3 4 1-2 1-3 3-4'],
  ['Hall,Room #1\nHall,"Room #2"\nRoom #1,Room #2 # upstairs', TRIANGLE],
  ['Node 1,Node 2\nNode 2,Node 3\nNode 3,Node 1', TRIANGLE],
  ['Node 1,Node 2\nA,B\nB,C', '3 3 1-2 2-3'],
  ['1 2 .25\n2 3 -.5\n3 4 1', '3 4 1-2 2-3 3-4'],
  ['A: B, C.\nB: A, C.\nC: A, B.', TRIANGLE],
  ['A: B\nB: A\nC: N/A\nD: no neighbours', '3 4 1-2'],
])('reads %j', async (content, graph) => {
  expect((await read(content, THREE)).inputs).toEqual([graph]);
});

test('does not take exam lists for edges when two students share a name', async () => {
  await expect(read('Ann,"Art, Law"\nBob,"Law, Maths"\nAnn,"Art, Maths"', THREE)).rejects.toThrow('--as groups');
});

test('says that a gzip file is damaged', async () => {
  const path = join(folder, 'cut.txt.gz');
  for (const content of [PUZZLE, gzipSync(PUZZLE).subarray(0, 30)]) {
    writeFileSync(path, content);
    await expect(open(path)).rejects.toThrow('it is not gzip, or it is damaged');
  }
});

describe('a file in Latin-1', () => {
  const latin1 = (content: string): Buffer => Buffer.from(content, 'latin1');

  test('is read with a warning if its names stay apart', async () => {
    const { inputs, warnings } = await read(latin1('José,Zoë\nZoë,Luc\nLuc,José'), THREE);
    expect(inputs).toEqual([TRIANGLE]);
    expect(warnings.join()).toContain('is not UTF-8');
  });

  test('is refused if two names would merge, wherever the chunks of the file end', async () => {
    const head = 'José,Ana\n#';
    for (const before of [20, 65_532, 65_533, 65_534]) {
      const content = `${head.padEnd(before - 1)}\nJosè,Luc\nAna,Luc\n`;
      await expect(read(latin1(content), THREE)).rejects.toThrow('may stand for several');
    }
    await expect(read(latin1('José,Ana\nAna,Josè'), THREE)).rejects.toThrow('may stand for several');
  });

  test.each(['Très dur', 'Thé Thè'])('may be a puzzle under the title %s', async (title) => {
    expect((await read(latin1(`${title}\n${gridOf(PUZZLE)}`))).inputs).toEqual([PUZZLE]);
  });
});
