import { t } from "@lingui/core/macro";
import { Check, Eye, Flame } from "lucide-preact";
import type { JSX } from "preact";
import { BoardView } from "../../board/BoardView";
import { toBoard, toLines } from "../../play/board";
import { dailyPath, slotPath } from "../../play/slot";
import { streakText } from "../../screen/share";
import { dailiesOn, entryPath, type Standing, standingText, streak } from "../../session/dailies";
import { type Game, levelLabel } from "../../session/game";
import { askForFresh } from "../../session/open";
import { settings } from "../../store/settings";
import { today } from "../../ui/today";
import { useLoaded } from "../../ui/useLoaded";
import { timeLabel } from "../../ui/words";

function Thumbnail({ game }: { game: Game }): JSX.Element {
  const json = game.lesson.board;
  const board = toBoard(json);
  const whole = toLines(json, json.solution ?? []);
  const hides = game.fromMemory;
  const lines = hides ? whole.map((line) => line.slice(0, 5)) : whole;
  return (
    <BoardView
      board={board}
      lines={lines}
      face={(node) => (lines.flat().includes(node) ? "shown" : "stone")}
    />
  );
}

function Dailies({ game }: { game: Game }): JSX.Element {
  const day = today.value;
  const roomy = game.dailies.length === 1 && !game.Start;
  const boards = useLoaded(day, () => dailiesOn(game, day));
  return (
    <>
      {game.dailies.map((level, index) => {
        const standing: Standing = boards?.[index] ?? { status: "new" };
        const { status, ms } = standing;
        const name = level ? levelLabel(level) : game.Start ? t`Daily` : t`Today’s daily`;
        return (
          <a
            key={name}
            class="chip"
            data-status={status}
            href={`#/${dailyPath(game.name, level)}`}
            aria-label={`${level ? t({ message: `${name} daily`, comment: "The gap is a level, such as Easy" }) : name}, ${standingText(standing)}`}
          >
            {status === "solved" && <Check aria-hidden="true" />}
            {status === "shown" && <Eye aria-hidden="true" />}
            {name}
            {status === "shown" &&
              roomy &&
              ` · ${t({ message: "shown", comment: "Short for: the solution was shown" })}`}
            {status === "solved" && roomy && ` · ${timeLabel(ms)}`}
          </a>
        );
      })}
    </>
  );
}

/** Where the dailies leave room. */
function OtherModes({ game }: { game: Game }): JSX.Element | null {
  if (game.dailies.length > 1) return null;
  if (!game.Start) return <a class="chip" href={`#/${game.name}/unlimited`}>{t`Unlimited`}</a>;
  const mode = settings.value.untimed ? "practice" : "unlimited";
  const links = game.levels.map(({ name }) => ({
    label: levelLabel(name),
    path: slotPath({ mode, game: game.name, level: name }),
  }));
  return (
    <>
      {links.map(({ label, path }) => (
        <a key={path} class="chip" href={`#/${path}`} onClick={() => askForFresh(path)}>
          {label}
        </a>
      ))}
    </>
  );
}

export function GameCard({ game }: { game: Game }): JSX.Element {
  const day = today.value;
  const days = useLoaded(day, () => streak(game, null, day))?.current;
  const learnt = settings.value.learnt.includes(game.name);
  return (
    <section class="card game-card" data-game={game.name}>
      <a href={`#/${learnt ? entryPath(game) : `${game.name}/learn`}`}>
        <Thumbnail game={game} />
        <hgroup>
          <h2>{game.title}</h2>
          <p>{game.tagline}</p>
          {!!days && (
            <p class="streak">
              <Flame aria-hidden="true" />
              {streakText(days)}
            </p>
          )}
        </hgroup>
      </a>
      <div class="chips">
        <Dailies game={game} />
        <OtherModes game={game} />
      </div>
    </section>
  );
}
