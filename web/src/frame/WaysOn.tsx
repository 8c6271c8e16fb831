import type { PlayerView } from "../generated/wire";
import { words as playerWords } from "../players/words";
import { namesOf, type Place } from "../room/place";
import { Button } from "../ui/Button";
import { words } from "./words";

interface Props extends Place {
  players: PlayerView[];
  /** That of the move which is awaited. None while their pages are loading. */
  stage?: string;
  /** Beside the table, where the robot has room only for its picture. */
  small?: boolean;
}

/** The two ways of not waiting for somebody any longer. Any player may take either. */
export function WaysOn({ connection, room, players, stage, small }: Props) {
  if (room.yours.length === 0) return null;
  // Whoever taps second has what they wanted.
  const quiet = ["too-late", "still-here"] as const;
  const standIn = ({ id }: PlayerView) => connection.ask({ t: "stand-in", player: id }, quiet);
  const letBot = playerWords().letBot(namesOf(players));
  return (
    <div class="ways-on">
      <Button icon="right" onClick={() => connection.ask({ t: "go-on", stage }, quiet)}>
        {words().goOn}
      </Button>
      <Button
        paint="sea"
        icon="robot"
        label={small ? letBot : undefined}
        onClick={() => Promise.all(players.map(standIn))}
      >
        {!small && letBot}
      </Button>
    </div>
  );
}
