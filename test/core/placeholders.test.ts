import { execSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { fillPlaceholders, invocationOf } from '../../src/core/placeholders.js';
import { shellArgument } from '../../src/system/shell.js';

it('counts a placeholder only outside quotes, and leaves other braces alone', () => {
  const kept = `awk '{file}' "\\"{file}" $\{file} \\{file} \`{file}\` {other} {a,b}`;
  expect(fillPlaceholders(`${kept} -i={file}`, { file: '$&' })).toBe(`${kept} -i=$&`);
  const commands = [kept, 'a {grid}', 'a -o {out}', 'a < {set} > {out}'];
  expect(commands.map(invocationOf)).toEqual(['kept-alive', 'per-instance', 'per-instance', 'batch']);
});

it('hands any text to a program as one argument', () => {
  for (const text of ['a b', `it's "so"`, '$(echo no) `echo no` $HOME', '*; echo no', '\\', '~', '{file}', '']) {
    const command = fillPlaceholders('printf [%s] {instance}', { instance: shellArgument(text) });
    expect(execSync(command, { encoding: 'utf8' })).toBe(`[${text}]`);
  }
});
