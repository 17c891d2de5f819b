import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import type { Engine } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { DealProgress } from "../sets/DealFields";
import type { Dealing } from "../sets/dealing";
import { counted } from "../ui/words";

export function DealButton({ dealing }: { dealing: Dealing }): JSX.Element {
  const short = dealing.isShort();
  const running = dealing.running.value;
  const run = (): void => {
    if (running) dealing.stop();
    else if (short) void dealing.run();
    else dealing.dealAfresh();
  };
  return (
    <button type="button" class="button" disabled={dealing.badCount.value} onClick={run}>
      {!short && <Shuffle aria-hidden="true" />}
      {running ? "Stop" : short ? "Deal the rest" : "New boards"}
    </button>
  );
}

interface Props {
  engine: Engine;
  dealing: Dealing | null;
  count: number;
  /** How many of the boards still have their answers to be found. */
  left: number;
  pages: number | undefined;
}

export function Progress({ engine, dealing, count, left, pages }: Props): JSX.Element {
  if (dealing?.running.value) return <DealProgress dealing={dealing} />;
  if (left) return <Waiting engine={engine} doing={`${counted(left, "board")} still to check…`} />;
  if (!pages && (count || !dealing))
    return <Waiting engine={engine} doing="Laying out the pages…" />;
  const asked = dealing?.deal.value.request.count ?? count;
  const boards =
    count < asked ? `Stopped at ${count} of ${counted(asked, "board")}` : counted(count, "board");
  return <p role="status">{pages ? `${boards}, on ${counted(pages, "page")}.` : `${boards}.`}</p>;
}
