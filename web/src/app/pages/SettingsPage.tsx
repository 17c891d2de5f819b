import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { playSample } from "../../screen/sounds";
import { exportAll, importAll } from "../../store/backup";
import { erasesStorage } from "../../store/erasure";
import { type Settings, THEMES } from "../../store/schemas";
import { changeSettings, settings } from "../../store/settings";
import { download } from "../../ui/clipboard";
import { backTo, Header } from "../../ui/Header";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { today } from "../../ui/today";
import { messageOf } from "../../ui/words";
import { ERASURE_ADVICE } from "../ErasureNotice";
import { importNews, type News } from "./importNews";
import { LanguageField } from "./LanguageField";

const SWITCHES = [
  ["letters", t`Letters`, t`Numberlink’s dots carry a letter as well as a colour.`],
  ["pegs", t`Pictures`, t`In Waypoints, each number stands with a picture that looks like it.`],
  ["hideClock", t`Hide the clock`, t`Your time still shows when you finish.`],
  ["sounds", t`Sounds`, t`Quiet notes as you draw, and when you finish.`],
  ["vibration", t`Vibration`, t`On devices that can.`],
] as const;

const THEME_NAMES: Record<Settings["theme"], string> = {
  system: t({ message: "System", context: "theme" }),
  light: t({ message: "Light", context: "theme" }),
  dark: t({ message: "Dark", context: "theme" }),
};

function Backup(): JSX.Element {
  const said = useSignal<News | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  const save = async (): Promise<void> => {
    const { text, whole } = await exportAll();
    download(`everysquare-${today.peek()}.json`, "application/json", text);
    said.value = whole
      ? { text: t`Exported.` }
      : {
          text: t`Exported what could be read. Older records may be missing from the file.`,
          bad: true,
        };
  };

  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      said.value = importNews(await importAll(file));
    } catch (error) {
      const problem = messageOf(error);
      said.value = { text: t`${problem} Nothing was changed.`, bad: true };
    }
    input.value = "";
  };

  return (
    <section class="card">
      <h2>{t`Your data`}</h2>
      <p>
        {t`Records and saved games live in this browser alone. Export them to keep a copy, or to move to another device. Importing adds to the records and games here, and takes the file’s settings.`}
      </p>
      {erasesStorage() && <p>{ERASURE_ADVICE}</p>}
      <div class="buttons">
        <button type="button" class="button" onClick={save}>
          {t`Export`}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t`Import`}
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
      <Header title={t`Settings`} {...backTo(from)} />
      <div class="card">
        <LanguageField />
        <Select<Settings["theme"]>
          label={t`Theme`}
          options={THEMES}
          value={now.theme}
          name={(theme) => THEME_NAMES[theme]}
          choose={(theme) => changeSettings({ theme })}
        />
        {SWITCHES.map(([name, label, note]) => (
          <Switch
            key={name}
            label={label}
            note={note}
            on={now[name]}
            set={(on) => {
              changeSettings({ [name]: on });
              if (name === "sounds" && on) playSample();
            }}
          />
        ))}
      </div>
      <Backup />
      <p class="fine">
        {t`Everysquare is free software, under the MIT licence.`}{" "}
        <a href="notices.txt">{t`Third-party notices`}</a>
      </p>
    </main>
  );
}
