import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { adviser } from "../engine/client";

/** With no `accept` at all, Chrome on Android asks for the camera and the microphone. */
const ACCEPTS = {
  picture: "image/*",
  file: "image/*,text/*,application/json,.json,.jsonl,.txt,.csv,.tsv,.md",
};

/** The page's one file input, which `chooseFile` opens. */
export function FilePicker({ take }: { take(file: File): void }): JSX.Element {
  return (
    <input
      type="file"
      hidden
      accept={ACCEPTS.picture}
      aria-label={t`A screenshot or a file`}
      onChange={({ currentTarget: input }) => {
        if (input.files?.[0]) take(input.files[0]);
        // Or choosing the same file again would do nothing.
        input.value = "";
      }}
    />
  );
}

/** Phones go straight to their photos when only a picture will do. */
export function chooseFile(kind: keyof typeof ACCEPTS): void {
  adviser.expectReturn();
  const input = document.querySelector<HTMLInputElement>("input[type=file]");
  if (input) Object.assign(input, { accept: ACCEPTS[kind] }).click();
}
