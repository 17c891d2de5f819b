import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { GAMES } from "../games/games";
import { sizeLabel, toBoard } from "../play/board";
import { DRAFT_GAMES } from "../play/draft";
import { chooseFile, FilePicker } from "../sources/FilePicker";
import { handReading } from "../sources/handover";
import type { SourceBoard } from "../sources/read";
import { SourceField } from "../sources/SourceField";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { fits } from "./edits";
import type { Opener } from "./opener";

const SHOWN_AT_ONCE = 24;

export function OpenDialog({ opener }: { opener: Opener }): JSX.Element | null {
  const dialog = opener.dialog.value;
  if (!dialog) return null;
  const close = (): void => {
    if (opener.dialog.value === dialog) opener.dialog.value = null;
  };
  const { boards, problem } = dialog;
  const count = boards.length;
  if (count) {
    return (
      <Dialog
        key="choose"
        title={plural(count, { one: "Choose from # board", other: "Choose from # boards" })}
        cancel={t`Cancel`}
        onClose={close}
      >
        <Choices boards={boards} take={(source) => opener.take(source, dialog)} />
      </Dialog>
    );
  }
  const photographed = dialog.photo ? dialog : opener.pictured.value;
  const removePicture = (): void => {
    opener.pictured.value = null;
    close();
  };
  return (
    <Dialog
      key="open"
      title={t`Open a board`}
      cancel={t`Cancel`}
      confirm={{ label: t`Open`, run: () => void opener.read(opener.text.value) }}
      onClose={close}
    >
      {problem && (
        <p role="alert" class="refusal" data-tone="trouble">
          {problem} {t`Nothing was changed.`}
        </p>
      )}
      <SourceField text={opener.text} rows={6} />
      <Select
        label={t`Read a grid as`}
        options={["", ...DRAFT_GAMES] as const}
        value={opener.game.value}
        name={(game) => (game ? GAMES[game].title : t`Either game`)}
        choose={(game) => (opener.game.value = game)}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={() => chooseFile("file")}>
          {t`Choose a file`}
        </button>
        {photographed && (
          <button type="button" class="button" onClick={() => handReading("solve", photographed)}>
            {t`Mark corners`}
          </button>
        )}
        {opener.pictured.value && (
          <button type="button" class="button" onClick={removePicture}>
            {t`Remove the picture`}
          </button>
        )}
      </div>
      <FilePicker take={(file) => void opener.read(file)} />
    </Dialog>
  );
}

function Choices({
  boards,
  take,
}: {
  boards: SourceBoard[];
  take(source: SourceBoard): void;
}): JSX.Element {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <div class="choices">
      {boards.slice(0, shown).map((source, index) => {
        const { board } = source;
        return (
          <button key={index} type="button" disabled={!fits(board)} onClick={() => take(source)}>
            <span class="thumb">
              {fits(board) ? <BoardView board={toBoard(board)} /> : t`Too large`}
            </span>
            <small>
              {index + 1}. {GAMES[board.game].title} {sizeLabel(board)}
            </small>
          </button>
        );
      })}
      {shown < boards.length && (
        <button type="button" class="button" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t`Show more`}
        </button>
      )}
    </div>
  );
}
