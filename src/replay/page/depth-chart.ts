import { html, setText, svg } from '../../views/dom.js';
import type { SearchState } from '../search-state.js';
import { formatExact } from './words.js';

/** The fewest depths that the axis spans, so that the first bars are not huge. */
const LEAST_DEPTHS = 8;

/** A bar for the nodes at each depth. That of the current depth stands out. */
export class DepthChart {
  private readonly bars = svg('path', { class: 'bars' });
  private readonly current = svg('path', { class: 'current' });
  private readonly plot = svg('svg', { preserveAspectRatio: 'none', 'aria-hidden': 'true' }, this.bars, this.current);
  private readonly peak = html('span');
  private readonly deepest = html('span');

  readonly element = html(
    'figure',
    { class: 'depths' },
    html('figcaption', {}, 'Nodes by depth'),
    this.plot,
    html('div', { class: 'axis' }, html('span', {}, '1'), this.peak, this.deepest),
  );

  show({ nodesAtDepth: counts, values, maxDepth, depth }: SearchState): void {
    const depths = Math.max(1, maxDepth, Math.min(LEAST_DEPTHS, values.length));
    const most = counts.reduce((one, other) => Math.max(one, other), 0);
    // A depth that was reached at all stays visible beside one with millions.
    const bar = (index: number): string => `M${index + 0.1} 100h.8v-${Math.max(2, (100 * counts[index]) / most)}h-.8Z`;

    this.plot.setAttribute('viewBox', `0 0 ${depths} 100`);
    this.bars.setAttribute('d', counts.map((_, index) => bar(index)).join(''));
    this.current.setAttribute('d', depth > 0 ? bar(depth - 1) : '');
    setText(this.peak, most > 0 ? `peak ${formatExact(most)} at ${counts.indexOf(most) + 1}` : '');
    setText(this.deepest, String(depths));
  }
}
