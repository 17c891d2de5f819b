/** The board that was read, beside its picture, and the three ways on from it. */
import { ChevronLeft, ChevronRight, Eye, EyeOff, Lightbulb, PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import { frameStyle } from "../board/paths";
import { routingMarks } from "../board/routing";
import { adviser } from "../engine/client";
import { useLatest } from "../engine/latest";
import { GAMES } from "../games/games";
import { fits } from "../make/edits";
import { sizeLabel, toBoard, toLines } from "../play/board";
import { illegalStep, isSolved } from "../play/check";
import { handToPlay } from "../session/handedBoard";
import { handToEditor } from "../sources/handover";
import { PictureView } from "../sources/PictureView";
import type { Picture } from "../sources/picture";
import type { Reading, SourceBoard } from "../sources/read";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { chosen, found as shown, showsSolution } from "./solving";
import { Verdict } from "./Verdict";

export function FoundView({
  found,
  reading,
}: {
  found: SourceBoard;
  reading: Reading;
}): JSX.Element {
  const { reply } = useLatest(
    () => shown.value?.board ?? null,
    (board, signal) => adviser.ask("solve", { board }, signal),
  );
  const { picture, boards } = reading;
  const [board, solved] = [toBoard(found.board), reply.value?.value];
  const drawn = found.lines && !illegalStep(board, found.lines) ? found.lines : [];
  const [solution] = solved?.solutions ?? [];
  const answer = showsSolution.value && solution && toLines(board, solution);
  const [hopeless, finished] = [solved?.status === "none", isSolved(board, drawn)];
  const name = `${GAMES[board.game].title}, ${sizeLabel(board)}`;

  const play = (): void =>
    handToPlay({ board: found.board, lines: finished ? [] : drawn, help: "hint" });
  return (
    <>
      {boards.length > 1 && <Chooser count={boards.length} />}
      <div class="compared" data-answer={!!answer || undefined} style={frameStyle(board)}>
        {picture && (
          <PictureView picture={withSurround(picture)} label="The board in your picture" />
        )}
        <BoardView
          board={board}
          label={`The board as read: ${name}`}
          named
          state="preview"
          letters={settings.value.letters}
          lines={answer || (solved?.routing ? [] : drawn)}
          marks={{ ...routingMarks(board, solved ?? {}), wrong: found.doubtful }}
        />
      </div>
      <Verdict {...{ name, found, finished }} reply={reply.value} pictured={!!picture} />
      <div class="controls">
        <Control
          label="Open in editor"
          icon={PencilRuler}
          primary={hopeless}
          off={!fits(board)}
          run={() => handToEditor({ boards: [found], picture })}
        />
        <Control
          label={showsSolution.value ? "Hide solution" : "Show solution"}
          icon={showsSolution.value ? EyeOff : Eye}
          off={!!reply.value && !solution}
          run={() => (showsSolution.value = !showsSolution.value)}
        />
        <Control
          label="Play with a hint"
          icon={Lightbulb}
          primary={!hopeless}
          off={hopeless}
          run={play}
        />
      </div>
    </>
  );
}

/** With a little of what lies round the board, where a row that was missed would show. */
function withSurround(picture: Picture): Picture {
  if (!picture.box) return picture;
  const [left, top, width, height] = picture.box;
  return { ...picture, box: [left - width / 20, top - height / 20, width * 1.1, height * 1.1] };
}

function Chooser({ count }: { count: number }): JSX.Element {
  const at = chosen.value;
  const go = (index: number): void => {
    chosen.value = Math.max(0, Math.min(count - 1, Math.round(index) || 0));
  };
  return (
    <div class="chooser">
      <Control
        class="icon"
        label="Previous board"
        icon={ChevronLeft}
        off={!at}
        run={() => go(at - 1)}
      />
      <label>
        Board{" "}
        <input
          type="number"
          min={1}
          max={count}
          value={at + 1}
          onChange={({ currentTarget }) => go(currentTarget.valueAsNumber - 1)}
        />{" "}
        of {count}
      </label>
      <Control
        class="icon"
        label="Next board"
        icon={ChevronRight}
        off={at === count - 1}
        run={() => go(at + 1)}
      />
    </div>
  );
}
