import "./solve.css";
import { ImagePlus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adviser } from "../engine/client";
import { Waiting } from "../engine/Waiting";
import { takeShared } from "../offline/shared";
import { handToEditor } from "../sources/handover";
import { listenForSources } from "../sources/incoming";
import { PictureView } from "../sources/PictureView";
import type { Reading } from "../sources/read";
import { SourceField } from "../sources/SourceField";
import { Control } from "../ui/Control";
import { Header } from "../ui/Header";
import { FoundView } from "./FoundView";
import { clear, found, read, reading, text, underWay } from "./solving";

export function SolvePage(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    adviser.warm();
    void takeShared().then((source) => void (source && read(source)));
    return listenForSources(read);
  }, []);

  const [shown, given] = [found.value, reading.value];
  const another = <Control class="icon" label="Another board" icon={ImagePlus} run={clear} />;
  return (
    <main class="page solve">
      <Header title="Solve a board" right={shown && another} />
      {underWay.value ? (
        <div class="message">
          <Waiting engine={adviser} doing="Reading…" />
          <Control class="button" label="Stop" run={clear} />
        </div>
      ) : shown && given ? (
        <FoundView found={shown} reading={given} />
      ) : (
        <>
          {given && <Refusal reading={given} />}
          <Ask choose={() => picker.current?.click()} />
        </>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="A screenshot or a file"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) void read(input.files[0]);
          // Or choosing the same file again would do nothing.
          input.value = "";
        }}
      />
    </main>
  );
}

function Refusal({ reading }: { reading: Reading }): JSX.Element {
  const { problem, picture } = reading;
  return (
    <section class="card refused">
      {picture && <PictureView picture={picture} label="Your picture" />}
      <div>
        <p role="alert" data-tone="trouble">
          {problem}
        </p>
        {picture && (
          <Control
            class="button small"
            label="Trace it in the editor"
            run={() => handToEditor({ boards: [], picture })}
          />
        )}
      </div>
    </section>
  );
}

function Ask({ choose }: { choose(): void }): JSX.Element {
  return (
    <>
      <section class="card ask">
        <h2>Stuck in another app?</h2>
        <p>Bring a screenshot of a Zip or Flow Free board, even half drawn, and get a hint.</p>
        <button type="button" class="button primary" onClick={choose}>
          <ImagePlus aria-hidden="true" />
          Choose a screenshot
        </button>
        <p class="fine">
          Or paste or drop it here. It stays on this device, and is not saved. Files of boards work
          too.
        </p>
      </section>
      <section class="typed">
        <SourceField text={text} rows={4} />
        <Control
          class="button"
          label="Read the text"
          off={!text.value.trim()}
          run={() => void read(text.value)}
        />
      </section>
    </>
  );
}
