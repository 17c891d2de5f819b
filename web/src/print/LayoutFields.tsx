import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { MAX_SET_TITLE } from "../play/sets";
import type { Layout } from "../store/printing";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";

const PAPERS = { a4: "A4", letter: t({ message: "Letter", context: "paper size" }) };
const EXTRAS = [
  ["answers", t`Answers`],
  ["nameLine", t({ message: "Name line", comment: "A line on the sheet for a pupil’s name" })],
  ["example", t`Worked example`],
] as const;
/** Where Letter is the usual paper. */
const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO|VE)\b/;

export function firstLayout(perPage: Layout["perPage"]): Layout {
  const paper = LETTER_LANDS.test(navigator.language) ? "letter" : "a4";
  return { perPage, paper, title: "", answers: false, nameLine: false, example: false };
}

interface Props {
  layout: Layout;
  set(change: Partial<Layout>): void;
}

export function LayoutFields({ layout, set }: Props): JSX.Element {
  return (
    <>
      <Select
        label={t`Boards a page`}
        options={[1, 2, 4, 6] as const}
        value={layout.perPage}
        choose={(perPage) => set({ perPage })}
      />
      <Select
        label={t`Paper`}
        options={["a4", "letter"] as const}
        value={layout.paper}
        name={(name) => PAPERS[name]}
        choose={(paper) => set({ paper })}
      />
      <label class="field title">
        {t`Title`}
        <input
          type="text"
          placeholder={t`Optional`}
          maxLength={MAX_SET_TITLE}
          value={layout.title}
          onInput={({ currentTarget }) => set({ title: currentTarget.value })}
        />
      </label>
      <div class="extras">
        {EXTRAS.map(([key, label]) => (
          <Switch key={key} label={label} on={layout[key]} set={(on) => set({ [key]: on })} />
        ))}
      </div>
    </>
  );
}
