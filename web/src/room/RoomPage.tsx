import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Connection } from "../connection/connection";
import { secretKey } from "../connection/key";
import { isFinal } from "../connection/line";
import { TroubleBanner, TroubleScreen } from "../connection/Trouble";
import { Frame } from "../frame/Frame";
import { gameModule } from "../games/modules";
import type { Reason } from "../generated/wire";
import { BigLobby } from "../lobby/BigLobby";
import { Lobby } from "../lobby/Lobby";
import { RoomReplay } from "../replay/Entrances";
import { Result } from "../result/Result";
import { go } from "../route";
import type { IconName } from "../ui/Icon";
import { Loading } from "../ui/Loading";
import { tell } from "../ui/Notices";
import { Door } from "./Door";
import { useRoomNews } from "./news";
import { carryOut, takePlan } from "./opening";
import type { Place } from "./place";
import { forgetRoom, keepRoom } from "./recent";
import { refusalWords } from "./refusalWords";
import { useWakeLock } from "./wakeLock";

const REFUSAL_ICONS: Partial<Record<Reason, IconName>> = {
  frozen: "snow",
  "host-only": "crown",
  "not-now": "hourglass",
  "not-your-turn": "people",
  paused: "pause",
  "room-locked": "lock",
  "too-few-players": "people",
  "too-late": "clock",
};

const tellRefusal = (reason: Reason) =>
  tell(refusalWords()[reason], REFUSAL_ICONS[reason] ?? "warning");

function Inside({ asTable, sharing, ...place }: Place & { asTable: boolean; sharing: boolean }) {
  const { room } = place;
  if (!asTable && room.yours.length === 0) return <Door {...place} />;
  if (room.phase === "playing") return <Frame key={room.games} {...place} />;
  if (room.phase === "over") return <Result {...place} />;
  return asTable ? <BigLobby room={room} /> : <Lobby {...place} sharing={sharing} />;
}

interface Props {
  code: string;
  ticket?: string;
  /** This device is the shared table: it holds no seat. */
  asTable?: boolean;
}

export function RoomPage({ code, ticket, asTable = false }: Props) {
  const [connection] = useState(
    () => new Connection(code, secretKey(asTable ? "table-key" : "key"), tellRefusal),
  );
  const [plan] = useState(() => takePlan(code));
  const [settling, setSettling] = useState(plan !== undefined);
  const { room } = connection.state.value;
  const trouble = connection.trouble.value;

  useLayoutEffect(() => {
    if (!ticket) connection.open();
    if (plan) void carryOut(plan, connection).then(() => setSettling(false));
    return () => connection.close();
  }, []);
  useLayoutEffect(() => {
    if (!ticket) return;
    connection.open(ticket);
    // A ticket works once, and should be neither bookmarked nor passed on.
    go({ at: "room", code }, { replace: true });
  }, [ticket]);
  useEffect(() => {
    if (trouble === "no-room" || trouble === "removed") forgetRoom(code);
    else if (room?.yours.length) keepRoom({ code, game: room.setup.game });
  }, [trouble, room?.yours.length, room?.setup.game]);
  useRoomNews(room);
  useWakeLock();
  // Fetched now, so that it is here before the first race.
  if (room) gameModule(room.setup.game);

  if (trouble && (isFinal(trouble) || !room)) {
    const told = trouble === "lost" ? "unreachable" : trouble;
    return <TroubleScreen key={told} trouble={told} reopen={() => connection.open()} />;
  }
  return (
    <>
      {room && !settling ? (
        <RoomReplay room={room}>
          <Inside {...{ connection, room, asTable }} sharing={plan?.with === "one-device"} />
        </RoomReplay>
      ) : (
        <main class="trouble trouble-screen">
          <Loading />
        </main>
      )}
      {trouble && <TroubleBanner trouble={trouble} />}
    </>
  );
}
