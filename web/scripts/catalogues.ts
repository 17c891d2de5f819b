/** The page's PO files: extracting the English one, and holding the others to it. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { WEB } from "./files.ts";

/** Each message's text by its id, or "" if it is not translated. */
export type Catalogue = Record<string, string>;

/** The English catalogue is the code's own sentences, so every build extracts it afresh. */
export function extractEnglish(): void {
  const lingui = join(WEB, "node_modules/@lingui/cli/dist/lingui.js");
  const options = ["--locale", "en", "--clean", "--overwrite", "--workers", "1"];
  execFileSync(process.execPath, [lingui, "extract", ...options], { cwd: WEB, stdio: "pipe" });
}

export async function readCatalogue(locale: string): Promise<Catalogue> {
  const filename = join(WEB, `src/language/messages/${locale}.po`);
  const context = { locale, sourceLocale: "en", filename };
  const entries = await formatter().parse(readFileSync(filename, "utf8"), context);
  return Object.fromEntries(Object.entries(entries).map(([id, it]) => [id, it.translation ?? ""]));
}

/** One line for each message that is missing or stale, or has different gaps. */
export function faultsOf(translated: Catalogue, english: Catalogue): string[] {
  return Object.entries({ ...translated, ...english }).flatMap(([id, text]) => {
    const fault = id in english ? faultOf(translated[id], text) : "stale";
    return fault ? [`${fault}: ${text}`] : [];
  });
}

function faultOf(translation: string | undefined, english: string): string | null {
  if (!translation) return "missing";
  const gaps = (text: string) => [...new Set(gapsOf(compileMessageOrThrow(text)))].sort().join();
  try {
    return gaps(translation) === gaps(english) ? null : "different gaps";
  } catch {
    return "malformed";
  }
}

/** A plural's own number counts only where it is shown, in the form that every language has. */
function gapsOf(message: CompiledMessage): string[] {
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, forms] = token;
    if (type !== "plural" && type !== "select") return [name];
    const { other } = forms as { other: CompiledMessage };
    return [...(other.includes("#") ? [name] : []), ...gapsOf(other)];
  });
}
