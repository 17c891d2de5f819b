import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { playSample } from "../../screen/sounds";
import { levelLabel } from "../../session/game";
import { exportAll, importAll } from "../../store/backup";
import { erasesStorage } from "../../store/erasure";
import { type Settings, THEMES } from "../../store/schemas";
import { changeSettings, settings } from "../../store/settings";
import { download } from "../../ui/clipboard";
import { backTo, Header } from "../../ui/Header";
import { Select } from "../../ui/Select";
import { today } from "../../ui/today";
import { messageOf } from "../../ui/words";
import { ERASURE_ADVICE } from "../ErasureNotice";
import { importNews, type News } from "./importNews";
import { LanguageField } from "./LanguageField";

const SWITCHES = [
  ["letters", "Letters", "Numberlink’s dots carry a letter as well as a colour."],
  ["pegs", "Pictures", "In Waypoints, each number stands with a picture that looks like it."],
  ["hideClock", "Hide the clock", "Your time still shows when you finish."],
  ["sounds", "Sounds", "Quiet notes as you draw, and when you finish."],
  ["vibration", "Vibration", "On devices that can."],
] as const;

function Backup(): JSX.Element {
  const said = useSignal<News | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  const save = async (): Promise<void> => {
    const { text, whole } = await exportAll();
    download(`everysquare-${today.peek()}.json`, "application/json", text);
    said.value = whole
      ? { text: "Exported." }
      : {
          text: "Exported what could be read. Older records may be missing from the file.",
          bad: true,
        };
  };

  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      said.value = importNews(await importAll(file));
    } catch (error) {
      said.value = { text: `${messageOf(error)} Nothing was changed.`, bad: true };
    }
    input.value = "";
  };

  return (
    <section class="card">
      <h2>Your data</h2>
      <p>
        Records and saved games live in this browser alone. Export them to keep a copy, or to move
        to another device. Importing adds to the records and games here, and takes the file’s
        settings.
      </p>
      {erasesStorage() && <p>{ERASURE_ADVICE}</p>}
      <div class="buttons">
        <button type="button" class="button" onClick={save}>
          Export
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Import
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => load(currentTarget)}
      />
      <div role="status" class="import-news">
        <p data-tone={said.value?.bad ? "trouble" : undefined}>{said.value?.text}</p>
        {said.value?.lists?.map(({ heading, names }) => (
          <div key={heading}>
            <p>{heading}</p>
            <ul>
              {names.map((name, index) => (
                <li key={index}>{name}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

export function SettingsPage({ from }: { from: string | null }): JSX.Element {
  const now = settings.value;
  return (
    <main class="page">
      <Header title="Settings" {...backTo(from)} />
      <div class="card">
        <LanguageField />
        <Select<Settings["theme"]>
          label={t`Theme`}
          options={THEMES}
          value={now.theme}
          name={levelLabel}
          choose={(theme) => changeSettings({ theme })}
        />
        {SWITCHES.map(([name, label, note]) => (
          <label key={name} class="field">
            <span>
              {label}
              <small>{note}</small>
            </span>
            <input
              type="checkbox"
              checked={now[name]}
              onChange={({ currentTarget: { checked } }) => {
                changeSettings({ [name]: checked });
                if (name === "sounds" && checked) playSample();
              }}
            />
          </label>
        ))}
      </div>
      <Backup />
      <p class="fine">
        Everysquare is free software, under the MIT licence.{" "}
        <a href="notices.txt">Third-party notices</a>
      </p>
    </main>
  );
}
