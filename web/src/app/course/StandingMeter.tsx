import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { encountersWith, standingOf } from "../../play/practice";
import { practice } from "../../store/practice";

const WORDS = {
  new: t`Not tried`,
  weak: t`Needs work`,
  fair: t`Improving`,
  strong: t({ message: "Strong", comment: "How well the player knows a technique" }),
};

/** How the player stands with a technique: up to three bars, with a word under them. */
export function StandingMeter({ technique }: { technique: string }): JSX.Element {
  const standing = standingOf(encountersWith(practice.value, technique));
  return (
    <small class="standing" data-standing={standing}>
      <span>
        <i />
        <i />
        <i />
      </span>
      {WORDS[standing]}
    </small>
  );
}
