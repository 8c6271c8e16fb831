import { useLayoutEffect, useState } from "preact/hooks";
import type { Play, RoomState } from "../../session/connection/state";
import { lid } from "../../games/catalogue";
import { Kept } from "../../games/kept";
import { gameModule, type AnyGame } from "../../games/modules";
import { WithGame } from "../../games/WithGame";
import { InviteCorner } from "../invite/Invite";
import { words } from "../../platform/language/words";
import { JoinIn } from "../players/JoinIn";
import { seatsHere, type Place } from "../../session/place";
import { Solo } from "../solo/Solo";
import { Button } from "../../ui/Button";
import { GameBox } from "../../ui/GameBox";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { mediaSignal } from "../../platform/media";
import { usePassed } from "../../ui/time";
import { Title } from "../../ui/Title";
import { Chips } from "./Chips";
import "./Frame.css";
import { Menu } from "./Menu";
import { Offers } from "./Offers";
import { LatestPhotoFinish } from "../replay/PhotoFinish";
import { OwnLoading, Standstill } from "./Standstill";
import { TimeBar } from "./TimeBar";

const widescreen = mediaSignal("(min-aspect-ratio: 3 / 2)");

/** A screen that only watches has the invitation in its bar. Players need the width to play in. */
const barFor = (seats: number) =>
  seats === 0 || (seats === 1 && widescreen.value) ? "wide" : "narrow";

function GameScreen({ connection, room, play, game }: Place & { play: Play; game: AnyGame }) {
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
      hint={play.hint}
      hints={play.hints}
      headStarts={play.headStarts}
      frozenUntil={stopwatch.thaws(play)}
      act={act}
      hold={stopwatch.hold}
    />
  );
}

/** How far into a game's last scene its points have been shown being won. */
const TOLD_BY = 0.7;

/** The chips count a scene's points when it ends. After the last there are no chips to do so. */
function useScores({ play, scores }: RoomState): number[] | undefined {
  const { beganAt = 0, endsAt } = play?.view.winners.length ? play.stage : {};
  return usePassed(endsAt && beganAt + (endsAt - beganAt) * TOLD_BY) ? play?.view.scores : scores;
}

/** Everything around a game in progress. */
export function Frame(place: Place) {
  const { connection, room } = place;
  const { play } = connection.state.value;
  const scores = useScores(connection.state.value);
  const { game } = room.setup;
  const seated = seatsHere(room).length > 0;
  const mayJoin = room.yours.length === 0 && !room.in_class;
  const [learning, setLearning] = useState(false);
  const [kept] = useState(() => new Map<string, unknown>());

  const pause = () => connection.ask({ t: "pause", paused: true });
  async function learn() {
    if (seated && !room.paused && (await pause()).refused) return;
    setLearning(true);
  }
  const stopLearning = () => setLearning(false);
  // Whoever has a seat learns only during a pause, and is back at the table when it ends.
  const mayLearn = room.paused || !seated;
  useLayoutEffect(() => void (mayLearn || setLearning(false)), [mayLearn]);
  if (learning && mayLearn) {
    return <Solo kind="learn" game={game} onDone={stopLearning} onBack={stopLearning} />;
  }

  return (
    <main
      class="frame"
      data-stage={play?.stage.name}
      data-open={play?.stage.open || undefined}
      data-bar={barFor(seatsHere(room).length)}
      data-own-arrows={(seated && !room.paused) || undefined}
      data-seats={room.seats.length}
    >
      <Title class="sr-only" text={lid(game).title} />
      <div class="frame-bar">
        <Chips room={room} scores={scores} />
        {mayJoin && !room.locked && <InviteCorner code={room.code} />}
        <div class="frame-buttons">
          {seated && !room.paused && !room.in_class && (
            <Button class="frame-pause" icon="pause" label={words().frame.pause} onClick={pause} />
          )}
          {mayJoin && <JoinIn round room={room} />}
          {(mayJoin || room.yours.length > 0) && <Menu {...place} onLearn={learn} />}
        </div>
      </div>
      <TimeBar stage={play?.stage} />
      <GameBox>
        {room.paused || (room.waiting && gameModule(game) !== "failed") ? (
          <Standstill {...place} onLearn={learn} />
        ) : gameModule(game) === undefined ? (
          <OwnLoading />
        ) : (
          <Kept.Provider value={kept}>
            <WithGame game={game}>
              {(module) =>
                play ? <GameScreen {...place} play={play} game={module} /> : <Loading />
              }
            </WithGame>
          </Kept.Provider>
        )}
      </GameBox>
      {!seated && room.yours.length > 0 && (
        <p class="frame-watching">
          <Icon name="eye" />
          {words().frame.watching}
        </p>
      )}
      {mayJoin && (
        <p class="frame-watching frame-join">
          <JoinIn room={room} />
        </p>
      )}
      <Offers {...place} play={play} onLearn={learn} />
      <LatestPhotoFinish play={play} players={room.seats} />
    </main>
  );
}
