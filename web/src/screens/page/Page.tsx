import type { ComponentChildren } from "preact";
import { words } from "../../platform/language/words";
import { goHome } from "../../session/route";
import { SettingsButton } from "../settings/Settings";
import { Button } from "../../ui/Button";
import "./Page.css";
import { Title } from "../../ui/Title";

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
        <Button icon="home" label={words().connection.home} onClick={goHome} />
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
