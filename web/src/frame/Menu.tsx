import { useState } from "preact/hooks";
import { words as homeWords } from "../connection/words";
import { InviteSheet } from "../invite/Invite";
import { words as inviteWords } from "../invite/words";
import { TableRules } from "../lobby/TableRules";
import { Unlock } from "../lobby/Unlock";
import { Players } from "../players/Players";
import { PrivacyButton } from "../privacy/PrivacyButton";
import { hostsHere, isMine, seatsHere, type Place } from "../room/place";
import { goHome } from "../route";
import { SettingsSheet } from "../settings/Settings";
import { words as settingsWords } from "../settings/words";
import { words as soloWords } from "../solo/words";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { SureButton } from "../ui/SureButton";
import { words } from "./words";

export function Menu({ onLearn, ...place }: Place & { onLearn: () => void }) {
  const { connection, room } = place;
  const say = words();
  const [open, setOpen] = useState<"menu" | "invite" | "settings" | null>(null);
  const [pausedHere, setPausedHere] = useState(false);
  const pause = (paused: boolean) => connection.ask({ t: "pause", paused });
  // With nobody on another device to keep waiting, the game stands still behind the menu.
  const alone = room.seats.every((player) => player.bot || isMine(room, player));
  function show() {
    const pauses = alone && seatsHere(room).length > 0 && !room.paused;
    if (pauses) void pause(true);
    setPausedHere(pauses);
    setOpen("menu");
  }
  function close() {
    if (pausedHere) void pause(false);
    setOpen(null);
  }
  const closing = (then: () => unknown) => () => {
    setOpen(null);
    then();
  };
  const plays = room.yours.length > 0;
  return (
    <>
      <Button icon="menu" label={say.menu} onClick={show} />
      {open === "menu" && (
        <Sheet title={say.menu} onClose={close}>
          {plays && (pausedHere || !room.paused) && (
            <Button big paint="sun" icon="pause" onClick={closing(() => pause(true))}>
              {say.pause}
            </Button>
          )}
          <div class="row">
            <Button icon="help" onClick={closing(onLearn)}>
              {soloWords().learn}
            </Button>
            <Button icon="qr" onClick={() => setOpen("invite")}>
              {inviteWords().invite}
            </Button>
            <Button icon="sliders" onClick={() => setOpen("settings")}>
              {settingsWords().settings}
            </Button>
            <Button icon="home" onClick={goHome}>
              {homeWords().home}
            </Button>
            <PrivacyButton />
          </div>
          {plays && <Players {...place} />}
          {hostsHere(room) && (
            <>
              <TableRules {...place} />
              <SureButton
                icon="flag"
                text={say.endGame}
                onSure={() => connection.ask({ t: "stop", games: room.games })}
              />
            </>
          )}
        </Sheet>
      )}
      {open === "invite" && !room.locked && <InviteSheet code={room.code} onClose={close} />}
      {open === "invite" && room.locked && (
        <Sheet title={inviteWords().invite} onClose={close}>
          <Unlock {...place} />
        </Sheet>
      )}
      {open === "settings" && <SettingsSheet onClose={close} />}
    </>
  );
}
