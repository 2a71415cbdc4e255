// The browsers that are on PATH, for the browser tests and the scripts that take pictures. All run headless.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, firefox } from 'playwright-core';

export interface BrowserKind {
  name: string;
  programs: string[];
  /** Whether it can be told to be dark, to print, to be touched and to run no scripts. */
  emulates: boolean;
  start(executablePath: string): Promise<Browser>;
}

/** Playwright's own flags already turn off updates, sync and background networking. */
export const CHROMIUM: BrowserKind = {
  name: 'Chromium',
  programs: ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'],
  emulates: true,
  start: (executablePath) => chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] }),
};

/**
 * The channel `moz-firefox` drives a stock Firefox through WebDriver BiDi. package.json holds playwright-core at 1.64,
 * since later versions send `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 refuses.
 */
export const FIREFOX: BrowserKind = {
  name: 'Firefox',
  programs: ['firefox-esr', 'firefox', 'firefox.exe'],
  emulates: false,
  // Scroll bars take no room, as in headless Chromium and on a phone.
  start: (executablePath) =>
    firefox.launch({ executablePath, channel: 'moz-firefox', firefoxUserPrefs: { 'ui.useOverlayScrollbars': 1 } }),
};

export function findBrowser({ programs }: BrowserKind): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function absenceOf({ programs }: BrowserKind): string {
  return `none of ${programs.join(', ')} is on PATH`;
}

export async function launchBrowser(kind = CHROMIUM): Promise<Browser> {
  const path = findBrowser(kind);
  if (!path) throw new Error(`${kind.name} is needed, but ${absenceOf(kind)}`);
  return kind.start(path);
}
