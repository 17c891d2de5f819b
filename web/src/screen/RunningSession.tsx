import { effect, untracked } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { focusBoard } from "../board/BoardView";
import { Advice } from "../session/advice";
import type { HandedBoard } from "../session/handedBoard";
import { pause } from "../session/pausing";
import { practiseWrongTurns } from "../session/review";
import { runSession } from "../session/running";
import type { Session } from "../session/session";
import { isUnattended } from "../ui/frame";
import { PlayContext, type PlayContextValue } from "./context";
import { giveFeedback } from "./feedback";
import { fullscreen } from "./fullscreen";
import { listenToKeys } from "./keyboard";
import { playSounds } from "./sounds";

interface Props extends Omit<PlayContextValue, "advice"> {
  session: Session;
  help?: HandedBoard["help"];
  children: ComponentChildren;
}

/** Runs a session for as long as it is on screen. */
export function RunningSession({ session, help, children, ...around }: Props): JSX.Element {
  const advice = useMemo(() => new Advice(session), [session]);
  useLayoutEffect(() => {
    let wasFull = fullscreen.peek();
    const stops = [
      runSession(session),
      giveFeedback(session),
      playSounds(session),
      practiseWrongTurns(session),
      listenToKeys(session),
      effect(() => {
        const left = wasFull && !fullscreen.value;
        wasFull = fullscreen.value;
        if (left) untracked(() => pause(session.input));
      }),
    ];
    // A frame must not take the focus from the site round it.
    if (!isUnattended() && !document.activeElement?.matches("select")) focusBoard();
    // An earlier release locked a board before the engine had found the solution to lay over it.
    const { overlay, board } = session.attempt.peek();
    if (overlay && !board.solution) advice.hideSolution();
    if (help === "solution" || (overlay && !board.solution)) advice.showSolution();
    else if (help === "hint") advice.hint();
    return () => {
      advice.leave();
      session.input.release();
      for (const stop of stops) stop();
    };
  }, [session]);
  return <PlayContext.Provider value={{ ...around, advice }}>{children}</PlayContext.Provider>;
}
