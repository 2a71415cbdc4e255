import { expect, test } from 'vitest';
import { nodesPhrase, nodeTimePhrase } from '../../src/report/phrases.js';

test.each([
  [4, '4.00x fewer nodes', '4.00x less time'],
  [0.25, '4.00x more nodes', '4.00x more time'],
  [1.001, 'slightly fewer nodes', 'slightly less time'],
  [0.999, 'slightly more nodes', 'slightly more time'],
])('a ratio of %f is said in words', (ratio, nodes, time) => {
  expect([nodesPhrase(ratio), nodeTimePhrase(ratio)]).toEqual([nodes, time]);
});
