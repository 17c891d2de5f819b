import { t } from "@lingui/core/macro";
import { ChevronLeft, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Where the arrow leads, and what it is called. Home by default. */
  back?: { href: string; label: string };
  left?: ComponentChildren;
  right?: ComponentChildren;
}

export function Header({ title, subtitle, back, left, right }: Props): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Everysquare`;
  }, [title]);
  return (
    <header class="header">
      <div>
        <IconLink icon={ChevronLeft} href={back?.href ?? "#/"} label={back?.label ?? t`Home`} />
        {left}
      </div>
      <hgroup>
        <h1 tabIndex={-1}>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </hgroup>
      <div>{right}</div>
    </header>
  );
}

/** Props that point a header's arrow at the board that the player came from, if any. */
export function backTo(from: string | null): Pick<Props, "back"> {
  return from ? { back: { href: from, label: t`Back` } } : {};
}

export function IconLink(props: { icon: LucideIcon; href: string; label: string }): JSX.Element {
  return (
    <a class="icon" href={props.href} aria-label={props.label} title={props.label}>
      <props.icon aria-hidden="true" />
    </a>
  );
}
