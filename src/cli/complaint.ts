import { didYouMean } from '../text/suggest.js';

/** What yargs has against a command line, on one line and in the words of our other messages. */
export function reworded(complaint: string, flags: string[]): string {
  // Any short word is near to a flag of one letter.
  const words = flags.filter(({ length }) => length > 1);
  return complaint
    .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices: (.*)[\s\S]*/, '--$1 takes one of $3, not $2.')
    .replace(/^Not enough arguments following: (.*)/, '--$1 needs a value.')
    .replace(/^Not enough non-option arguments.*/, 'an argument is missing. --help shows what the command takes.')
    .replace(
      /^Unknown arguments?: ([^,]*).*/,
      (_, word) => `this command takes no "${word}".${didYouMean(word, words) || ' --help shows what it takes.'}`,
    );
}
