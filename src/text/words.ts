/** Users' text on one line, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, ' ');
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** `1 puzzle`, `1,465 puzzles`. */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Ends a message with a full stop, unless its author has already ended it. */
export function withFullStop(message: string): string {
  return /[.!?…]$/.test(message) ? message : `${message}.`;
}
