/** The page is in a frame, as part of someone else's site. */
export const framed = window.self !== window.top;

let touched = false;
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (touched = true), true);

/** The page is framed and has never been used, so its reader may be looking elsewhere. */
export function isUnattended(): boolean {
  return framed && !touched;
}
