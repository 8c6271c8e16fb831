import type { ComponentChildren } from "preact";
import { words } from "../connection/words";
import { goHome } from "../route";
import { SettingsButton } from "../settings/Settings";
import { Button } from "./Button";
import "./Page.css";
import { Title } from "./Title";

interface Props {
  title: string;
  /** Drawn in place of the title. */
  picture?: ComponentChildren;
  class: string;
  children: ComponentChildren;
}

/** A screen that scrolls, under a bar with the way home and the settings. */
export function Page({ title, picture, class: className, children }: Props) {
  return (
    <main class={`page cloth ${className}`}>
      <div class="page-bar">
        <Button icon="home" label={words().home} onClick={goHome} />
        <Title text={title}>{picture}</Title>
        <SettingsButton />
      </div>
      {children}
    </main>
  );
}
