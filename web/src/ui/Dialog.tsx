import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  cancel: string;
  confirm?: { label: string; run(): void };
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, cancel, confirm, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    dialog.current?.close();
    onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <div class="buttons">
        <button type="button" class="button" onClick={close}>
          {cancel}
        </button>
        {confirm && (
          <button
            type="button"
            class="button primary"
            onClick={() => {
              close();
              confirm.run();
            }}
          >
            {confirm.label}
          </button>
        )}
      </div>
    </dialog>
  );
}
