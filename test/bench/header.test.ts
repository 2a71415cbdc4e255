import { expect, it } from 'vitest';
import { runtimeOf } from '../../src/bench/plan/header.js';

it('tells Bun and Deno from the Node that they imitate', () => {
  const versions = [{ bun: '1.2.3' }, { deno: '2.1.0' }, {}].map((own) => ({ node: '22.6.0', ...own }));
  expect(versions.map(runtimeOf)).toEqual(['Bun 1.2.3', 'Deno 2.1.0', undefined]);
});
