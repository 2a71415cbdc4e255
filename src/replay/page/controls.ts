import { html, setText, svg } from '../../views/dom.js';
import type { Race } from './race.js';

const MAX_DELAY_MS = 500;
const DELAY_PER_KEY_MS = 25;

const ICONS = {
  restart: 'M3 4h2v12H3zM11 4v12l-6-6zM17 4v12l-6-6z',
  back: 'M14 4h2v12h-2zM12 4v12l-8-6z',
  play: 'M5 3v14l12-7z',
  pause: 'M5 4h4v12H5zM11 4h4v12h-4z',
  forward: 'M4 4h2v12H4zM8 4v12l8-6z',
  end: 'M15 4h2v12h-2zM3 4v12l6-6zM9 4v12l6-6z',
};

function icon(path: SVGElement): SVGElement {
  return svg('svg', { viewBox: '0 0 20 20', 'aria-hidden': 'true' }, path);
}

/** The buttons, the delay slider and the keys. */
export class Controls {
  readonly element: HTMLElement;

  private readonly playIcon = svg('path');
  private readonly playLabel = html('span');
  private readonly playButton = html('button', { type: 'button', class: 'play', title: 'Play or pause (Space)' });
  private readonly slider = html('input', { type: 'range', id: 'delay', min: 0, max: MAX_DELAY_MS });
  private readonly readout = html('span', { class: 'readout', 'aria-hidden': 'true' });

  constructor(
    private readonly race: Race,
    changed: () => void,
  ) {
    const actions: Record<string, () => void> = {
      ' ': () => race.toggle(),
      Escape: () => race.pause(),
      ArrowLeft: () => race.step(-1),
      ArrowRight: () => race.step(1),
      Home: () => race.restart(),
      End: () => race.finish(),
      '+': () => this.setDelay(this.slider.valueAsNumber + DELAY_PER_KEY_MS),
      '-': () => this.setDelay(this.slider.valueAsNumber - DELAY_PER_KEY_MS),
    };
    const act = (key: string): void => {
      actions[key]();
      changed();
    };
    const button = (label: string, key: string, hint: string, shape: string): HTMLElement => {
      const attributes = { type: 'button', 'aria-label': label, title: `${label} (${hint})`, 'aria-keyshortcuts': key };
      const element = html('button', attributes, icon(svg('path', { d: shape })));
      element.addEventListener('click', () => act(key));
      return element;
    };

    this.playButton.append(icon(this.playIcon), this.playLabel);
    this.playButton.addEventListener('click', () => act(' '));
    this.slider.addEventListener('input', () => {
      this.setDelay(this.slider.valueAsNumber);
      changed();
    });
    onShortcut(Object.keys(actions), act);
    // The print dialog blocks the page, but not the solvers that report to it.
    window.addEventListener('beforeprint', () => act('Escape'));

    this.element = html(
      'div',
      { class: 'controls', role: 'group', 'aria-label': 'Playback' },
      html(
        'div',
        { class: 'buttons' },
        button('Restart', 'Home', 'Home', ICONS.restart),
        button('Step back', 'ArrowLeft', '←', ICONS.back),
        this.playButton,
        button('Step forward', 'ArrowRight', '→', ICONS.forward),
        button('Jump to the end', 'End', 'End', ICONS.end),
      ),
      html('div', { class: 'delay' }, html('label', { for: 'delay' }, 'Delay'), this.slider, this.readout),
    );
    this.setDelay(race.delayMs);
  }

  show(): void {
    const { mode } = this.race;
    this.playIcon.setAttribute('d', mode === 'paused' ? ICONS.play : ICONS.pause);
    setText(this.playLabel, mode === 'paused' ? 'Play' : 'Pause');
  }

  setDelay(delayMs: number): void {
    this.slider.valueAsNumber = delayMs;
    const text = `${this.slider.value} ms`;
    this.slider.setAttribute('aria-valuetext', text);
    setText(this.readout, text);
    this.race.setDelay(this.slider.valueAsNumber);
  }
}

/** Whether the focused element has its own use for this key. */
function isTaken({ target, key }: KeyboardEvent, isTabbing: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('textarea, input:not([type]), [type=text]')) return true;
  if (!isTabbing) return false;
  if (target.matches('[type=range], [type=number]')) return /^(Arrow|Home|End)/.test(key);
  if (target.matches('button, [type=checkbox]')) return key === ' ';
  return target.matches('select');
}

/**
 * Calls `act` when one of the keys is pressed. A field of text keeps all its keys. Any other control keeps its own
 * only if it was reached with Tab: after a click, the focus that it still has is an accident.
 */
function onShortcut(keys: string[], act: (key: string) => void): void {
  let isTabbing = false;
  const isShortcut = (event: KeyboardEvent): boolean =>
    keys.includes(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !isTaken(event, isTabbing);

  document.addEventListener('pointerdown', () => {
    isTabbing = false;
  });
  document.addEventListener('keydown', (event) => {
    isTabbing ||= event.key === 'Tab';
    if (!isShortcut(event)) return;
    event.preventDefault();
    act(event.key);
  });
  // Space presses a button or a checkbox as it comes up.
  document.addEventListener('keyup', (event) => {
    if (isShortcut(event)) event.preventDefault();
  });
}
