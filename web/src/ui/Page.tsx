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
  /** Stays in sight below the part that scrolls, and never covers any of it. */
  foot?: ComponentChildren;
  class: string;
  children: ComponentChildren;
}

/** A screen that scrolls, under a bar with the way home and the settings. */
export function Page({ title, picture, foot, class: className, children }: Props) {
  const page = (
    <div class={`page cloth ${className}`}>
      <div class="page-bar">
        <Button icon="home" label={words().home} onClick={goHome} />
        <Title text={title}>{picture}</Title>
        <SettingsButton />
      </div>
      {children}
    </div>
  );
  if (!foot) return <main>{page}</main>;
  return (
    <main class="page-with-foot">
      <div class="page-scroller">{page}</div>
      {foot}
    </main>
  );
}
