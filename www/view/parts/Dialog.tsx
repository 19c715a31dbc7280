import { signal } from "@preact/signals";
import { type ComponentChild, type ComponentChildren, Fragment } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../strings";
import { Icon } from "./Icon";
import "./dialog.css";

const shown = signal<ComponentChild>();

let opened = 0;

/** It takes the place of any that is open. */
export function openDialog(dialog: ComponentChild): void {
  closeDialog();
  shown.value = <Fragment key={++opened}>{dialog}</Fragment>;
}

export function closeDialog(): void {
  // Closing it by its own method hands the focus back to what opened it.
  document.querySelector("dialog")?.close();
  shown.value = undefined;
}

export function OpenDialog() {
  return <>{shown.value}</>;
}

export function Dialog({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={isWide ? "wide" : undefined}
      aria-labelledby={heading}
      onCancel={closeDialog}
      onMouseDown={(event) => event.target === dialog.current && closeDialog()}
    >
      <div class="dialog-body">
        <div class="bar">
          <h2 id={heading}>{title}</h2>
          <button type="button" class="quiet" aria-label={words().close} onClick={closeDialog}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
