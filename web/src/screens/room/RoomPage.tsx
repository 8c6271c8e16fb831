import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Connection, type Refusal } from "../../session/connection/connection";
import { keysFor } from "../../session/connection/key";
import { isFinal } from "../../session/connection/socket";
import { LoadingScreen, TroubleBanner, TroubleScreen } from "../../session/connection/Trouble";
import { Frame } from "../frame/Frame";
import { later } from "../page/later";
import { RoomReplay } from "../replay/Entrances";
import { Result } from "../result/Result";
import { go } from "../../session/route";
import type { IconName } from "../../ui/Icon";
import { tell } from "../../ui/Notices";
import { Door } from "./Door";
import { useRoomNews } from "./news";
import { carryOut, takePlan } from "../../session/opening";
import type { Place } from "../../session/place";
import { forgetRoom, keepRoom } from "../../session/recent";
import { useGameCode, useKeptPlayers, useSeatWarning, useUpgrades, useWayBack } from "./upkeep";
import { useWakeLock } from "./wakeLock";
import { refusalText } from "../../session/refusalText";

const lobbies = () => import("../lobby/lobbies");
const Lobby = later(async () => (await lobbies()).Lobby);
const BigLobby = later(async () => (await lobbies()).BigLobby);

const REFUSAL_ICONS: Partial<Record<Refusal, IconName>> = {
  "cut-off": "unplugged",
  frozen: "snow",
  "host-only": "crown",
  "not-now": "hourglass",
  "not-your-turn": "people",
  paused: "pause",
  "too-few-players": "people",
  "too-late": "clock",
};

const tellRefusal = (reason: Refusal) =>
  tell(refusalText(reason), REFUSAL_ICONS[reason] ?? "warning");

function Inside({ asTable, sharing, ...place }: Place & { asTable: boolean; sharing: boolean }) {
  const { room } = place;
  if (!asTable && room.yours.length === 0) return <Door {...place} />;
  if (room.phase === "playing") return <Frame key={room.games} {...place} />;
  if (room.phase === "over") return <Result {...place} />;
  return asTable ? <BigLobby {...place} /> : <Lobby {...place} sharing={sharing} />;
}

interface Props {
  code: string;
  ticket?: string;
  /** This device is the shared table: it holds no seat. */
  asTable?: boolean;
}

export function RoomPage({ code, ticket, asTable = false }: Props) {
  const [connection] = useState(() => new Connection(code, keysFor({ asTable }), tellRefusal));
  const [plan] = useState(() => takePlan(code));
  const [settling, setSettling] = useState(plan !== undefined);
  const { room, play } = connection.state.value;
  const trouble = connection.trouble.value;
  const passing = trouble ?? (connection.stalled.value ? "lost" : null);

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
  useRoomNews(room, play?.stage.race ?? false);
  // A game against robots begins with no lobby, but its result leads to one.
  if (plan?.with !== "bots" || room?.phase === "over") (asTable ? BigLobby : Lobby).fetch();
  useKeptPlayers(room);
  useWakeLock();
  useGameCode(connection, room?.setup.game);
  useUpgrades(connection);
  useWayBack(connection);
  useSeatWarning(Boolean(room?.yours.length));

  if (trouble && (isFinal(trouble) || !room)) {
    const told = trouble === "lost" ? "unreachable" : trouble;
    return (
      <TroubleScreen
        key={told}
        trouble={told}
        wasInside={Boolean(room)}
        reopen={() => connection.open()}
      />
    );
  }
  return (
    <>
      {room && !settling ? (
        <RoomReplay room={room}>
          <Inside {...{ connection, room, asTable }} sharing={plan?.with === "one-device"} />
        </RoomReplay>
      ) : (
        <LoadingScreen />
      )}
      {passing && <TroubleBanner trouble={passing} />}
    </>
  );
}
