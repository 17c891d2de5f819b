/** Attributes on the root element, which the stylesheets follow. */
import { effect } from "@preact/signals";
import { offline } from "../offline/offline";
import { settings } from "../store/settings";
import { framed } from "../ui/frame";

export function followAppearance(): void {
  const { dataset } = document.documentElement;
  if (framed) dataset.framed = "";
  const bars = [...document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')];
  const [light, dark] = bars.map(({ content }) => content);
  effect(() => {
    const { theme } = settings.value;
    dataset.theme = theme;
    const colours = { system: [light, dark], light: [light, light], dark: [dark, dark] }[theme];
    for (const [index, bar] of bars.entries()) bar.content = colours[index] ?? "";
  });
  effect(() => {
    dataset.offline = offline.value;
  });
  // Play moves the focus for pointers too, so `:focus-visible` cannot tell when to show it.
  addEventListener("keydown", () => (dataset.input = "keys"), true);
  addEventListener("pointerdown", () => (dataset.input = "pointer"), true);
}
