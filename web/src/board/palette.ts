/** The pairs' colours. They are the same in both themes, so that a screenshot of either reads back. */

export interface Paint {
  fill: string;
  /** The colour of a letter on it. */
  letter: string;
}

interface Swatch {
  name: string;
  /** The letter that stands for it in text grids of Flow Free boards. */
  initial: string;
  fill: string;
  /** The same colour at full strength, as other apps paint it. */
  vivid: string;
  /** It is dark enough to need a white letter. */
  dark?: true;
}

/**
 * The closest two fills are 18 apart by CIEDE2000. The first eight, which small boards use, are
 * still 9 apart under simulated protanopia and deuteranopia.
 */
export const PALETTE: readonly Swatch[] = [
  { name: "red", initial: "R", fill: "#f75c52", vivid: "#ff0000" },
  { name: "blue", initial: "B", fill: "#4399f5", vivid: "#0000ff" },
  { name: "yellow", initial: "Y", fill: "#f5d442", vivid: "#ffff00" },
  { name: "green", initial: "G", fill: "#25b677", vivid: "#008000" },
  { name: "purple", initial: "P", fill: "#9e4bcf", vivid: "#800080", dark: true },
  { name: "orange", initial: "O", fill: "#fb9433", vivid: "#ff8000" },
  { name: "cyan", initial: "C", fill: "#62dcec", vivid: "#00ffff" },
  { name: "magenta", initial: "M", fill: "#ec56b8", vivid: "#ff00ff" },
  { name: "lime", initial: "g", fill: "#9be65a", vivid: "#00ff00" },
  { name: "tan", initial: "T", fill: "#a5834f", vivid: "#a08850" },
  { name: "navy", initial: "b", fill: "#2f54c9", vivid: "#000090", dark: true },
  { name: "pink", initial: "p", fill: "#fbb0d0", vivid: "#ff80e0" },
  { name: "maroon", initial: "m", fill: "#a8323e", vivid: "#a02828", dark: true },
  { name: "teal", initial: "c", fill: "#0f7b85", vivid: "#008080", dark: true },
  { name: "grey", initial: "A", fill: "#9293ac", vivid: "#a0a0a0" },
  { name: "white", initial: "W", fill: "#d2cfc4", vivid: "#ffffff" },
];

/** The nth colour, from 1. */
export function paint(nth: number): Paint {
  const known = PALETTE[nth - 1];
  return {
    // Past the palette, the golden angle keeps neighbouring values far apart in hue.
    fill: known?.fill ?? `oklch(0.76 0.13 ${(nth * 137.5) % 360})`,
    letter: known?.dark ? "#ffffff" : "#14161c",
  };
}
