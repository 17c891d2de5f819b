import "./result.css";
import { RotateCcw, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { scoreOf } from "../play/attempt";
import { type Honours, honoursOf, NO_HONOURS } from "../session/achievements";
import { harderThan, onwardFrom } from "../session/nextBoard";
import type { Session } from "../session/session";
import { markLearnt } from "../store/settings";
import { announce } from "../ui/Announcer";
import { Control } from "../ui/Control";
import { today } from "../ui/today";
import { useLoaded } from "../ui/useLoaded";
import { timeLabel } from "../ui/words";
import { PlayContext } from "./context";
import { HardestStep } from "./HardestStep";
import { details, share, solvedIn, streakText } from "./share";
import { Week } from "./Week";

/** In whole seconds, as the two times are shown, so that the sum comes out. */
function againstMedian(ms: number, median: number): string {
  const gain = 1000 * (Math.floor(median / 1000) - Math.floor(ms / 1000));
  if (!gain) return `Level with your median of ${timeLabel(median)}`;
  const gap = timeLabel(Math.abs(gain));
  return `${gap} ${gain > 0 ? "faster" : "slower"} than your median of ${timeLabel(median)}`;
}

/** One line of the card: what was earned stands out, before the rest. */
interface Line {
  earned: string[];
  rest: string[];
}

/** How the solve went, and then what it compares with. */
function linesFor(session: Session, { records, streak, median }: Honours): Line[] {
  const attempt = session.attempt.peek();
  const { slot, replay, first } = attempt;
  if (slot.mode === "lesson")
    return [{ earned: [], rest: ["Bigger boards work just the same way."] }];
  const score = scoreOf(session.board, attempt);
  if (replay)
    return [
      { earned: slot.mode === "pack" ? records : [], rest: [...details(session, score), "Replay"] },
      {
        earned: [],
        rest: first ? [`First result: ${timeLabel(first.ms)}`, ...details(session, first)] : [],
      },
    ];
  return [
    { earned: streak > 1 ? [streakText(streak)] : [], rest: details(session, score) },
    { earned: records, rest: median === null ? [] : [againstMedian(score.ms, median)] },
  ];
}

function Onward({ session }: { session: Session }): JSX.Element | undefined {
  const { games, from } = useContext(PlayContext);
  const onward = useLoaded("onward", () => onwardFrom(session, games, today.peek()));
  const back = session.slot.mode === "lesson" ? from : null;
  return (
    onward && (
      <a class="button primary" href={back ?? `#/${onward.path}`}>
        {back ? "Back to your board" : onward.label}
      </a>
    )
  );
}

/** Where the main button deals more of the same, this offers the step up. */
function Harder({ session }: { session: Session }): JSX.Element | null {
  const harder = useLoaded("harder", () => harderThan(session));
  return harder ? (
    <a class="harder" href={`#/${harder.path}`}>
      {harder.label}
    </a>
  ) : null;
}

export function ResultCard({
  session,
  nextLabel,
}: {
  session: Session;
  nextLabel: string;
}): JSX.Element {
  const { next } = useContext(PlayContext);
  const { game, slot } = session;
  const honours = useLoaded("honours", () => honoursOf(session)) ?? NO_HONOURS;
  const title = slot.mode === "lesson" ? "You have it!" : solvedIn(session.attempt.peek());
  const lines = linesFor(session, honours);

  const news = [title, ...lines.flatMap(({ earned, rest }) => [...earned, ...rest])].join(". ");
  useEffect(() => announce(news), [news]);
  useEffect(() => markLearnt(game.name), [session]);

  return (
    <section class="result" aria-label="Result">
      <header>
        <h2>{title}</h2>
        {slot.mode === "daily" && <Week game={game} level={slot.level} day={slot.day} />}
        {slot.mode === "unlimited" && <Harder session={session} />}
      </header>
      {lines.map(({ earned, rest }, index) => (
        <p key={index}>
          <strong>{earned.join(" · ")}</strong>
          {earned.length > 0 && rest.length > 0 && " · "}
          {rest.join(" · ")}
        </p>
      ))}
      <div class="controls">
        <Control label="Restart" icon={RotateCcw} run={() => session.restart()} />
        {slot.mode !== "lesson" && (
          <Control label="Share" icon={Share2} run={() => void share(session, honours.streak)} />
        )}
        {slot.mode !== "lesson" && !session.memory && <HardestStep session={session} />}
        {next ? (
          <Control class="button" primary label={nextLabel} run={next} />
        ) : (
          <Onward session={session} />
        )}
      </div>
    </section>
  );
}
