// What a reader would type or save, in a page of the manual.
import { readFileSync } from 'node:fs';

export interface Page {
  /** In the order of the page. */
  commands: string[];
  /** Each listing whose first line is a comment that holds only a file's name. */
  files: Record<string, string>;
}

const LISTING_OR_CODE = /^```(?<language>\w*)\n(?<listing>[\s\S]*?)^```|`(?<code>[^`]+)`/gm;
const FILE_NAME = /^(?:\/\/|#) ([\w./-]+\.\w+)\n/;
const OUR_COMMAND = /^(npm run |(npx (--no -- )?)?backtrack-bench )/;
/** A word in capitals, such as ARGS, makes it the pattern of a command. So does a `--` with nothing after it. */
const PLACEHOLDER = /(^| )[A-Z]{3,}\b|\s--$/;

export function readPage(path: string): Page {
  const page: Page = { commands: [], files: {} };
  for (const { groups } of readFileSync(path, 'utf8').matchAll(LISTING_OR_CODE)) {
    const { language, listing = '', code = '' } = groups ?? {};
    const name = FILE_NAME.exec(listing)?.[1];
    if (name) page.files[name] = listing;
    else if (language === 'sh') page.commands.push(...listing.split(/(?<!\\)\n/).filter((line) => /^[^#]/.test(line)));
    else if (OUR_COMMAND.test(code) && !PLACEHOLDER.test(code)) page.commands.push(code.replaceAll('\n', ' '));
  }
  return page;
}
