import { t } from "@lingui/core/macro";
import { Dumbbell } from "lucide-preact";
import type { JSX } from "preact";
import { TECHNIQUE_NAMES } from "../play/facts";

/** Leads to a technique's drills, whose arrow leads back. What is no technique has none. */
export function DrillLink({ technique }: { technique: string }): JSX.Element | null {
  const name = TECHNIQUE_NAMES[technique];
  if (!name) return null;
  return (
    <a class="technique-link" href={`#/drill/${technique}`}>
      <Dumbbell aria-hidden="true" />
      <span>{t`Drill: ${name}`}</span>
    </a>
  );
}
