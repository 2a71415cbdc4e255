import type { View } from '../../core/view.js';
import { html, svg } from '../../views/dom.js';
import { createLabel, createMark, setLook } from '../../views/mark.js';

/** The look of each mark, by its name in the key. */
const LOOKS = {
  guess: 'guess',
  forced: 'forced',
  undone: 'undone',
  'a cause': 'guess cause',
  'no value left': 'empty stuck',
};

/** What each kind of mark means. */
export function keyItems({ sample, extras }: Pick<View, 'sample' | 'extras'>): HTMLElement[] {
  const marks = Object.entries(LOOKS).map(
    ([name, look]) => [name, setLook(sample?.() ?? createMark(createLabel('5')), look)] as const,
  );
  return [...Object.entries(extras?.() ?? {}), ...marks].map(([name, mark]) =>
    html('li', {}, svg('svg', { viewBox: '0 0 1 1', 'aria-hidden': 'true' }, mark), name),
  );
}
