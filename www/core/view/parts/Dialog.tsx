import { signal } from "@preact/signals";
import { type ComponentChild, type ComponentChildren, Fragment } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../strings";
import { Button, type ButtonProps, IconButton } from "./Button";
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
  document.querySelector<HTMLDialogElement>("dialog:not(.question)")?.close();
  shown.value = undefined;
}

export function OpenDialog() {
  return <>{shown.value}</>;
}

/** A button that opens its child. */
export function DialogButton({ children, ...button }: Omit<ButtonProps, "onPress">) {
  return <Button class="quiet" {...button} onPress={() => openDialog(children)} />;
}

interface DialogProps {
  title: string;
  isWide?: boolean;
  /** If so, a stray click outside does not close it, which would throw away what was typed. */
  isForm?: boolean;
  /** Makes it a question, which stands over any other dialog until this is called. */
  onDismiss?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, isForm, onDismiss, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function close(): void {
    dialog.current?.close();
    (onDismiss ?? closeDialog)();
  }
  return (
    <dialog
      ref={dialog}
      class={onDismiss ? "question" : isWide ? "wide" : undefined}
      aria-labelledby={heading}
      onCancel={close}
      onMouseDown={(event) => !isForm && event.target === dialog.current && close()}
    >
      <div class="dialog-body">
        <div class="bar">
          <h2 id={heading}>{title}</h2>
          <IconButton label={words().close} icon="close" onPress={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function DialogSection({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="dialog-section">
      <h3>{title}</h3>
      <div>{children}</div>
    </section>
  );
}
