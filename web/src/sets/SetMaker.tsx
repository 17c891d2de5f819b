import "./order.css";
import "./sets.css";
import { plural, t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import {
  ClipboardPaste,
  FileUp,
  Link2,
  PencilRuler,
  Play,
  Printer,
  Shuffle,
  Trash2,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { adviser } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import type { BoardJson } from "../play/board";
import {
  type BoardSet,
  codeLabel,
  MAX_SET_BOARDS,
  MAX_SET_TITLE,
  readSet,
  setCode,
} from "../play/sets";
import { chooseFile, FilePicker } from "../sources/FilePicker";
import { listenForSources } from "../sources/incoming";
import type { Source } from "../sources/read";
import { SourceField } from "../sources/SourceField";
import { watchSetDraft } from "../store/setDraft";
import { Control } from "../ui/Control";
import { copyText, setLink } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { Header } from "../ui/Header";
import { Switch } from "../ui/Switch";
import { messageOf } from "../ui/words";
import { addSource } from "./adding";
import { BoardList } from "./BoardList";
import { DealDialog } from "./DealDialog";
import { EMPTY_SET, SetDraft } from "./draft";
import { Flaws, leftToCheck } from "./Flaws";
import { noteDealt, unchecked, useVerdicts } from "./verdicts";

/** `text` is a set to open in place of the draft, which Undo then brings back. */
export function SetMaker({
  text,
  from,
}: {
  text: string | null;
  from: string | null;
}): JSX.Element {
  const draft = useMemo(() => new SetDraft(), []);
  const leaving = useMemo(() => new AbortController(), []);
  const dialog = useSignal<"paste" | "deal" | null>(null);
  const pasted = useSignal("");
  const reading = useSignal(false);
  const news = useSignal<{ sentences: string[]; refused?: true } | null>(null);
  const checks = useVerdicts(() => draft.state.value.set.boards);

  const report = async (change: () => Promise<string[]> | string[]): Promise<void> => {
    try {
      news.value = { sentences: await change() };
    } catch (error) {
      news.value = { sentences: [messageOf(error), t`Nothing was changed.`], refused: true };
    }
  };
  const change = (part: Partial<BoardSet>, typing = false): void =>
    void report(() => {
      draft.change(part, typing);
      return [];
    });
  const read = async (source: Source): Promise<void> => {
    dialog.value = null;
    reading.value = true;
    await report(async () => {
      const sentences = await addSource(draft, source, leaving.signal);
      if (source === pasted.value) pasted.value = "";
      return sentences;
    });
    reading.value = false;
  };
  const takeDealt = (boards: BoardJson[]): void => {
    noteDealt(boards);
    void report(() => {
      draft.add(boards);
      return [];
    });
  };
  useLayoutEffect(() => {
    if (text) {
      draft.change(readSet(text));
      // Or a reload would open it again, over the changes.
      history.replaceState(history.state, "", "#/make/set");
    }
    const stops = [
      listenForSources((source) => void read(source)),
      watchSetDraft(() => draft.reload()),
    ];
    return () => {
      leaving.abort();
      for (const stop of stops) stop();
    };
  }, []);

  const { set, undo, text: spelled } = draft.state.value;
  const [count, left] = [set.boards.length, unchecked(set.boards).length];
  const code = setCode(set.boards);
  const down = checks.reply.value?.error;
  const close = (): void => {
    dialog.value = null;
  };
  const goBack = (): void => {
    news.value = null;
    draft.undo();
  };
  return (
    <main class="page set-maker">
      <Header
        title={t`Make a set`}
        subtitle={
          count
            ? `${codeLabel(code)} · ${plural(count, { one: "# board", other: "# boards" })}`
            : t`Your own boards as one link`
        }
        back={
          from === "#/make"
            ? { href: from, label: t`Editor` }
            : { href: "#/packs", label: t`Packs` }
        }
        right={
          <>
            <Control
              class="icon"
              label={t`Clear`}
              icon={Trash2}
              off={!count && !set.title}
              run={() => change(EMPTY_SET)}
            />
            <Control class="icon" label={t`Undo`} icon={Undo2} off={!undo.length} run={goBack} />
          </>
        }
      />
      <Choices set={set} change={change} />
      <section class="controls" aria-label={t`Add boards`}>
        <Control
          label={t`Paste boards`}
          icon={ClipboardPaste}
          run={() => (dialog.value = "paste")}
        />
        <Control label={t`Choose a file`} icon={FileUp} run={() => chooseFile("file")} />
        <Control
          label={t`Deal boards`}
          icon={Shuffle}
          off={count >= MAX_SET_BOARDS}
          run={() => (dialog.value = "deal")}
        />
        <a class="control" href="#/make">
          <PencilRuler aria-hidden="true" />
          <span>{t`Draw a board`}</span>
        </a>
      </section>
      <div
        class="set-news"
        role={news.value?.refused ? "alert" : "status"}
        data-tone={news.value?.refused && "trouble"}
      >
        {news.value?.sentences.join(" ")}
      </div>
      {reading.value && <Waiting engine={adviser} doing={t`Reading the boards…`} />}
      {count > 0 ? (
        <>
          <div class="controls">
            <Control
              primary
              label={t`Copy link`}
              icon={Link2}
              run={() => void copyText(setLink(spelled), t`Link copied.`)}
            />
            <a class="control" href={`#/set/${spelled}`}>
              <Play aria-hidden="true" />
              <span>{t`Play`}</span>
            </a>
            <a class="control" href={`#/print/set/${spelled}`}>
              <Printer aria-hidden="true" />
              <span>{t`Print`}</span>
            </a>
          </div>
          <div class="set-news">
            <Flaws boards={set.boards} />
            {down ? (
              <>
                <p role="alert">{down}</p>
                <Control class="button small" label={t`Try again`} run={() => checks.askAgain()} />
              </>
            ) : (
              <p>{left ? leftToCheck(left) : t`Every board has been checked.`}</p>
            )}
          </div>
          <BoardList draft={draft} />
        </>
      ) : (
        <p class="fine">
          {t`Add up to ${MAX_SET_BOARDS} boards of any games. To add one that you have drawn, press Share in the editor and then Add to set.`}
        </p>
      )}
      <FilePicker take={(file) => void read(file)} />
      {dialog.value === "paste" && (
        <Dialog
          title={t`Paste boards`}
          cancel={t`Cancel`}
          confirm={{ label: t`Add`, run: () => void read(pasted.value) }}
          onClose={close}
        >
          <SourceField text={pasted} rows={8} />
        </Dialog>
      )}
      {dialog.value === "deal" && <DealDialog held={set.boards} take={takeDealt} onClose={close} />}
    </main>
  );
}

function Choices(props: {
  set: BoardSet;
  change(part: Partial<BoardSet>, typing?: boolean): void;
}): JSX.Element {
  const { set, change } = props;
  const switches = [
    ["hints", t`Allow hints`],
    ["solutions", t`Allow Show solution`],
  ] as const;
  return (
    <div class="order">
      <div class="card fields">
        <label class="field title">
          {t`Title`}
          <input
            type="text"
            placeholder={t`Optional`}
            maxLength={MAX_SET_TITLE}
            value={set.title}
            onInput={({ currentTarget }) => change({ title: currentTarget.value }, true)}
          />
        </label>
        {switches.map(([key, label]) => (
          <Switch key={key} label={label} on={set[key]} set={(on) => change({ [key]: on })} />
        ))}
      </div>
    </div>
  );
}
