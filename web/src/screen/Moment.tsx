import { CalendarCheck, Flame, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Milestone } from "../session/achievements";
import { milestoneText } from "./resultLines";

const SHOWN_MS = 3000;
const SPARKS = 12;
const ICONS = { streak: Flame, pack: Trophy, day: CalendarCheck };

/** A milestone's badge, which floats over the board and takes no press. The result has its words. */
export function Moment({ milestone }: { milestone: Milestone }): JSX.Element | null {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const Icon = ICONS[milestone.kind];
  return over ? null : (
    <div class="moment" data-moment={milestone.kind} aria-hidden="true">
      <span>
        <Icon />
        {Array.from({ length: SPARKS }, (_, index) => (
          <i key={index} style={{ rotate: `${index / SPARKS}turn` }} />
        ))}
      </span>
      {milestoneText(milestone)}
    </div>
  );
}
