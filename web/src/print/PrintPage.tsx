import "../sets/order.css";
import "./print.css";
import { t } from "@lingui/core/macro";
import { batch, useSignal } from "@preact/signals";
import { Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { adviser, dealer } from "../engine/client";
import { useLatest } from "../engine/latest";
import { sizeLabel } from "../play/board";
import { FACTS } from "../play/facts";
import { codeLabel, MAX_SET_BOARDS, setCode } from "../play/sets";
import { DealFields } from "../sets/DealFields";
import { Flaws } from "../sets/Flaws";
import { unchecked, useVerdicts } from "../sets/verdicts";
import { addPrinted, type Printed, printedSets } from "../store/printing";
import { copyText, setLink } from "../ui/clipboard";
import { backTo, Header } from "../ui/Header";
import { Problem } from "../ui/Message";
import { messageOf } from "../ui/words";
import { Job } from "./job";
import { LayoutFields } from "./LayoutFields";
import { PrintedList } from "./PrintedList";
import { DealButton, Progress } from "./Progress";
import { Sheets } from "./Sheets";

const NO_PAGES: string[] = [];

interface Props {
  /** One board to print, or the text of a set. With neither, the page deals a set. */
  id: string | null;
  set: string | null;
  /** Where the arrow leads back to. */
  from: string | null;
}

export function PrintPage({ id, set, from }: Props): JSX.Element {
  const job = useMemo(() => {
    try {
      return new Job(id, set);
    } catch (error) {
      return messageOf(error);
    }
  }, []);
  const boards = typeof job === "string" ? [] : job.boards.value;
  const [first] = boards;
  const subtitle = !first
    ? "\u00a0"
    : id
      ? `${FACTS[first.game].title} · ${sizeLabel(first)}`
      : codeLabel(setCode(boards));
  return (
    <main class="page printer">
      <Header title={t`Print`} subtitle={subtitle} {...backTo(from)} />
      {typeof job === "string" ? <Problem text={job} /> : <Press job={job} single={id !== null} />}
    </main>
  );
}

function Press({ job, single }: { job: Job; single: boolean }): JSX.Element {
  const { dealing } = job;
  useLayoutEffect(() => job.start(), []);
  // Whichever engine the boards came from, so that a second need not start.
  const engine = dealing ? dealer : adviser;
  const checks = useVerdicts(() => job.toCheck.value);
  const sheets = useLatest(
    () => (job.link.value.text ? { boards: job.boards.value, ...job.layout.value } : null),
    (request, signal) => engine.ask("sheets", request, signal),
  );
  const [reply, boards, link] = [sheets.reply.value, job.boards.value, job.link.value];
  // The last pages stay in view until the next are ready, so that typing a title does not flicker.
  const shown = useRef(NO_PAGES);
  if (reply || !(link.text || dealing?.running.value)) shown.current = reply?.value ?? NO_PAGES;

  const printed = useSignal<Printed[]>([]);
  const list = async (): Promise<void> => {
    printed.value = await printedSets();
  };
  // The browser's menu prints too, and then the pages in view, even if others are on their way.
  const inView = useRef(job.set.value);
  if (reply?.value) inView.current = job.set.value;
  const record = (): void => {
    if (shown.current.length) addPrinted(inView.current);
    void list();
  };
  useLayoutEffect(() => {
    void list();
    addEventListener("beforeprint", record);
    return () => removeEventListener("beforeprint", record);
  }, []);
  const send = (): void => {
    if (!reply?.value) return;
    record();
    print();
  };

  const problem = dealing?.badCount.value
    ? t`A set has 1 to ${MAX_SET_BOARDS} boards. For more, print one and press New boards.`
    : (dealing?.problem.value ?? link.problem ?? checks.reply.value?.error ?? reply?.error);
  const retry = (): void => {
    if (dealing?.problem.value) void dealing.run();
    checks.askAgain();
    sheets.askAgain();
  };
  return (
    <>
      <div class="order">
        <div class="card fields">
          {dealing && (
            <DealFields
              dealing={dealing}
              most={MAX_SET_BOARDS}
              change={(change) =>
                batch(() => {
                  dealing.change(change);
                  void dealing.run();
                })
              }
            />
          )}
          <LayoutFields layout={job.layout.value} set={(change) => job.arrange(change)} />
        </div>
        <div class="buttons">
          {dealing && <DealButton dealing={dealing} />}
          <button
            type="button"
            class="button primary"
            aria-disabled={!reply?.value || undefined}
            onClick={send}
          >
            <Printer aria-hidden="true" />
            {t`Print`}
          </button>
        </div>
        <div class="progress">
          {problem ? (
            <>
              <p role="alert" data-tone="trouble">
                {problem}
              </p>
              {engine.status.value.phase === "failed" && (
                <button type="button" class="button small" onClick={retry}>
                  {t`Try again`}
                </button>
              )}
            </>
          ) : (
            <Progress
              {...{ engine, dealing }}
              count={boards.length}
              left={unchecked(job.toCheck.value).length}
              pages={reply?.value?.length}
            />
          )}
        </div>
        {!single && <Flaws boards={boards} />}
        {!single && <MoreButtons job={job} />}
        <PrintedList sets={printed.value} />
      </div>
      <Sheets pages={shown.current} stale={!reply} />
    </>
  );
}

function MoreButtons({ job: { dealing, link } }: { job: Job }): JSX.Element {
  const { text } = link.value;
  return (
    <div class="more">
      {dealing && dealing.earlier.value.length > 0 && (
        <button type="button" class="button small" onClick={() => dealing.goBack()}>
          {t`Previous boards`}
        </button>
      )}
      {!dealing && (
        <a class="button small" href="#/print">
          {t`Deal boards`}
        </a>
      )}
      <button
        type="button"
        class="button small"
        disabled={!text}
        onClick={() =>
          text && copyText(setLink(text), t`The link to play this set has been copied.`)
        }
      >
        {t`Copy link`}
      </button>
      <a
        class="button small"
        href={text && `#/make/set/${text}`}
        aria-disabled={!text || undefined}
      >
        {t`Edit a copy`}
      </a>
    </div>
  );
}
