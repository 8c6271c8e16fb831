import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../platform/language/words";
import { Token } from "../players/Token";
import { hostsHere, isMine, aboutAll, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { Messenger } from "../../ui/Messenger";
import { Prompt } from "../../ui/Prompt";
import { SureButton } from "../../ui/SureButton";
import { useLasting } from "../../ui/time";
import { WaysOn } from "./WaysOn";

/** Most code has come by then, and nobody needs to decide anything. */
const SLOW_LOADING_MS = 3_000;

/** For the player whose own code has not come yet. */
export function OwnLoading() {
  const slow = useLasting(true, SLOW_LOADING_MS);
  return (
    <div class="trouble own-loading">
      <Loading />
      {slow && <Prompt icon="hourglass" text={words().frame.stillLoading} />}
    </div>
  );
}

/** In place of the table, so that nobody can study it while the clocks stand still. */
export function Standstill({ onLearn, ...place }: Place & { onLearn: () => void }) {
  const { connection, room } = place;
  const say = words().frame;
  const resume = () => connection.ask({ t: "pause", paused: false });
  const byTeacher = room.in_class?.paused;
  const box = useRef<HTMLDivElement>(null);
  // Not on the button: a key that was meant for the game would end the pause.
  useLayoutEffect(() => box.current?.focus(), []);
  const loading = room.paused ? [] : room.seats.filter((p) => p.loading && !p.stand_in);
  const slow = useLasting(loading.length > 0 || undefined, SLOW_LOADING_MS);
  if (loading.some((player) => isMine(room, player))) return <OwnLoading />;
  if (loading.length > 0) {
    return (
      <div class="trouble standstill" ref={box} tabIndex={-1}>
        <div class="row standstill-players">
          {loading.map((player) => (
            <Token key={player.id} player={player} />
          ))}
        </div>
        <Prompt text={say.loadingFor(aboutAll(loading))} />
        {slow && <WaysOn {...place} players={loading} />}
      </div>
    );
  }
  return (
    <div class="trouble standstill" ref={box} tabIndex={-1}>
      <Messenger icon={byTeacher ? "eye" : room.paused ? "pause" : "hourglass"} />
      <Prompt
        text={byTeacher ? words().classroom.eyesOnTeacher : room.paused ? say.paused : say.waiting}
      />
      {room.paused && room.yours.length > 0 && !byTeacher && (
        <div class="row">
          <Button big paint="leaf" icon="play" onClick={resume}>
            {say.resume}
          </Button>
          <Button icon="help" onClick={onLearn}>
            {words().solo.learn}
          </Button>
        </div>
      )}
      {room.waiting && hostsHere(room) && (
        <SureButton
          icon="flag"
          text={say.endGame}
          onSure={() => connection.ask({ t: "stop", games: room.games })}
        />
      )}
    </div>
  );
}
