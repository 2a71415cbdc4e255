// What must be ready before a solver's first timed solve.
import { expect, test } from 'vitest';
import { cli, readCsv, scratch } from '../cli/harness.js';

/** Counts and times a solver of 4 queens, which throws where something is not ready. */
async function rowOf(preamble: string, body: string) {
  const cwd = scratch({
    'own.cjs': `${preamble};
      module.exports = { name: 'own', problem: 'queens', solve(_, max, probe) { ${body}; return { count: 2 }; } };`,
  });
  await cli(['--n', '4', '--solvers', 'own.cjs', '--rounds', '1', '--out', 'out'], { cwd });
  return readCsv(cwd, 'out', 'results.csv')[0];
}

const TIMED = { status: 'ok', message: '', rounds: '1' };
const ASK_V8 = `require('v8').setFlagsFromString('--allow-natives-syntax');
  const askV8 = (question) => new Function('it', 'return %' + question)`;

test('a pattern is machine code from its first execution', async () => {
  const body = `const pattern = new RegExp('(a+)+b' + runs++);
    pattern.exec('aaa');
    if (!isNative(pattern)) throw new Error('interpreted')`;
  const preamble = `${ASK_V8}; const isNative = askV8('RegexpHasBytecode(it, true) === false'); let runs = 0`;
  expect(await rowOf(preamble, body)).toMatchObject(TIMED);
});

test('WebAssembly is optimised from its first call', async () => {
  // A module that exports one empty function, f.
  const bytes = '0061736d0100000001040160000003020100070501016600000a040102000b';
  const preamble = `${ASK_V8};
    const { f } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from('${bytes}', 'hex'))).exports;
    const isOptimised = askV8('IsTurboFanFunction(it)')`;
  expect(await rowOf(preamble, "f(); if (!isOptimised(f)) throw new Error('first tier')")).toMatchObject(TIMED);
});

test('a thread that the first solve starts is ready for the timed ones', async () => {
  // It needs more work to start than a warm-up lasts.
  const worker = `for (const start = process.cpuUsage(); process.cpuUsage(start).user < 120_000; ) for (let i = 0; i < 1e5; i++);
    require('worker_threads').workerData[0] = 1`;
  const preamble = `const isReady = new Int32Array(new SharedArrayBuffer(4));
    let thread, isTimed;
    process.prependListener('message', ({ task }) => { isTimed = task === 'turn'; })`;
  const body = `thread ??= new (require('worker_threads').Worker)(${JSON.stringify(worker)}, { eval: true, workerData: isReady });
    if (isTimed && !isReady[0]) throw new Error('alone');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)`;
  expect(await rowOf(preamble, body)).toMatchObject(TIMED);
});
