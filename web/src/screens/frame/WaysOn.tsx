import type { PlayerView } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { namesOf, type Place } from "../../session/place";
import { Button } from "../../ui/Button";
import { SureButton } from "../../ui/SureButton";

interface Props extends Place {
  players: PlayerView[];
  /** That of the move which is awaited. None while their pages are loading. */
  stage?: string;
}

/** The two ways of not waiting for somebody any longer. Any player may take either. */
export function WaysOn({ connection, room, players, stage }: Props) {
  const say = words().frame;
  if (room.yours.length === 0) return null;
  // Whoever taps second has what they wanted.
  const quiet = ["too-late", "still-here"] as const;
  const standIn = ({ id }: PlayerView) => connection.ask({ t: "stand-in", player: id }, quiet);
  const letBot = words().players.letBot({ name: namesOf(players) });
  const goOn = () => connection.ask({ t: "go-on", stage }, quiet);
  return (
    <div class="ways-on">
      <Button
        paint="sea"
        icon="robot"
        aria-label={letBot}
        onClick={() => Promise.all(players.map(standIn))}
      >
        {stage ? say.robot : letBot}
      </Button>
      {stage ? (
        // It can cost somebody a whole turn.
        <SureButton
          key={stage}
          icon="right"
          text={say.goOn}
          question={say.skipMove}
          onSure={goOn}
        />
      ) : (
        <Button icon="right" onClick={goOn}>
          {say.goOn}
        </Button>
      )}
    </div>
  );
}
