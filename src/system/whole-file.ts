import { randomUUID } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';

/** The file appears whole or not at all: `write` makes a draft, which is then renamed. An exit leaves no draft. */
export async function writeWhole(
  path: string,
  write: (draft: string) => void | Promise<void>,
  draft = `${path}.${randomUUID()}.draft`,
): Promise<void> {
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    await write(draft);
    renameSync(draft, path);
  } finally {
    process.off('exit', discard);
    discard();
  }
}
