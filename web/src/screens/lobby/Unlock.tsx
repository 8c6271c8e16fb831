import { words } from "../../platform/language/words";
import { hostsHere, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { LockedPanel } from "./LockedPanel";

/** What somebody sees who wants to invite to a locked room. */
export const Unlock = ({ connection, room }: Place) => (
  <LockedPanel>
    {hostsHere(room) ? (
      <Button paint="sun" icon="qr" onClick={() => connection.ask({ t: "lock", locked: false })}>
        {words().lobby.unlock}
      </Button>
    ) : (
      <p class="hint">{words().lobby.hostUnlocks}</p>
    )}
  </LockedPanel>
);
