import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../connection/state";
import { lid } from "../games/catalogue";
import { Kept } from "../games/kept";
import type { AnyGame } from "../games/modules";
import { WithGame } from "../games/WithGame";
import { InviteCorner } from "../invite/Invite";
import { hostsHere, seatsHere, type Place } from "../room/place";
import { Solo } from "../solo/Solo";
import { words as soloWords } from "../solo/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Loading } from "../ui/Loading";
import { mediaSignal } from "../ui/media";
import { Messenger } from "../ui/Messenger";
import { Prompt } from "../ui/Prompt";
import { SureButton } from "../ui/SureButton";
import { Title } from "../ui/Title";
import { Chips } from "./Chips";
import "./Frame.css";
import { Menu } from "./Menu";
import { Offers } from "./Offers";
import { LatestPhotoFinish } from "./PhotoFinish";
import { TimeBar } from "./TimeBar";
import { words } from "./words";

const widescreen = mediaSignal("(min-aspect-ratio: 3 / 2)");

/** A screen that only watches has the invitation in its bar. Players need the width to play in. */
const barFor = (seats: number) =>
  seats === 0 || (seats === 1 && widescreen.value) ? "wide" : "narrow";

function Table({ connection, room, play, game }: Place & { play: Play; game: AnyGame }) {
  const { stopwatch, state, act } = connection;
  useLayoutEffect(() => stopwatch.drawn(play), [play]);
  return (
    <game.Screen
      view={play.view}
      hands={play.hands}
      seats={seatsHere(room)}
      players={room.seats}
      stage={play.stage}
      options={room.setup.options}
      settings={room.setup.settings}
      aid={state.peek().aid}
      frozenUntil={stopwatch.thaws(play)}
      act={act}
    />
  );
}

/** In place of the table, so that nobody can study it while the clocks stand still. */
function Standstill({ connection, room, onLearn }: Place & { onLearn: () => void }) {
  const say = words();
  const resume = () => connection.ask({ t: "pause", paused: false });
  const box = useRef<HTMLDivElement>(null);
  // Not on the button: a key that was meant for the game would end the pause.
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <div class="trouble standstill" ref={box} tabIndex={-1}>
      <Messenger icon={room.paused ? "pause" : "hourglass"} />
      <Prompt text={room.paused ? say.paused : say.waiting} />
      {room.paused && room.yours.length > 0 && (
        <div class="row">
          <Button big paint="leaf" icon="play" onClick={resume}>
            {say.resume}
          </Button>
          <Button icon="help" onClick={onLearn}>
            {soloWords().learn}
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

/** Everything around a game in progress. */
export function Frame(place: Place) {
  const { connection, room } = place;
  const { play, scores } = connection.state.value;
  const { game } = room.setup;
  const seated = seatsHere(room).length > 0;
  const [learning, setLearning] = useState(false);
  const [kept] = useState(() => new Map<string, unknown>());

  const pause = () => connection.ask({ t: "pause", paused: true });
  async function learn() {
    if (seated && !room.paused && (await pause()).refused) return;
    setLearning(true);
  }
  // Whoever has a seat learns only during a pause, and is back at the table when it ends.
  const mayLearn = room.paused || !seated;
  useLayoutEffect(() => void (mayLearn || setLearning(false)), [mayLearn]);
  if (learning && mayLearn) {
    return <Solo kind="learn" game={game} onDone={() => setLearning(false)} />;
  }

  return (
    <main
      class="frame"
      data-stage={play?.stage.name}
      data-open={play?.stage.open || undefined}
      data-bar={barFor(seatsHere(room).length)}
      data-seats={room.seats.length}
    >
      <Title class="sr-only" text={lid(game).title} />
      <div class="frame-bar">
        <Chips room={room} scores={scores} />
        {room.yours.length === 0 && !room.locked && <InviteCorner code={room.code} />}
        <div class="frame-buttons">
          {seated && !room.paused && (
            <Button class="frame-pause" icon="pause" label={words().pause} onClick={pause} />
          )}
          <Menu {...place} onLearn={learn} />
        </div>
      </div>
      <TimeBar stage={play?.stage} />
      <div class="game-box">
        {room.paused || room.waiting ? (
          <Standstill {...place} onLearn={learn} />
        ) : (
          <Kept.Provider value={kept}>
            <WithGame game={game}>
              {(module) => (play ? <Table {...place} play={play} game={module} /> : <Loading />)}
            </WithGame>
          </Kept.Provider>
        )}
      </div>
      {!seated && room.yours.length > 0 && (
        <p class="frame-watching">
          <Icon name="eye" />
          {words().watching}
        </p>
      )}
      <Offers {...place} racing={play?.stage.race ?? false} onLearn={learn} />
      <LatestPhotoFinish play={play} players={room.seats} />
    </main>
  );
}
