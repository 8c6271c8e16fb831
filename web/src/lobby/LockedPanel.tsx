import type { ComponentChildren } from "preact";
import { Messenger } from "../ui/Messenger";
import "./LockedPanel.css";
import { words } from "./words";

/** In place of the invitation. */
export const LockedPanel = ({ children }: { children?: ComponentChildren }) => (
  <section class="panel locked-panel">
    <Messenger icon="lock" />
    <h2 class="heading">{words().lockHow}</h2>
    {children}
  </section>
);
