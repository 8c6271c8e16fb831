import type { ComponentChildren } from "preact";
import { words } from "../../platform/language/words";
import { Messenger } from "../../ui/Messenger";
import "./LockedPanel.css";

/** In place of the invitation. */
export const LockedPanel = ({ children }: { children?: ComponentChildren }) => (
  <section class="panel locked-panel">
    <Messenger icon="lock" />
    <h2 class="heading">{words().lobby.lockHow}</h2>
    {children}
  </section>
);
