/** Prints a catalogue of English with each vowel accented and doubled, for the browser tests. */

import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { readCatalogue } from "./catalogues.ts";

const lengthened = (text: string): string =>
  text.replace(/[aeiouy]/gi, (vowel) => `${vowel}\u0301`.normalize().repeat(2));

const messages = Object.entries(await readCatalogue("en")).map(([id, text]) => [
  id,
  compileMessageOrThrow(text, lengthened),
]);
console.log(JSON.stringify(Object.fromEntries(messages)));
