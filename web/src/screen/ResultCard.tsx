import "./result.css";
import { t } from "@lingui/core/macro";
import { RotateCcw, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { scoreOf } from "../play/attempt";
import { type Achievements, achievementsOf } from "../session/achievements";
import { harderThan, type NextLink, nextAfter } from "../session/nextBoard";
import { askForFresh } from "../session/open";
import type { Session } from "../session/session";
import { markLearnt } from "../store/settings";
import { announce } from "../ui/Announcer";
import { Control } from "../ui/Control";
import { today } from "../ui/today";
import { useLoaded } from "../ui/useLoaded";
import { PlayContext } from "./context";
import { Moment } from "./Moment";
import { ReviewControl } from "./Review";
import { earnsStar, resultLines, STAR_EARNED } from "./resultLines";
import { shareSolve, solvedIn, streakWords } from "./share";
import { Week } from "./Week";

/** It promises a board to play, so it never opens one that is over. */
function Link(props: { to: NextLink; class: string }): JSX.Element {
  const { path, label } = props.to;
  return (
    <a class={props.class} href={`#/${path}`} onClick={() => askForFresh(path)}>
      {label}
    </a>
  );
}

/** Its place is held while it loads, or the buttons beside it would move under a finger. */
function Next({ session }: { session: Session }): JSX.Element {
  const { games, from } = useContext(PlayContext);
  const next = useLoaded("next", () => nextAfter(session, games, today.peek()));
  if (session.slot.mode !== "lesson" || !from)
    return next ? <Link class="button primary" to={next} /> : <span class="button primary" />;
  return <a class="button primary" href={from}>{t`Back to your board`}</a>;
}

/** Where the main button deals more of the same, this offers the step up. */
function Harder({ session }: { session: Session }): JSX.Element | null {
  const harder = useLoaded("harder", () => harderThan(session));
  return harder ? <Link class="harder" to={harder} /> : null;
}

/** The first result is the one to share, unless a replay has earned a star. */
function shareResult(session: Session, achieved: Achievements | undefined): Promise<void> {
  const attempt = session.attempt.peek();
  const { first, replay } = attempt;
  const star = earnsStar(session);
  if (first && !star) return shareSolve(session, first, streakWords(achieved));
  const also = [...(star ? [STAR_EARNED] : streakWords(achieved)), ...(replay ? [t`Replay`] : [])];
  return shareSolve(session, scoreOf(session.board, attempt), also);
}

export function ResultCard({
  session,
  nextLabel,
}: {
  session: Session;
  nextLabel: string;
}): JSX.Element {
  const { next, games } = useContext(PlayContext);
  const { game, slot } = session;
  const achieved = useLoaded("achievements", () => achievementsOf(session, games));
  const title = slot.mode === "lesson" ? t`You have it!` : solvedIn(session.attempt.peek());
  const lines = resultLines(session, achieved);
  const earnedNow =
    session.justSolved.value && (slot.mode === "pack" || !session.attempt.peek().replay);

  const news = [title, ...lines.flatMap(({ earned, rest }) => [...earned, ...rest])].join(". ");
  useEffect(() => announce(news), [news]);
  useEffect(() => markLearnt(game.name), [session]);

  return (
    <>
      <section class="result" aria-label={t`Result`}>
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
          <Control label={t`Restart`} icon={RotateCcw} run={() => session.restart()} />
          {slot.mode !== "lesson" && (
            <Control
              label={t`Share`}
              icon={Share2}
              run={() => void shareResult(session, achieved)}
            />
          )}
          {slot.mode !== "lesson" && !session.memory && <ReviewControl session={session} />}
          {next ? (
            <Control class="button" primary label={nextLabel} run={next} />
          ) : (
            <Next session={session} />
          )}
        </div>
      </section>
      {earnedNow && achieved?.milestone && <Moment milestone={achieved.milestone} />}
    </>
  );
}
