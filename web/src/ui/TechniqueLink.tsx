import { t } from "@lingui/core/macro";
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { TECHNIQUE_NAMES } from "../play/facts";

/** Leads to a technique's page, which has the key to the marks and the way back. */
export function TechniqueLink({ technique }: { technique: string }): JSX.Element | null {
  const name = TECHNIQUE_NAMES[technique];
  if (!name) return null;
  return (
    <a
      class="technique-link"
      href={`#/techniques/${technique}/hint`}
      aria-label={t({
        message: `${name}: technique and key`,
        comment: "The key is a legend of the marks",
      })}
    >
      <BookOpen aria-hidden="true" />
      <span>{name}</span>
    </a>
  );
}
