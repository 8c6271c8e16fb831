import { useEffect, useState } from "preact/hooks";
import type { Play } from "../../session/connection/state";
import type { PhotoFinish as Finish, PlayerView } from "../../generated/wire";
import { seconds } from "../../platform/language/format";
import { isolate, words } from "../../platform/language/words";
import { announce } from "../../platform/senses/speech";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import "./PhotoFinish.css";

const SHOWN_MS = 4_000;
/** The scene that tells, tile by tile, who was right. A photo finish would give that away. */
const SUSPENSE = "check";
/** By this long before its end, it has told all. */
const ALL_TOLD_MS = 1_500;

interface Props {
  finish: Finish;
  /** By seat. */
  players: Pick<PlayerView, "name" | "avatar">[];
}

function lanesOf({ finish, players }: Props) {
  const { winner, winner_ms, runner_up, runner_up_ms } = finish;
  // As many digits as it takes to tell the two apart.
  const apart = (digits: number) => seconds(winner_ms, digits) !== seconds(runner_up_ms, digits);
  const digits = [2, 3, 4].find(apart) ?? 2;
  const lane = (seat: number, ms: number) => ({ ...players[seat], time: seconds(ms, digits) });
  return [lane(winner, winner_ms), lane(runner_up, runner_up_ms)];
}

const titleOf = ({ winner_ms, runner_up_ms }: Finish) =>
  winner_ms === runner_up_ms ? words().frame.byLot : words().frame.photoFinish;

/** Two runners at the line, with their times. */
export function PhotoFinish(props: Props) {
  return (
    <div class="photo-finish">
      <strong>
        <Icon name="camera" />
        {titleOf(props.finish)}
      </strong>
      {lanesOf(props).map(({ name, avatar = 0, time }, place) => (
        <p key={place}>
          <bdi>{name}</bdi>
          <Avatar avatar={avatar} />
          <b>{time}</b>
        </p>
      ))}
    </div>
  );
}

function Snapshot(props: Props & { onDone: () => void }) {
  useEffect(() => {
    const lanes = lanesOf(props).map(({ name = "", time }) => `${isolate(name)} ${time}`);
    announce(`${titleOf(props.finish)} ${lanes.join(", ")}`);
    const timer = setTimeout(props.onDone, SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="frame-snapshot" aria-hidden="true">
      <PhotoFinish {...props} />
    </div>
  );
}

function useSuspense(stage: Play["stage"] | undefined): boolean {
  const [toldAt, setToldAt] = useState<number>();
  const due = stage?.name === SUSPENSE && stage.endsAt ? stage.endsAt - ALL_TOLD_MS : undefined;
  useEffect(() => {
    if (due === undefined) return;
    const timer = setTimeout(() => setToldAt(due), due - performance.now());
    return () => clearTimeout(timer);
  }, [due]);
  return due !== undefined && due !== toldAt;
}

/** Shown for a moment after its race, and never over the next. */
export function LatestPhotoFinish({ play, players }: { play?: Play; players: PlayerView[] }) {
  const [seen, setSeen] = useState<number>();
  const finish = play?.photoFinish;
  const suspense = useSuspense(play?.stage);
  if (!finish || play.stage.race || suspense || finish.action === seen) return null;
  const { action } = finish;
  return <Snapshot key={action} {...{ finish, players }} onDone={() => setSeen(action)} />;
}
