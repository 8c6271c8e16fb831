import { useEffect, useRef } from "preact/hooks";
import type { PlayerView } from "../generated/wire";
import { isolate, words } from "../platform/language/words";
import { prompt } from "../platform/senses/speech";
import { Avatar } from "./Avatar";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";
import "./overlays.css";

interface Props {
  player: Pick<PlayerView, "name" | "avatar">;
  /** In place of "no peeking". */
  note?: string;
  /** Beside the note, in place of a closed eye. */
  icon?: IconName;
  onReady: () => void;
}

/** Fills its positioned parent while a shared device changes hands. Draw no secret under it. */
export function HandOver({ player, note, icon = "sleep", onReady }: Props) {
  const say = words().ui;
  const name = isolate(player.name);
  const cover = useRef<HTMLDivElement>(null);
  useEffect(() => {
    prompt(say.onlyFor({ name }));
    cover.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [name]);
  return (
    <div class="hand-over" ref={cover}>
      <div class="hand-over-picture">
        <Icon name="phone" />
        <Icon name="right" />
        <Avatar avatar={player.avatar} />
      </div>
      <h2>{say.onlyFor({ name })}</h2>
      <p>
        <Icon name={icon} /> {note ?? say.noPeeking}
      </p>
      <Button big paint="sun" icon="eye" onClick={onReady}>
        {say.itsMe({ name })}
      </Button>
    </div>
  );
}
