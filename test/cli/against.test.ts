import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, MAIN, parseCsv, scratch } from './harness.js';

const MINE = `
import { WASTED } from './wasted.ts';
import { queens } from 'rules';
export default {
  name: 'mine',
  problem: 'queens',
  solve({ n }, _, probe) {
    for (let node = 0; node < WASTED; node++) probe.place(0, 1), probe.undo(0);
    return queens(n);
  },
};`;

const RULES = `
export function queens(n) {
  let count = 0, solution;
  const place = (rows) => {
    if (rows.length === n) return void (count++, (solution ??= rows.map((column) => column + 1)));
    for (let column = 0; column < n; column++) {
      if (rows.every((other, row) => other !== column && Math.abs(other - column) !== rows.length - row)) place([...rows, column]);
    }
  };
  place([]);
  return { count, solution };
}`;

function repository(committed: Record<string, string>, edited: Record<string, string>) {
  const cwd = scratch({
    '.gitignore': 'node_modules\nresults\n',
    'node_modules/rules/package.json': '{ "type": "module" }',
    'node_modules/rules/index.js': RULES,
    ...committed,
  });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd,
      encoding: 'utf8',
    });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--message', 'First');
  for (const [name, text] of Object.entries(edited)) writeFileSync(join(cwd, name), text);
  return { cwd, git };
}

const wasting = (before: number, after: number) =>
  repository(
    { 'mine.ts': MINE, 'wasted.ts': `export const WASTED = ${before};` },
    { 'wasted.ts': `export const WASTED = ${after};` },
  );

const RACE = ['--n', '6', '--solvers', './mine.ts', '--count-only', '--against'];

test('the old version has the old imports and the installed packages, and git is left as it was', async () => {
  const { cwd, git } = wasting(30, 20);
  const [status, index] = [git('status', '--short'), readFileSync(join(cwd, '.git', 'index'))];
  const run = await cli([...RACE, 'HEAD', '--fail-above', '5%', '--format', 'csv'], { cwd });
  expect(parseCsv(run.stdout)).toMatchObject([
    { solver: 'mine@HEAD', status: 'ok', nodes: '30' },
    { solver: 'mine', status: 'ok', nodes: '20' },
  ]);
  expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/Passed: .* Nothing was timed/) });
  expect(readFileSync(join(cwd, '.git', 'index'))).toEqual(index);
  expect(git('status', '--short')).toBe(status);
});

test('the gate fails on more nodes, and says so under the Markdown table', async () => {
  const run = await cli([...RACE, 'HEAD', '--fail-above', '5%', '--format', 'markdown'], wasting(20, 30));
  expect(run.status).toBe(1);
  expect(run.stdout).toMatch(/Failed: on .*mine takes more nodes: 20 → 30/);
  expect(run.stdout).toMatch(/\| mine \| mine@HEAD \|/);
  expect(run.stdout).not.toContain('the same code');
});

test('an edit that is committed already is said to meet itself', async () => {
  const { stdout } = await cli([...RACE, 'HEAD'], wasting(20, 20));
  expect(stdout).toContain('mine compiles to the same code as mine@HEAD');
});

test('an edit that mends a wrong solver passes, unless that leaves nothing to compare', async () => {
  const wrong = MINE.replace('return queens(n)', 'return n === 6 ? { ...queens(n), count: 3 } : queens(n)');
  const fixed = repository({ 'mine.ts': wrong, 'wasted.ts': 'export const WASTED = 1;' }, { 'mine.ts': MINE });
  const gate = (n: string) => cli([...RACE.with(1, n), 'HEAD', '--fail-above', '5%', '--format', 'csv'], fixed);
  const [some, none] = await Promise.all([gate('5,6'), gate('6')]);
  expect(parseCsv(some.stdout).map(({ status }) => status)).toEqual(['ok', 'ok', 'wrong', 'ok']);
  expect(some.status).toBe(0);
  expect(none).toMatchObject({ status: 3, stderr: expect.stringContaining('solved no instance in common') });
});

test.each([
  ['shows its solutions', 'probe.solution([value])', 'ok wrong', 'has the status wrong'],
  ['only counts them', '', 'ok ok', 'another count of solutions'],
])("the gate fails a problem's only solver that loses solutions, if it %s", async (_, tell, statuses, failure) => {
  const problem = (first: number) => `export default { name: 'below', parse: Number, sets: { one: ['7'] },
    verify: (n, [value]) => (value >= 0 && value < n ? undefined : 'out of range'),
    solvers: [{ name: 'only', solve(n, _, probe) {
      for (let value = ${first}; value < n; value++) ${tell};
      return { count: n - ${first} };
    } }] };`;
  const args = '--problem ./below.js --goal all --count-only --against HEAD --fail-above 5% --format csv'.split(' ');
  const run = await cli(args, repository({ 'below.js': problem(0) }, { 'below.js': problem(1) }));
  const rows = parseCsv(run.stdout);
  expect(rows.map(({ status }) => status).join(' ')).toBe(statuses);
  expect(rows.map(({ confirmed }) => confirmed)).not.toContain('true');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(failure) });
});

test("a reference that was edited alike does not convict a solver's old version, but one that was not does", async () => {
  const problem = (reference: number, mine: number) => `export default { name: 'below', parse: Number,
    sets: { some: ['1', '7'] }, verify: (n, [value]) => (value < n ? undefined : 'out of range'),
    solvers: Object.entries({ reference: ${reference}, mine: ${mine} }).map(([name, lost]) =>
      ({ name, solve: (n) => ({ count: Math.max(1, n - lost), solution: [0] }) })) };`;
  const args = '--problem ./p.js --solvers mine --goal all --count-only --against HEAD --fail-above 5%'.split(' ');
  const [broken, mended] = await Promise.all([
    cli(args, repository({ 'p.js': problem(0, 0) }, { 'p.js': problem(1, 1) })),
    cli(args, repository({ 'p.js': problem(0, 1) }, { 'p.js': problem(0, 0) })),
  ]);
  expect(broken).toMatchObject({ status: 1, stderr: expect.stringContaining('another count of solutions') });
  expect(broken.stdout).not.toContain('wrong');
  expect(mended).toMatchObject({ status: 0, stdout: expect.stringContaining('wrong') });
});

test("both versions solve the instance that today's parse reads", async () => {
  const problem = `import { readFileSync } from 'node:fs';
    export default { name: 'below', parse: (name) => Number(readFileSync(name, 'utf8')), sets: { some: ['size'] },
      verify: (n, [value]) => (value < n ? undefined : 'out of range'),
      solvers: [{ name: 'only', solve: (n) => ({ count: n, solution: [n - 1] }) }] };`;
  const args = '--problem ./p.js --goal all --count-only --against HEAD --fail-above 5% --format csv'.split(' ');
  const run = await cli(args, repository({ 'p.js': problem, size: '5' }, { size: '3' }));
  expect(parseCsv(run.stdout).map(({ solutions }) => solutions)).toEqual(['3', '3']);
  expect(run.status).toBe(0);
});

test.each([
  ['a package of its workspace', "export { WASTED } from 'core';"],
  ['a scoped one', "export { WASTED } from '@my/core';"],
  [
    'a file in the working folder',
    "export const WASTED = +/\\d+/.exec(require('node:fs').readFileSync('core/index.js'));",
  ],
  [
    'a file beside it',
    "export const WASTED = +/\\d+/.exec(require('node:fs').readFileSync(__dirname + '/core/index.js'));",
  ],
])('the old version has the old state of %s', async (_, wasted) => {
  const core = (nodes: number) => ({ 'core/index.js': `export const WASTED = ${nodes};` });
  const project = repository({ 'mine.ts': MINE, 'wasted.ts': wasted, ...core(20) }, core(200));
  mkdirSync(join(project.cwd, 'node_modules/@my'));
  for (const name of ['core', '@my/core'])
    symlinkSync(join(project.cwd, 'core'), join(project.cwd, 'node_modules', name), 'junction');
  const run = await cli([...RACE, 'HEAD', '--fail-above', '5%'], project);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('takes more nodes: 20 → 200') });
});

test('a gate that is given too few rounds to judge the times does not pass', async () => {
  const args = [...RACE.toSpliced(4, 1), 'HEAD', '--fail-above', '5%', '--rounds', '2'];
  expect(await cli(args, wasting(1, 1))).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('could not be judged'),
  });
});

test.each(['directly', 'by a link'])(
  'a committed link that leads into the work tree %s leads to the old state',
  async (way) => {
    const wasted = (nodes: number) => `export const WASTED = ${nodes};`;
    const project = repository({ 'mine.ts': MINE, 'core.ts': wasted(20) }, {});
    const link = join(scratch(), 'link');
    symlinkSync(project.cwd, link);
    symlinkSync(join(way === 'directly' ? project.cwd : link, 'core.ts'), join(project.cwd, 'wasted.ts'));
    project.git('add', '.');
    project.git('commit', '--quiet', '--message', 'Second');
    writeFileSync(join(project.cwd, 'core.ts'), wasted(200));
    const run = await cli([...RACE, 'HEAD', '--fail-above', '5%'], project);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('takes more nodes: 20 → 200') });
  },
);

test('an untimed gate does not pass a solver that has stopped counting, and says if none ever did', async () => {
  const [stopped, never] = await Promise.all(
    [20, 0].map((before) => cli([...RACE, 'HEAD', '--fail-above', '5%'], wasting(before, 0))),
  );
  expect(stopped).toMatchObject({ status: 3, stderr: expect.stringContaining('no longer counts its nodes') });
  expect(never).toMatchObject({ status: 0, stderr: expect.stringMatching(/only\s+the\s+answers/) });
});

test("the constraint solvers have no old version on a user's problem", async () => {
  const project = repository(
    {
      'pair.ts': `export default {
        name: 'pair',
        parse: Number,
        constraints: () => ({ domains: [[1], [1]], constraints: [] }),
        sets: { one: ['1'] },
        solvers: [{ name: 'mine', solve: () => ({ count: 1, solution: [1, 1] }) }],
      };`,
    },
    {},
  );
  const race = (solvers: string) =>
    cli(['--problem', './pair.ts', '--solvers', solvers, '--count-only', '--against=HEAD', '--format=csv'], project);
  const [alone, beside] = await Promise.all([race('csp'), race('mine,csp')]);
  expect(alone).toMatchObject({ status: 2, stderr: expect.stringContaining('races solvers of your own') });
  expect(parseCsv(beside.stdout).map(({ solver }) => solver)).toEqual(['mine@HEAD', 'mine', 'csp']);
});

test('in an installed package, a bundled solver races as it stands beside one that has a history', () => {
  const installed = scratch();
  cpSync(join(MAIN, '..', '..'), join(installed, 'dist'), { recursive: true });
  cpSync('package.json', join(installed, 'package.json'));
  for (const name of ['src', 'node_modules']) symlinkSync(resolve(name), join(installed, name), 'junction');
  const raceOf = (solvers: string) => {
    const args = ['--n', '6', '--solvers', solvers, '--count-only', '--against', 'HEAD', '--format', 'csv'];
    const { cwd } = wasting(2, 1);
    return spawnSync(process.execPath, [join(installed, 'dist', 'cli', 'main.js'), ...args], { cwd, encoding: 'utf8' });
  };
  const [beside, alone] = [raceOf('./mine.ts,bitmask'), raceOf('bitmask')];
  expect(parseCsv(beside.stdout).map(({ solver }) => solver)).toEqual(['mine@HEAD', 'mine', 'bitmask']);
  expect(alone).toMatchObject({ status: 2, stderr: expect.stringContaining('only in a checkout') });
});

test('what cannot be raced is named', async () => {
  const files = { 'mine.ts': MINE, 'wasted.ts': 'export const WASTED = 1;' };
  const loose = scratch({ ...files, 'node_modules/rules/index.js': RULES });
  const runs = await Promise.all([
    cli([...RACE, 'HEAD'], { cwd: loose }),
    cli([...RACE, 'nowhere'], wasting(1, 1)),
    cli([...RACE, 'HEAD'], repository({}, files)),
    cli(['--n', '6', '--fail-above', '5%']),
  ]);
  expect(runs).toMatchObject(
    ['is not in a git repository', 'has no revision "nowhere"', 'did not exist at HEAD', 'needs --against'].map(
      (words) => ({ status: 2, stderr: expect.stringContaining(words) }),
    ),
  );
});

const inFolder = (nodes: number) => ({
  'solvers/mine.ts': MINE,
  'solvers/wasted.ts': `export const WASTED = ${nodes};`,
});
const IN_FOLDER = [...RACE.with(3, './solvers/mine.ts'), 'HEAD', '--format', 'csv'];
const nodesIn = (csv: string) => parseCsv(csv).map(({ nodes }) => nodes);

test.each([
  ['what is staged', []],
  ['all edits, from an index of its own', ['--all']],
])('a hook of a linked worktree races its HEAD, and git then commits %s', async (_, flags) => {
  const { cwd, git } = repository(inFolder(30), {});
  const linked = join(cwd, 'linked');
  git('worktree', 'add', '--quiet', linked);
  const commit = (nodes: number) => {
    writeFileSync(join(linked, 'solvers', 'wasted.ts'), inFolder(nodes)['solvers/wasted.ts']);
    if (flags.length === 0) git('-C', linked, 'add', 'solvers');
    git('-C', linked, 'commit', '--quiet', '--message', 'Edit', ...flags);
  };
  commit(20);
  const hook = `#!/bin/sh
    cp "$GIT_INDEX_FILE" ../index-before
    "${process.execPath}" "${MAIN}" ${IN_FOLDER.join(' ')} > ../raced.csv 2> ../errors || { cat ../errors; exit 1; }
    cmp "$GIT_INDEX_FILE" ../index-before`;
  mkdirSync(join(cwd, '.git', 'hooks'), { recursive: true });
  writeFileSync(join(cwd, '.git', 'hooks', 'pre-commit'), hook, { mode: 0o755 });
  commit(10);
  expect(nodesIn(readFileSync(join(cwd, 'raced.csv'), 'utf8'))).toEqual(['20', '10']);
  expect(git('-C', linked, 'show', '--name-only', '--format=').trim()).toBe('solvers/wasted.ts');
  expect(git('-C', linked, 'status', '--short')).toBe('');
});

test("the hook of another repository does not lead away from the solver's own", async () => {
  const other = repository(inFolder(99), {}).cwd;
  const env = {
    GIT_DIR: join(other, '.git'),
    GIT_WORK_TREE: other,
    GIT_OBJECT_DIRECTORY: join(other, '.git', 'objects'),
  };
  const { cwd } = repository(inFolder(30), inFolder(20));
  expect(nodesIn((await cli(IN_FOLDER, { cwd, env })).stdout)).toEqual(['30', '20']);
});

test('a work tree without .git is found by GIT_DIR and GIT_WORK_TREE, also where they are relative', async () => {
  const { cwd } = repository(inFolder(30), inFolder(20));
  renameSync(join(cwd, '.git'), join(cwd, 'history'));
  const env = { GIT_DIR: 'history', GIT_WORK_TREE: '.' };
  expect(nodesIn((await cli(IN_FOLDER, { cwd, env })).stdout)).toEqual(['30', '20']);
});

test('GIT_DIR and GIT_WORK_TREE count before a repository around their work tree, but not one inside it', async () => {
  const outer = repository(inFolder(99), {}).cwd;
  const cwd = join(outer, 'inner');
  renameSync(repository(inFolder(30), inFolder(20)).cwd, cwd);
  const ofOuter = { GIT_DIR: join(outer, '.git'), GIT_WORK_TREE: outer };
  expect(nodesIn((await cli(IN_FOLDER, { cwd, env: ofOuter })).stdout)).toEqual(['30', '20']);

  renameSync(join(cwd, '.git'), join(cwd, 'history'));
  const env = { GIT_DIR: join(cwd, 'history'), GIT_WORK_TREE: cwd };
  expect(nodesIn((await cli(IN_FOLDER, { cwd, env })).stdout)).toEqual(['30', '20']);
});
