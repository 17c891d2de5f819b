/** The board that was read, beside its picture, and the ways on from it. */
import { t } from "@lingui/core/macro";
import { Crop, Eye, EyeOff, Footprints, Lightbulb, PencilRuler } from "lucide-preact";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import { frameStyle } from "../board/paths";
import { routingMarks } from "../board/routing";
import { GAMES } from "../games/games";
import { fits } from "../make/edits";
import { StatusView } from "../make/StatusView";
import { Stepper, stepScene } from "../make/Walkthrough";
import { type Lines, sizeLabel, toBoard, toLines } from "../play/board";
import { illegalStep, isSolved } from "../play/check";
import { DRAFT_GAMES } from "../play/draft";
import { handReading, playFrom } from "../sources/handover";
import { PictureView } from "../sources/PictureView";
import type { Picture } from "../sources/picture";
import type { Reading, SourceBoard } from "../sources/read";
import { settings } from "../store/settings";
import { Control } from "../ui/Control";
import { Chooser } from "./Chooser";
import { analysis, marking } from "./state";
import { statusOf } from "./status";

interface Props {
  source: SourceBoard;
  reading: Reading;
}

export function BoardRead({ source, reading }: Props): JSX.Element {
  const [board, walk, verdict] = [
    toBoard(source.board),
    analysis.walk.value,
    analysis.verdict.value,
  ];
  const drawn = source.lines && !illegalStep(board, source.lines) ? source.lines : [];
  const finished = drawn.length > 0 && isSolved(board, drawn);
  const [answer] = analysis.solutions.value.map((solution) => toLines(board, solution));
  const solved = analysis.answerInView.value && answer;
  const scene = walk
    ? stepScene(board, walk, verdict?.status === "unique" ? answer : undefined)
    : {
        lines: solved || (verdict?.routing ? [] : drawn),
        marks: { ...routingMarks(board, verdict ?? {}), wrong: source.doubtful },
      };
  const gameAndSize = nameOf(source);
  // An answer is copied by eye and a step is full of marks, so each takes all the room.
  const picture = !walk && !solved && reading.picture;
  return (
    <>
      {reading.boards.length > 1 && !walk && <Chooser count={reading.boards.length} />}
      <div class="compared" style={frameStyle(board)}>
        <div>
          {picture && (
            <PictureView picture={withSurround(picture)} label={t`The board in your picture`} />
          )}
          <BoardView
            board={board}
            label={t`The board as read: ${gameAndSize}`}
            named
            state="preview"
            letters={settings.value.letters || !!walk}
            {...scene}
          />
        </div>
      </div>
      <StatusView status={statusOf(source, reading, finished)} />
      {walk ? (
        <Stepper walk={walk} analysis={analysis} />
      ) : (
        <div class="controls">
          {reading.photo && (
            <Control label={t`Mark corners`} icon={Crop} run={() => (marking.value = true)} />
          )}
          {fits(board) && <ToEditor source={source} reading={reading} />}
          {!source.problem && <Help source={source} lines={finished ? [] : drawn} />}
        </div>
      )}
    </>
  );
}

/** The game and the size. */
export function nameOf({ board }: SourceBoard): string {
  return board.clues.length ? `${GAMES[board.game].title}, ${sizeLabel(board)}` : sizeLabel(board);
}

function ToEditor({ source, reading }: Props): JSX.Element {
  const { board, problem } = source;
  const button = (label: string, primary: boolean, game = board.game): JSX.Element => {
    const boards = [{ ...source, board: { ...board, game } }];
    const run = (): void => handReading("make", { ...reading, boards, unread: [] });
    return <Control key={game} icon={PencilRuler} {...{ label, primary, run }} />;
  };
  if (!problem) return button(t`Open in editor`, analysis.verdict.value?.status === "none");
  if (board.clues.length) return button(t`Mend in editor`, true);
  // With nothing read, only the player knows which game it is.
  const traceAs = (game: string): string => t`Trace as ${game}`;
  return <>{DRAFT_GAMES.map((game) => button(traceAs(GAMES[game].title), false, game))}</>;
}

function Help({ source, lines }: { source: SourceBoard; lines: Lines }): JSX.Element {
  const [hopeless, shown] = [analysis.verdict.value?.status === "none", analysis.showsAnswer.value];
  return (
    <>
      <Control
        label={t`Explain`}
        icon={Footprints}
        off={analysis.job.value !== null}
        run={() => analysis.explain()}
      />
      <Control
        label={shown ? t`Hide solution` : t`Show solution`}
        icon={shown ? EyeOff : Eye}
        off={hopeless && !shown}
        run={() => analysis.solve()}
      />
      <Control
        label={t`Play with a hint`}
        icon={Lightbulb}
        primary={!hopeless}
        off={hopeless}
        run={() => playFrom(source.board, lines, "hint")}
      />
    </>
  );
}

/** With a little of what lies round the board, where a row that was missed would show. */
function withSurround(picture: Picture): Picture {
  if (!picture.box) return picture;
  const [left, top, width, height] = picture.box;
  return { ...picture, box: [left - width / 20, top - height / 20, width * 1.1, height * 1.1] };
}
