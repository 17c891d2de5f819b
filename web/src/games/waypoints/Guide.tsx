/** The guided practice: five pictures are placed on a walk through a kitchen, and then found again. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { cluesMet } from "../../play/board";
import { Guidance } from "../../screen/Guidance";
import { askForFresh } from "../../session/open";
import type { Session } from "../../session/session";
import { changeSettings } from "../../store/settings";
import { Control } from "../../ui/Control";
import { startNow } from "./actions";

export const GUIDE_BOARD = "w1-4x4-c3_5_4f2b1-easy";

/** Scene 0 sets the room, and each later one places the waypoint of its number. */
const SCENES = [
  t`See this board as a kitchen, from above. Imagine each scene as you walk through it.`,
  t`1 is a candle. It stands by the door, at the bottom right.`,
  t`2 is a swan. The candle singes its tail, so it jumps into the sink.`,
  t`3 is a heart. The swan flings it right across the room, onto the stove.`,
  t`4 is a sail. The hot heart blows a boat to the table.`,
  t`5 is a hook. It catches the sail, on the wall beside the table.`,
];

/** By the count of waypoints met. */
const CUES = [
  t`Now take the same walk, and fill every square. Where did the candle stand?`,
  t`The candle singed the swan. Where did it jump?`,
  t`Where did the swan fling the heart?`,
  t`Where did the heart blow the sail?`,
  t`Where was the hook that caught the sail? Fill every square on the way.`,
];

interface Props {
  session: Session;
  scene: number;
  nextScene(): void;
}

export function GuideNote({ session, scene, nextScene }: Props): JSX.Element {
  if (session.phase.value !== "preview") {
    const cue = CUES[cluesMet(session.board, session.lines.value[0] ?? [])];
    return <Guidance session={session} text={cue ?? t`Fill every square.`} />;
  }
  const action =
    scene < SCENES.length - 1 ? (
      <Control key="next" class="button small" primary label={t`Next`} run={nextScene} />
    ) : (
      <Control
        key="hide"
        class="button small"
        primary
        label={t`Hide them`}
        run={() => startNow(session)}
      />
    );
  return <Guidance session={session} text={SCENES[scene] ?? ""} action={action} />;
}

export function GuideResult({ session }: { session: Session }): JSX.Element {
  return (
    <section class="result" aria-label={t`Result`}>
      <header>
        <h2>{t`You walked the route!`}</h2>
      </header>
      <p role="status">{t`On any board, use a room that you know, and make up the scenes yourself.`}</p>
      <div class="controls">
        <a class="button" href={`#/${session.game.name}`}>{t`Levels`}</a>
        <a
          class="button primary"
          href={`#/${session.game.name}/climb`}
          onClick={() => {
            changeSettings({ pegs: true });
            askForFresh(`${session.game.name}/climb`);
          }}
        >{t`Climb with pictures`}</a>
      </div>
    </section>
  );
}
