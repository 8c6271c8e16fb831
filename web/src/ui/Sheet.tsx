import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../platform/language/words";
import { announcements } from "../platform/senses/speech";
import { useBack } from "./back";
import { Button } from "./Button";
import { Notices, sheets } from "./Notices";
import "./Sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. Escape, Back and a tap beside it close it too. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [oldNews] = useState(() => announcements.peek().at(-1)?.id);
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    sheets.value = [...sheets.peek(), heading];
    return () => {
      sheets.value = sheets.peek().filter((sheet) => sheet !== heading);
      // Closing gives the focus back to whatever opened it.
      element?.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        <Button icon="close" label={words().ui.close} onClick={onClose} />
      </div>
      <div class="sheet-body">{children}</div>
      <Notices sheet={heading} since={oldNews} />
    </dialog>
  );
}
