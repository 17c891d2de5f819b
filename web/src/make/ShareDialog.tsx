import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Link2, ListPlus, Play, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { adviser } from "../engine/client";
import { useLatest } from "../engine/latest";
import type { RequestOf } from "../engine/operations";
import { GAMES } from "../games/games";
import { sizeLabel, toSquareLines } from "../play/board";
import { fromId, toId } from "../play/ids";
import { levelLabel, levelNames } from "../session/game";
import { SetDraft } from "../sets/draft";
import { saveAnswer } from "../store/printing";
import { toast } from "../ui/Announcer";
import { boardLink, copyText, download } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { messageOf } from "../ui/words";
import type { Controller } from "./controller";
import { memoryGameOf } from "./edits";
import type { Verdict } from "./verdict";

const FORMATS = {
  text: { name: t`Text`, copied: t`Text copied.`, ending: "txt", type: "text/plain" },
  json: { name: "JSON", copied: t`JSON copied.`, ending: "json", type: "application/json" },
  svg: {
    name: t`SVG picture`,
    copied: t`SVG picture copied.`,
    ending: "svg",
    type: "image/svg+xml",
  },
  puzzlink: {
    name: "puzz.link",
    copied: t`puzz.link address copied.`,
    ending: "txt",
    type: "text/plain",
  },
};
type Format = keyof typeof FORMATS;

const CAUTIONS: Partial<Record<Verdict["status"], string>> = {
  multiple: t`This board has several solutions. Any of them will count.`,
  none: t`This board has no solution, so nobody can finish it.`,
  unknown: t`This board is not known to have exactly one solution.`,
};

export function ShareDialog({
  controller,
  onClose,
}: {
  controller: Controller;
  onClose(): void;
}): JSX.Element {
  const { editor, assistant } = controller;
  const draft = editor.draft.value;
  const memory = memoryGameOf(draft);
  const formats = (Object.keys(FORMATS) as Format[]).filter(
    (name) => name !== "puzzlink" || editor.board.value.paired,
  );
  const format = useSignal<Format>("text");
  /** The level of the game from memory to share it at. Empty leaves the board as it is. */
  const level = useSignal("");
  const withAnswer = useSignal(false);
  const canAnswer = (): boolean =>
    ["json", "svg"].includes(format.value) && assistant.answers.value.length > 0;

  const shared = () => ({
    ...editor.json.value,
    ...(memory && level.value && { game: memory, level: level.value }),
  });
  const id = toId(shared());
  const chosen = assistant.answers.value[0] ?? draft.lines;
  useLayoutEffect(() => {
    saveAnswer({ id, solution: toSquareLines(draft, chosen) });
  }, [id, chosen]);
  // It is fetched ahead, since browsers allow a copy only straight after a press.
  const write = (request: RequestOf<"write">, signal: AbortSignal): Promise<string> =>
    adviser.ask("write", request, signal);
  const written = useLatest(() => {
    const answer = withAnswer.value && canAnswer();
    const solution = answer ? toSquareLines(shared(), assistant.answers.value[0] ?? []) : undefined;
    const { id, grade } = assistant.verdict.value ?? {};
    return {
      board: { ...shared(), id, grade: grade ?? undefined, solution },
      format: format.value,
      answer,
    };
  }, write).reply.value;

  const { copied, ending, type } = FORMATS[format.value];
  const copy = (text: string | undefined, done: string): void => {
    if (!text) return;
    // The dialog goes, or it would cover the word that the copy was made.
    onClose();
    void copyText(text, done);
  };
  const save = (): void => {
    const file = `${shared().game}-${sizeLabel(shared()).replace("×", "x")}.${ending}`;
    if (written?.value) download(file, type, `${written.value}\n`);
  };
  const addToSet = (): void => {
    onClose();
    try {
      if (!new SetDraft().add([fromId(id)])) toast(t`This board is already in the set.`);
      location.hash = "#/make/set";
    } catch (error) {
      toast(messageOf(error));
    }
  };
  const caution = CAUTIONS[assistant.verdict.value?.status ?? "unique"];

  return (
    <Dialog title={t`Share`} cancel={t`Done`} onClose={onClose}>
      {caution && <p class="caution">{caution}</p>}
      {memory && (
        <Select
          label={t`Play as`}
          options={["", ...levelNames(GAMES[memory])]}
          value={level.value}
          name={(option) =>
            option ? `${GAMES[memory].title}, ${levelLabel(option)}` : GAMES[draft.game].title
          }
          choose={(option) => (level.value = option)}
        />
      )}
      <div class="controls">
        <button
          type="button"
          class="control primary"
          onClick={() => copy(boardLink(id), t`Link copied.`)}
        >
          <Link2 aria-hidden="true" />
          <span>{t`Copy link`}</span>
        </button>
        <a class="control" href={`#/board/${id}`}>
          <Play aria-hidden="true" />
          <span>{t`Play`}</span>
        </a>
        <a class="control" href={`#/print/${id}`}>
          <Printer aria-hidden="true" />
          <span>{t`Print`}</span>
        </a>
        <button type="button" class="control" onClick={addToSet}>
          <ListPlus aria-hidden="true" />
          <span>{t`Add to set`}</span>
        </button>
      </div>
      <div class="export">
        <Select
          label={t`Export as`}
          options={formats}
          value={format.value}
          name={(option) => FORMATS[option].name}
          choose={(option) => (format.value = option)}
        />
        {canAnswer() && (
          <Switch
            label={t`With the answer`}
            on={withAnswer.value}
            set={(on) => (withAnswer.value = on)}
          />
        )}
        <p role="alert" data-tone="trouble">
          {written?.error}
        </p>
        <div class="buttons">
          <button
            type="button"
            class="button"
            disabled={!written?.value}
            onClick={() => copy(written?.value, copied)}
          >
            {t`Copy`}
          </button>
          <button type="button" class="button" disabled={!written?.value} onClick={save}>
            {t`Save file`}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
