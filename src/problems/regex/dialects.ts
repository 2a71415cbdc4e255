// Syntax of other engines that JavaScript accepts and takes as plain characters, so that the pattern means something else.
import type { AST } from '@eslint-community/regexpp';
import { UsageError } from '../../core/errors.js';
import regexpp from '../../solvers/regex/regexpp.cjs';
import { shorten } from '../../text/words.js';
import { type Search, treeOf } from './parse.js';

/** By the letter after the backslash. */
const IN_ITS_PLACE: Record<string, string> = {
  A: 'Write ^, without the flag m',
  z: 'Write $, without the flag m',
  Z: 'Write \\n?$, without the flag m',
  p: 'List the characters in a class, as in [A-Za-zÀ-ÿ]',
  P: 'List the characters in a class, as in [^A-Za-zÀ-ÿ]',
  h: 'Write [ \\t]',
  R: 'Write (?:\\r\\n|\\n|\\r)',
  u: 'Give four hexadecimal digits, as in \\u00e9',
  x: 'Give two hexadecimal digits, as in \\xe9',
};

export function refuseOtherDialects({ source }: Search): void {
  const refuse = (piece: string, meaning: string, wayOut: string): never => {
    throw new UsageError(`JavaScript takes ${shorten(piece, 30)} as ${meaning}, unlike other engines. ${wayOut}`);
  };
  // Positions in the tree count the opening slash.
  const from = ({ start }: AST.Node, form: RegExp): string | undefined =>
    form.exec(source.slice(start - 1, start + 39))?.[0];
  regexpp().visitRegExpAST(treeOf(`/${source}/`), {
    onCharacterEnter(character) {
      const { raw, value, parent } = character;
      const letter = String.fromCharCode(value);
      if (raw === `\\${letter}` && /[a-z]/i.test(letter)) {
        const wayOut = IN_ITS_PLACE[letter] ?? 'Write out what it stands for, or leave the backslash out';
        refuse(from(character, /^..(?:\{[^}]*\})?/) ?? raw, 'plain letters', wayOut);
      }
      const isInClass = parent.type === 'CharacterClass' || parent.type === 'CharacterClassRange';
      const piece = from(character, isInClass ? /^(?:\[:\^?[a-z]+:\]|&&\[)/ : /^\{,\d+\}/);
      if (piece && isInClass) refuse(piece, 'plain characters', 'List the characters of the class, as in [A-Za-z]');
      if (piece) refuse(piece, 'plain characters', `Write {0${piece.slice(1)}`);
    },
  });
}
