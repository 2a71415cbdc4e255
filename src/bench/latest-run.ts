// The newest of the runs that were given no --out.
import { existsSync, lstatSync, readdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { RECORD_FILE } from '../record/read.js';

export const RESULTS_FOLDER = 'results';
export const LATEST = join(RESULTS_FOLDER, 'latest');

/** How `newRunId` begins. */
const RUN_ID = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-/;

export function pointLatestAt(folder: string): void {
  // Only a link is ours to replace. Not by rmSync, which on Node 24.11 takes a link to a folder for the folder.
  if (lstatSync(LATEST, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(LATEST);
  // A junction needs no privileges on Windows, but it does need an absolute path.
  symlinkSync(process.platform === 'win32' ? resolve(folder) : basename(folder), LATEST, 'junction');
}

/** Goes by when each run started, since the link is missing or stale wherever links cannot be made. */
export async function latestRun(): Promise<string> {
  const ids = existsSync(RESULTS_FOLDER) ? readdirSync(RESULTS_FOLDER).filter((name) => RUN_ID.test(name)) : [];
  let latest = { folder: LATEST, started: await startOf(LATEST) };
  for (const folder of ids.map((id) => join(RESULTS_FOLDER, id))) {
    const started = await startOf(folder);
    if (started > latest.started) latest = { folder, started };
  }
  return latest.folder;
}

/** An ISO time, or an empty text if the folder holds no run. */
async function startOf(folder: string): Promise<string> {
  const record = join(folder, RECORD_FILE);
  if (!existsSync(record)) return '';
  const file = await open(record);
  try {
    for await (const header of file.readLines()) return /"started": ?"([^"]*)"/.exec(header)?.[1] ?? '';
    return '';
  } finally {
    await file.close();
  }
}
