import { plural, t } from "@lingui/core/macro";
import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import type { Engine } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { DealProgress } from "../sets/DealFields";
import type { Dealing } from "../sets/dealing";
import { leftToCheck } from "../sets/Flaws";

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
      {running ? t`Stop` : short ? t`Deal the rest` : t`New boards`}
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
  if (left) return <Waiting engine={engine} doing={leftToCheck(left)} />;
  if (!pages && (count || !dealing))
    return <Waiting engine={engine} doing={t`Laying out the pages…`} />;
  const asked = dealing?.deal.value.request.count ?? count;
  return <p role="status">{outcome(count, asked, pages)}</p>;
}

function outcome(count: number, asked: number, pages: number | undefined): string {
  if (!pages) return t`No boards have been dealt.`;
  return count < asked
    ? t`Stopped at ${count} of ${plural(asked, { one: "# board", other: "# boards" })}, on ${plural(pages, { one: "# page", other: "# pages" })}.`
    : t`${plural(count, { one: "# board", other: "# boards" })}, on ${plural(pages, { one: "# page", other: "# pages" })}.`;
}
