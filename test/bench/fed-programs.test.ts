import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { procFile } from '../../src/system/kernel-files.js';
import { cli, parseCsv, readCsv, scratch } from '../cli/harness.js';

const PUZZLES = ['1.343.122.434.21', '21.3.4211.34.312', '12....3.........'];
/** The programs look their answers up. The third puzzle has none. */
const FILES = {
  'set.txt': PUZZLES.join('\n'),
  'solve.sh': `tr -d '\\n' | tr 0 . | sed 's/${PUZZLES[0]}/1234341221434321/; s/${PUZZLES[1]}/2143342112344312/; s/.*[.].*/none/'; echo`,
  'each.sh': 'while read -r p; do printf "$1" "$p" "$(echo "$p" | sh solve.sh)"; done',
};

const execs = (programs: Record<string, string>) =>
  Object.entries(programs).flatMap(([name, command]) => ['--exec', `${name}=${command}`]);

function statusesIn(rows: Record<string, string>[]) {
  const statuses: Record<string, string> = {};
  for (const { solver, status } of rows) statuses[solver] = `${statuses[solver] ?? ''} ${status}`.trim();
  return statuses;
}

it('feeds, checks and times programs in every way', async () => {
  const cwd = scratch(FILES);
  const programs = {
    argument: 'echo {instance} | sh solve.sh',
    rows: 'cat {grid}; echo Solved:; sh solve.sh < {grid} | fold -w4',
    out: 'sh solve.sh < {file} > {out}; echo done',
    batch: "wc -l < {set}; sh each.sh '%s,%s\\n' < {set}",
    counted: `while read -r p; do s=$(echo "$p" | sh solve.sh); [ $s = none ] && echo "$p:0" || echo "$p:1:$s"; echo; done`,
    boasts: "sh each.sh '%.0s%s ns=1e15\\n'",
  };
  const args = ['set.txt', '--rounds', '1', '--warmup', '1ms', '--out', 'out', '--solvers', 'argument'];
  const { stdout, status } = await cli([...args, ...execs(programs)], { cwd });
  const rows = readCsv(cwd, 'out', 'results.csv');
  expect(statusesIn(rows)).toEqual(Object.fromEntries(Object.keys(programs).map((name) => [name, 'ok ok ok'])));
  expect(Object.fromEntries(rows.map(({ solver, invocation }) => [solver, invocation]))).toMatchObject({
    out: 'per-instance',
    batch: 'batch',
    counted: 'kept-alive',
  });
  expect(new Set(rows.map((row) => row.time_source))).toEqual(new Set(['round-trip']));
  expect(new Set(rows.filter(({ solver }) => solver === 'batch').map((row) => row.time_ns)).size).toBe(1);
  expect(Math.max(...rows.map((row) => Number(row.time_ns)))).toBeLessThan(1e12);
  const prose = stdout.replaceAll('\n', ' ');
  expect(prose).toMatch(/a process for each puzzle, for argument \(start-up costs about [\d.]+ .?s\)/);
  expect(prose).toMatch(/each batch, for batch \(start-up costs/);
  expect(prose).toContain('The ns= of boasts on 3 of 3 puzzles was longer than the round trip');
  expect(status).toBe(0);
});

it('blames only the instances that a program fails on, and hints at a placeholder', async () => {
  const programs = {
    echoes: 'cat {file}',
    'first-only': 'head -1 {set} | sh solve.sh',
    crashes: `grep -q ^21 {set} && kill -SEGV $$; sh each.sh '%.0s%s\\n' < {set}`,
    exits: 'echo usage >&2; exit 2',
    quoted: "cat '{file}'",
    '*.sh': 'sh "{path}" {file}',
  };
  const args = ['set.txt', '--count-only', '--solvers', 'echoes', '--out', 'out', ...execs(programs)];
  const { cwd, stderr } = await cli(args, { cwd: scratch(FILES) });
  const rows = readCsv(cwd, 'out', 'results.csv');
  const missed = rows.find(({ solver, status }) => solver === 'first-only' && status === 'wrong');
  expect(missed?.message).toContain('write {file} in place of {set}');
  expect(statusesIn(rows)).toMatchObject({
    echoes: 'wrong wrong wrong',
    'first-only': 'ok wrong ok',
    crashes: 'ok error ok',
  });
  expect(stderr).toMatch(/exits did not go on.*\{instance\}.*\{file\}.*\{grid\}/);
  expect(stderr).toContain('quoted has {file} inside quotes');
  expect(stderr).toContain('*.sh has {path} inside quotes');
});

it('fails a batch that prints the previous grid again, but not one that prints each grid twice', async () => {
  const loop = (body: string) => `while read -r p; do s=$(echo "$p" | sh solve.sh); ${body}; done < {set}`;
  const programs = {
    stale: loop('[ $s = none ] || last=$s; echo "$last"'),
    twice: loop('echo $s; echo $s'),
  };
  const cwd = scratch(FILES);
  const [run, sheet] = await Promise.all([
    cli(['set.txt', '--count-only', '--solvers', 'stale', '--format', 'csv', ...execs(programs)], { cwd }),
    cli(['check', '--set', 'set.txt', '--format', 'json', ...execs(programs)], { cwd }),
  ]);
  expect(statusesIn(parseCsv(run.stdout))).toEqual({ stale: 'ok ok wrong', twice: 'ok ok ok' });
  expect(JSON.parse(sheet.stdout).map(({ passed }) => passed)).toEqual([2, 3]);
});

it.runIf(process.platform === 'linux')(
  'allows for start-up, measures and caps memory, and leaves no orphan',
  async () => {
    const fill = (megabytes: number) =>
      `"${process.execPath}" -e "Buffer.alloc(${megabytes} << 20, 1)"; sh solve.sh < {file}`;
    const run = async (programs: Record<string, string>, ...more: string[]) => {
      const args = ['set.txt', '--head', '1', '--count-only', '--format', 'csv', '--out', 'out', ...more];
      const { cwd, stdout } = await cli([...args, ...execs(programs)], { cwd: scratch(FILES) });
      return { cwd, rows: parseCsv(stdout), summary: readCsv(cwd, 'out', 'summary.csv') };
    };
    const waiting = run(
      {
        slow: "sleep 1.2; sh each.sh '%.0s%s\\n'",
        hangs: "timeout 100 sh -c 'echo $$ >> pids; setsid sleep 100 & echo $! >> pids; wait' {instance}",
      },
      ...['--timeout', '1s'],
    );
    const memory = await run({ lean: fill(0), full: fill(100), over: fill(400) }, '--max-memory', '300MB');
    expect(statusesIn(memory.rows)).toMatchObject({ lean: 'ok', full: 'ok', over: 'out-of-memory' });
    const [module, lean, full] = memory.summary.map((row) => Number(row.peak_bytes) / 2 ** 20);
    expect(module).toBeGreaterThan(20);
    expect(Math.abs(full - lean - 100)).toBeLessThan(25);

    const { cwd, rows } = await waiting;
    expect(statusesIn(rows)).toMatchObject({ slow: 'ok', hangs: 'timeout' });
    const pids = readFileSync(join(cwd, 'pids'), 'utf8').trim().split('\n').map(Number);
    expect(pids).toHaveLength(2);
    await vi.waitFor(() => expect(pids.map((pid) => procFile(pid, 'cmdline'))).toEqual(['', '']));
  },
);

it('grades a class of programs, with partial credit', async () => {
  const cwd = scratch({
    ...FILES,
    'set.txt': [...PUZZLES, PUZZLES[0]].join('\n'),
    'class/cy.sh': 'sleep 100',
    "class/ann's $(touch ran).sh": 'echo "$1" | sh solve.sh',
    'class/bo.sh': 'case $1 in 21*) echo KeyError: 2 >&2; exit 1;; esac; echo "$1" | sh solve.sh',
  });
  const args = ['check', '--exec', 'class/*.sh=sh {path} {instance}', '--set', 'set.txt', '--timeout', '700ms'];
  const { stdout, status } = await cli([...args, '--format', 'csv'], { cwd });
  expect(stdout).toMatch(/^solver,problem,cases,passed,status,message\n/);
  expect(parseCsv(stdout)).toMatchObject([
    { solver: "class/ann's $(touch ran).sh", problem: 'sudoku', cases: '4', passed: '4', status: 'ok', message: '' },
    { solver: 'class/bo.sh', passed: '3', status: 'error', message: expect.stringMatching(/21\.3\.4211.*KeyError: 2/) },
    {
      solver: 'class/cy.sh',
      cases: '4',
      passed: '0',
      status: 'timeout',
      message: expect.stringContaining('not tried'),
    },
  ]);
  expect(status).toBe(1);
});

it('gives no credit for a count without a right solution, wherever a batch prints it', async () => {
  const cwd = scratch({ ...FILES, 'set.txt': PUZZLES.slice(0, 2).join('\n') });
  const programs = {
    bare: 'while read -r p; do echo count=1; done',
    before: "sh each.sh '%.0s%s\\ncount=1\\n' < {set}",
    after: "sh each.sh '%.0scount=1\\n%s\\n' < {set}",
    spoiled: "sh each.sh '%.0s%s\\ncount=1\\n' < {set} | sed s/^21/12/",
  };
  const { stdout } = await cli(['check', '--set', 'set.txt', '--format', 'json', ...execs(programs)], { cwd });
  expect(JSON.parse(stdout)).toMatchObject([
    { passed: 0, status: 'unsupported', message: expect.stringContaining('shows none') },
    { passed: 2, status: 'ok' },
    { passed: 2, status: 'ok' },
    { passed: 1, status: 'wrong', message: expect.stringContaining('its solution is wrong') },
  ]);
});

it('grades a folder of modules, names what it leaves out, and marks counts that do not add up', async () => {
  const queens = (name: string, told: number) => `export default { name: '${name}', problem: 'queens',
    solve({ n }, _, probe) {
      const solution = [2, 4, 1, 3];
      solution.slice(0, ${told}).forEach((column, row) => probe.place(row, column));
      return { count: 2, solution };
    } };`;
  const cwd = scratch({
    'class/bo.mjs': queens('every', 4),
    'class/cy.mjs': queens('some', 3),
    'class/di.mjs': '(',
    'class/Ann.java': '',
  });
  const sheet = await cli(['check', 'class', '--set', 'queens', '--n', '4,5', '--format', 'json'], { cwd });
  expect(JSON.parse(sheet.stdout)).toMatchObject([
    { solver: 'class/bo.mjs', cases: 2, passed: 1, status: 'wrong' },
    { solver: 'class/cy.mjs', cases: 2, passed: 1 },
    { solver: 'class/di.mjs', problem: 'queens', cases: 2, passed: 0, status: 'error' },
  ]);
  expect(sheet.stderr).toMatch(/left out 1 file.*Ann\.java/);
  const { stdout } = await cli(['--n', '4', '--count-only', '--solvers', 'class/bo.mjs,class/cy.mjs'], { cwd });
  expect(stdout).toMatch(/some .* 3 \(incomplete\)/);
  expect(stdout).toContain('Counts are incomplete for some:');
});

it('lets a program open its streams by name, however it is fed, and gives it NODE_OPTIONS', async () => {
  const solve = 'sh solve.sh > /dev/stdout; echo note > /dev/stderr';
  const programs = {
    alive: "sh each.sh '%.0s%s\\n' < /dev/stdin > /dev/stdout",
    input: `cat /dev/stdin | ${solve} # {out}`,
    file: `cat /dev/stdin {file} | ${solve}`,
    batch: "sh each.sh '%.0s%s\\n' < {set} > /dev/stdout",
    options: `[ "$NODE_OPTIONS" = --no-deprecation ] && echo {instance} | ${solve}`,
  };
  const args = ['set.txt', '--head', '2', '--solvers', 'alive', '--rounds', '1', '--warmup', '1ms', '--format', 'csv'];
  const { stdout } = await cli([...args, ...execs(programs)], {
    cwd: scratch(FILES),
    env: { NODE_OPTIONS: '--no-deprecation' },
  });
  expect(statusesIn(parseCsv(stdout))).toEqual(
    Object.fromEntries(Object.keys(programs).map((name) => [name, 'ok ok'])),
  );
});

it('counts the boards that a program prints, though there is only one for N = 1', async () => {
  const lists = (five) =>
    `case {instance} in 1) echo Q;; 4) printf '2 4 1 3\\n3 1 4 2\\n';; 5) printf '${five}';; esac`;
  const programs = { some: lists('1 3 5 2 4\\n2 4 1 3 5\\n'), first: `${lists('1 3 5 2 4')} | head -1` };
  const { stdout } = await cli([
    '--n',
    '1..5',
    '--solvers',
    'some',
    '--count-only',
    '--format',
    'csv',
    ...execs(programs),
  ]);
  expect(statusesIn(parseCsv(stdout))).toEqual({
    some: 'ok ok ok ok wrong',
    first: 'unsupported ok ok unsupported unsupported',
  });
});

it("does not take what is written late to one start's {out} for the answer of the next", async () => {
  // The second start does what a process would do that the first had left running.
  const late = 'if [ -e first ]; then echo 1,2,3 > "$(cat first)"; else echo "$1" > first; fi; echo -';
  const args = ['--n', '2,3', '--goal', 'first', '--count-only', '--format', 'csv', '--solvers', 'late'];
  const { stdout } = await cli([...args, '--exec', 'late=sh late.sh {out}'], { cwd: scratch({ 'late.sh': late }) });
  expect(statusesIn(parseCsv(stdout))).toEqual({ late: 'ok ok' });
});
