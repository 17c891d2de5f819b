/** Pasting and dropping, heard on the whole page so that they work wherever the focus is. */
import { t } from "@lingui/core/macro";
import type { Source } from "./read";

/** Returns the way to stop. */
export function listenForSources(take: (source: Source) => void): () => void {
  const stop = new AbortController();
  const offer = (event: Event, data: DataTransfer | null): void => {
    const source = data && sourceIn(data);
    const inField = event.target instanceof Element && event.target.matches("textarea, input");
    const inDialog = document.querySelector("dialog[open]") !== null;
    if (!source || (typeof source === "string" && (inField || inDialog))) return;
    event.preventDefault();
    take(source);
  };
  document.addEventListener("paste", (event) => offer(event, event.clipboardData), stop);
  document.addEventListener("drop", (event) => offer(event, event.dataTransfer), stop);
  // Left alone, a dropped file would take the place of the page.
  document.addEventListener("dragover", (event) => event.preventDefault(), stop);
  return () => stop.abort();
}

/**
 * A copied file comes with its name as text, so a file goes first. But cells copied from a
 * spreadsheet come with a picture of themselves, and their text is the surer of the two.
 */
function sourceIn(data: DataTransfer): Source | undefined {
  const [file, text] = [data.files[0], data.getData("text/plain")];
  return file && !(isGrid(text) && file.type.startsWith("image/")) ? file : text;
}

function isGrid(text: string): boolean {
  return text.trim().includes("\n");
}

/** For a Paste button, since phones offer no other way to paste a picture. */
export async function readClipboard(): Promise<Source> {
  let [picture, text]: (Blob | undefined)[] = [];
  try {
    for (const item of await navigator.clipboard.read()) {
      const image = item.types.find((type) => type.startsWith("image/"));
      if (image) picture ??= await item.getType(image);
      if (item.types.includes("text/plain")) text ??= await item.getType("text/plain");
    }
  } catch {
    throw new Error(t`The browser did not let this page paste. Choose the screenshot instead.`);
  }
  const words = (await text?.text()) ?? "";
  if (picture && !isGrid(words)) return picture;
  if (!words.trim())
    throw new Error(t`There is nothing to paste. Copy a screenshot or a link first.`);
  return words;
}
