import "./solve.css";
import { t } from "@lingui/core/macro";
import { ClipboardPaste, ImagePlus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { adviser } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { takeShared } from "../offline/shared";
import { chooseFile, FilePicker } from "../sources/FilePicker";
import { takeReading } from "../sources/handover";
import { listenForSources, readClipboard } from "../sources/incoming";
import { PictureView } from "../sources/PictureView";
import type { Reading } from "../sources/read";
import { SourceField } from "../sources/SourceField";
import { toast } from "../ui/Announcer";
import { Control } from "../ui/Control";
import { Header } from "../ui/Header";
import { messageOf } from "../ui/words";
import { BoardRead, nameOf } from "./BoardRead";
import { CornerMarker } from "./CornerMarker";
import * as state from "./state";

const EMPTY_SHARE = t`The share arrived empty, as it sometimes does. Choose the screenshot here instead.`;

export function SolvePage(): JSX.Element {
  useLayoutEffect(() => {
    // The editor hands over a picture to have its corners marked.
    const handed = takeReading();
    if (handed) state.show(handed);
    state.marking.value = !!handed;
    void takeShared().then((source) => {
      if (source) void state.read(source);
      else if (source === "") state.show({ boards: [], problem: EMPTY_SHARE });
    });
    return listenForSources(state.read);
  }, []);
  useLayoutEffect(() => state.analysis.start(), []);

  const [source, reading, busy] = [state.shown.value, state.reading.value, state.underWay.value];
  const photo = state.marking.value && reading?.photo;
  const showing = source && !photo && !busy;
  return (
    <main class="page solve">
      <Header
        title={photo ? t`Mark the corners` : t`Solve a board`}
        subtitle={showing && nameOf(source)}
        left={
          showing && (
            <Control
              class="icon"
              label={t`Close this board`}
              icon={X}
              run={() => state.show(null)}
            />
          )
        }
        right={showing && <Another />}
      />
      {busy && (
        <div class="message">
          <Waiting engine={adviser} doing={t`Reading…`} />
          <Control class="button" label={t`Stop`} run={state.stopReading} />
        </div>
      )}
      {busy ? null : photo ? (
        <CornerMarker
          photo={photo.canvas}
          start={photo.outline}
          done={(outline) => state.readAgain(photo.canvas, outline)}
          cancel={() => (state.marking.value = false)}
        />
      ) : source && reading ? (
        <BoardRead source={source} reading={reading} />
      ) : (
        <>
          {reading && <Refusal reading={reading} />}
          <Ask />
        </>
      )}
      <FilePicker take={state.read} />
    </main>
  );
}

function paste(): void {
  readClipboard().then(state.read, (error) => toast(messageOf(error)));
}

function Another(): JSX.Element {
  const choose = (): void => chooseFile("picture");
  return (
    <>
      <Control class="icon" label={t`Paste`} icon={ClipboardPaste} run={paste} />
      <Control class="icon" label={t`Choose a screenshot`} icon={ImagePlus} run={choose} />
    </>
  );
}

function Refusal({ reading: { problem, photo } }: { reading: Reading }): JSX.Element {
  return (
    <section class="card refused">
      {photo && <PictureView picture={photo} label={t`Your picture`} />}
      <div>
        <p role="alert" data-tone="trouble">
          {problem}
        </p>
        {photo && (
          <Control
            class="button small"
            label={t`Mark corners`}
            primary
            run={() => (state.marking.value = true)}
          />
        )}
      </div>
    </section>
  );
}

function Ask(): JSX.Element {
  const { text } = state;
  return (
    <>
      <section class="card ask">
        <h2>{t`Stuck in another app?`}</h2>
        <p>
          {t`Bring a screenshot or a photo of a Zip, Flow Free or Numberlink board, even half drawn, and get a hint.`}
        </p>
        <Control
          class="button"
          label={t`Choose a screenshot`}
          icon={ImagePlus}
          primary
          run={() => chooseFile("picture")}
        />
        <div class="buttons">
          <Control class="button" label={t`Paste`} icon={ClipboardPaste} run={paste} />
          <Control class="button" label={t`Open a file`} run={() => chooseFile("file")} />
        </div>
        <p class="fine">{t`Or drop it here. It stays on this device, and is not saved.`}</p>
      </section>
      <section class="typed">
        <SourceField text={text} rows={4} />
        <Control
          class="button"
          label={t`Read the text`}
          off={!text.value.trim()}
          run={() => void state.read(text.value)}
        />
      </section>
    </>
  );
}
