import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { GAMES } from "../games/games";
import { sizeLabel, toBoard } from "../play/board";
import { DRAFT_GAMES } from "../play/draft";
import type { SourceBoard } from "../sources/read";
import { SourceField } from "../sources/SourceField";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { fits } from "./edits";
import type { Opener } from "./opener";

const SHOWN_AT_ONCE = 24;

export function OpenDialog({ opener }: { opener: Opener }): JSX.Element | null {
  const picker = useRef<HTMLInputElement>(null);
  const dialog = opener.dialog.value;
  if (!dialog) return null;
  const close = (): void => {
    if (opener.dialog.value === dialog) opener.dialog.value = null;
  };
  const { boards, problem, picture } = dialog;
  if (boards?.length) {
    return (
      <Dialog
        key="choose"
        title={`Choose from ${boards.length} boards`}
        cancel="Cancel"
        onClose={close}
      >
        <Choices boards={boards} take={(found) => opener.take(found)} />
      </Dialog>
    );
  }
  const lineUp = (): void => {
    opener.liningUp.value = true;
    close();
  };
  return (
    <Dialog
      key="open"
      title="Open a board"
      cancel="Cancel"
      confirm={{ label: "Open", run: () => void opener.read(opener.text.value) }}
      onClose={close}
    >
      {problem && (
        <p role="alert" class="refusal" data-tone="trouble">
          {problem} Nothing was changed.
        </p>
      )}
      <SourceField text={opener.text} rows={6} />
      <Select
        label="Read a grid as"
        options={["", ...DRAFT_GAMES] as const}
        value={opener.game.value}
        name={(game) => (game ? GAMES[game].title : "Either game")}
        choose={(game) => (opener.game.value = game)}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        {picture ? (
          <button type="button" class="button" onClick={() => opener.trace(picture)}>
            Trace the picture
          </button>
        ) : (
          opener.picture.value && (
            <button type="button" class="button" onClick={lineUp}>
              Move or remove the picture
            </button>
          )
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: { files } }) => files?.[0] && opener.read(files[0])}
      />
    </Dialog>
  );
}

function Choices({
  boards,
  take,
}: {
  boards: SourceBoard[];
  take(found: SourceBoard): void;
}): JSX.Element {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <div class="choices">
      {boards.slice(0, shown).map((found, index) => {
        const { board } = found;
        return (
          <button key={index} type="button" disabled={!fits(board)} onClick={() => take(found)}>
            <span class="thumb">
              {fits(board) ? <BoardView board={toBoard(board)} /> : "Too large"}
            </span>
            <small>
              {index + 1}. {GAMES[board.game].title} {sizeLabel(board)}
            </small>
          </button>
        );
      })}
      {shown < boards.length && (
        <button type="button" class="button" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          Show more
        </button>
      )}
    </div>
  );
}
