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
export function onShortcut(keys: string[], act: (key: string) => void): void {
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
