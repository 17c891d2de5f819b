/** Handing text and files to the player. */
import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { toast } from "./Announcer";
import { Dialog } from "./Dialog";

const uncopied = signal<string | null>(null);

export function boardLink(id: string): string {
  return new URL(`#/board/${id}`, location.href).href;
}

export function setLink(text: string): string {
  return new URL(`#/set/${text}`, location.href).href;
}

export async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    uncopied.value = text;
  }
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Where the clipboard is denied, the text is offered to be copied by hand. */
export function CopyByHand(): JSX.Element | null {
  if (uncopied.value === null) return null;
  const close = (): void => {
    uncopied.value = null;
  };
  return (
    <Dialog title={t`Copy this`} cancel={t`Done`} onClose={close}>
      <textarea
        readOnly
        rows={5}
        aria-label={t`Text to copy`}
        onFocus={(event) => event.currentTarget.select()}
      >
        {uncopied.value}
      </textarea>
    </Dialog>
  );
}
