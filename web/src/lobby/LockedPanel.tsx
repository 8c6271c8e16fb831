import { Messenger } from "../ui/Messenger";
import "./LockedPanel.css";
import { words } from "./words";

/** In place of the invitation. */
export const LockedPanel = () => (
  <section class="panel locked-panel">
    <Messenger icon="lock" />
    <h2 class="heading">{words().lockHow}</h2>
  </section>
);
