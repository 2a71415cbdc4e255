import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';

test("a problem's library is loaded only once one of its instances is read", () => {
  const library = pathToFileURL(join(process.env.BENCH_TEST_BUILD, 'index.js'));
  const script = `
    const { solve } = await import(${JSON.stringify(library)});
    const loaded = () => ['regexpp', 'semver'].filter((name) =>
      Object.keys(require.cache).some((path) => path.split(/[/\\\\]/).includes(name)));
    const tasks = [['queens', '4'], ['regex', '/a/ "a"'], ['packages', '{"root":{"a":"1"},"packages":{}}']];
    console.log(JSON.stringify(tasks.map((task) => solve(...task) && loaded())));`;
  const printed = execFileSync(process.execPath, ['-e', `(async () => {${script}})()`], { encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual([[], ['regexpp'], ['regexpp', 'semver']]);
});
