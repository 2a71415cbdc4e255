import { expect, test } from 'vitest';
import { entrySchema } from '../../src/record/schema.js';
import { instancesOf, runOf, setEntry } from '../entries.js';

const fieldsOf = (type: string) =>
  Object.keys(entrySchema.options.find(({ shape }) => shape.type.value === type).shape.items.element.shape).sort();

const setOf = (items, ...entries) =>
  runOf([setEntry(['one']), { type: 'instances', set: 0, items }, ...entries]).sets[0];
const resultsEntry = (...items) => ({ type: 'results', set: 0, solver: 0, items });

test('an instance keeps every field that a record can hold', () => {
  const instance = { id: 9, name: '№', input: '1.', size: 4, givens: 0, symmetry: 2, known: { atLeast: 1 } };
  expect(Object.keys(instance).sort()).toEqual(fieldsOf('instances'));
  expect(setOf([instance]).instances.get(9)).toEqual(instance);
});

test('a result keeps its numbers exactly, and leaves nothing behind when it is replaced', () => {
  const result = {
    id: 7,
    status: 'ok',
    confirmed: false,
    solutions: 2 ** 53 - 1,
    counters: { nodes: 2 ** 24 + 1, checks: 0 },
    stats: { share: 0.1 },
    roughNs: 12.3,
    message: 'a word',
  };
  const [results] = setOf(instancesOf([7, 3]), resultsEntry(result)).results;
  expect([results.get(7), results.get(3), results.statNames()]).toEqual([result, undefined, ['share']]);
  results.add({ id: 7, status: 'timeout' });
  expect([results.get(7), results.size, results.statNames()]).toEqual([{ id: 7, status: 'timeout' }, 1, []]);
});
