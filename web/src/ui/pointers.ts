let waiting: (() => void)[] | null = null;

addEventListener("pointerdown", () => (waiting ??= []), true);
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(
    name,
    () => {
      for (const resume of waiting ?? []) resume();
      waiting = null;
    },
    true,
  );
}

/** Settles once no pointer is down. Background work waits on it, to leave a drag the processor. */
export function pointerLifted(): Promise<void> {
  return new Promise((resume) => (waiting ? waiting.push(resume) : resume()));
}
