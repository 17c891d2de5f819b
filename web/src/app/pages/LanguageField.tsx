import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { LANGUAGE_KEY } from "../../language/active";
import { isLanguage, LANGUAGES } from "../../language/languages";
import { local, localTrouble } from "../../store/local";
import { Select } from "../../ui/Select";

const AUTOMATIC = "auto";

/** A page keeps its language for life, so a new choice comes in by a reload. */
export function LanguageField(): JSX.Element {
  const refused = useSignal(false);
  const choose = (code: string): void => {
    // Storage that refuses this may hold back games too, which a reload would lose.
    if (local.set(LANGUAGE_KEY, code) && !localTrouble.peek()) location.reload();
    else refused.value = true;
  };
  return (
    <>
      <Select
        label={t`Language`}
        options={[AUTOMATIC, ...Object.keys(LANGUAGES)]}
        value={local.get(LANGUAGE_KEY) ?? AUTOMATIC}
        name={(code) => (isLanguage(code) ? LANGUAGES[code] : t`Same as the browser`)}
        choose={choose}
      />
      {refused.value && (
        <p role="status" data-tone="trouble">
          {t`The language cannot be changed while this browser refuses to save.`}
        </p>
      )}
    </>
  );
}
