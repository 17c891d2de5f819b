/**
 * The address after `#`, without what mail and chat apps do to a link. The engine's
 * formats/addresses.py does the same, and tests/cases/addresses.json holds the two together.
 */

export interface Address {
  /** The parts between slashes. */
  path: string[];
  /** What follows `?` or `&`, which may be ours or a tracker's. */
  query: URLSearchParams;
}

/** A link that was passed on twice is escaped twice. */
const ESCAPES = /(?:%(?:25)*[\da-f]{2})+/gi;
/** Markdown's backslashes, and the hints at where a long line may break. */
const UNSEEN = /[\\\u00ad\u200b\u2060]/g;
/** The sentence round a link starts again here. Not at `…`, which says that some is missing. */
const AFTER = /(?<=[^/])(?:[\s"#'()<>[\]`{|}]|[^ -~…]).*/s;
const PUNCTUATION = /[!"')*,./:;=>\]_`~]+$/;

export function readAddress(hash: string): Address {
  const text = hash.replace(ESCAPES, unescaped).replace(UNSEEN, "").replace(/^#/, "");
  const [path = "", ...query] = text
    .replace(AFTER, "")
    .split(/\?|&(?:amp;)*/)
    .map((part) => part.replace(PUNCTUATION, ""));
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("&")) };
}

function unescaped(escapes: string): string {
  const codes = escapes.split("%").slice(1);
  return new TextDecoder().decode(Uint8Array.from(codes, (code) => Number(`0x${code.slice(-2)}`)));
}
