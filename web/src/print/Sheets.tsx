import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The engine's pages, which are both the preview and all that is printed. */
export function Sheets({
  pages,
  stale,
}: {
  pages: readonly string[];
  stale: boolean;
}): JSX.Element {
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const parser = new DOMParser();
    const sheets = pages.map(
      (page) => parser.parseFromString(page, "image/svg+xml").documentElement,
    );
    holder.current?.replaceChildren(...sheets);
    const [first] = sheets;
    if (!first) return;
    // The paper is the engine's choice, and the policy on styles forbids a style element. With no
    // margin, the browser has nowhere to put its own heading and address.
    const paper = new CSSStyleSheet();
    const [width, height] = [first.getAttribute("width"), first.getAttribute("height")];
    paper.replaceSync(
      `@page { size: ${width} ${height}; margin: 0 } .sheets { --paper: ${width} }`,
    );
    document.adoptedStyleSheets = [paper];
    return () => {
      document.adoptedStyleSheets = [];
    };
  }, [pages]);
  return <section class="sheets" aria-label={t`Preview`} aria-busy={stale} ref={holder} />;
}
