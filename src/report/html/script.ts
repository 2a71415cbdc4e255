// The page's only script, which sorts tables and shows what a chart's mark stands for. The page is whole without it.
// These functions are written into the page as their own source, so they may use only each other and the browser.
import { Markup } from './markup.js';

function enhance(): void {
  for (const head of document.querySelectorAll<HTMLTableCellElement>('.sortable thead th')) {
    const button = document.createElement('button');
    button.append(...head.childNodes);
    head.append(button);
    head.addEventListener('click', () => sortBy(head));
  }
  const tip = document.body.appendChild(document.createElement('div'));
  tip.id = 'tip';
  tip.hidden = true;
  for (const chart of document.querySelectorAll<HTMLElement>('.chart')) addTips(chart, tip);
  document.addEventListener('pointerdown', () => showTip(tip, []), true);
}

/** A second click turns the order round. Cells with nothing to sort by stay at the end. */
function sortBy(head: HTMLTableCellElement): void {
  const table = head.closest('table') as HTMLTableElement;
  const sign = head.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  table.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  head.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const rows = [...table.tBodies[0].rows].sort((one, other) => {
    const [a, b] = [one, other].map(({ cells }) => cells[head.cellIndex]);
    const [x, y] = [a, b].map(({ textContent }) => textContent ?? '');
    if (!x || !y) return Number(!x) - Number(!y);
    return sign * (Number(a.dataset.key) - Number(b.dataset.key) || x.localeCompare(y, 'en', { numeric: true }));
  });
  table.tBodies[0].append(...rows);
}

/** A chart is one stop for the Tab key, and the arrow keys go through its marks. */
function addTips(chart: HTMLElement, tip: HTMLElement): void {
  const marks = [...chart.querySelectorAll('title')].map((title, index) => {
    const mark = title.parentNode as SVGElement;
    mark.setAttribute('aria-label', title.textContent ?? '');
    mark.setAttribute('tabindex', index === 0 ? '0' : '-1');
    title.remove();
    mark.addEventListener('focus', () => showTip(tip, [mark]));
    mark.addEventListener('blur', () => showTip(tip, []));
    return mark;
  });
  for (const type of ['pointermove', 'click'] as const) {
    chart.addEventListener(type, (event) => showTip(tip, marksNear(marks, event)));
  }
  chart.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && showTip(tip, []));
  chart.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') showTip(tip, []);
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const [from, at] = [event.target as SVGElement, marks.indexOf(event.target as SVGElement)];
    if (!step || at < 0) return;
    event.preventDefault();
    const to = marks[(at + step + marks.length) % marks.length];
    from.setAttribute('tabindex', '-1');
    to.setAttribute('tabindex', '0');
    to.focus();
  });
}

/** The nearest mark within a fingertip's reach, with any that it hides. */
function marksNear(marks: SVGElement[], { clientX: x, clientY: y }: MouseEvent): SVGElement[] {
  const distances = marks.map((mark) => {
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  });
  const least = Math.min(20, ...distances);
  return marks.filter((_, index) => distances[index] <= least + 0.1).slice(0, 6);
}

function showTip(tip: HTMLElement, marks: SVGElement[]): void {
  document.querySelector('.pointed')?.classList.remove('pointed');
  tip.hidden = marks.length === 0;
  if (tip.hidden) return;
  marks[0].classList.add('pointed');
  tip.textContent = [...new Set(marks.map((mark) => mark.getAttribute('aria-label')))].join('\n');
  const { left, right, top } = marks[0].getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 4;
  tip.style.left = `${scrollX + Math.max(4, Math.min(room, (left + right - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${scrollY + Math.max(0, top - tip.offsetHeight - 12)}px`;
}

export const SCRIPT = new Markup(
  `${[enhance, sortBy, addTips, marksNear, showTip].join('\n').replaceAll('\r', '')}\n${enhance.name}();`,
);

/** What lets this script, and no other, past the page's Content-Security-Policy. */
export async function scriptHash(): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(SCRIPT.source));
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
