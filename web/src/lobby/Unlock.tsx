import { hostsHere, type Place } from "../room/place";
import { Button } from "../ui/Button";
import { LockedPanel } from "./LockedPanel";
import { words } from "./words";

/** What somebody sees who wants to invite to a locked room. */
export const Unlock = ({ connection, room }: Place) => (
  <LockedPanel>
    {hostsHere(room) ? (
      <Button paint="sun" icon="qr" onClick={() => connection.ask({ t: "lock", locked: false })}>
        {words().unlock}
      </Button>
    ) : (
      <p class="hint">{words().hostUnlocks}</p>
    )}
  </LockedPanel>
);
