// The three counts that decide the game, in the order in which they do.

import type { View } from "../../generated/fish";
import type { PlayerView } from "../../generated/wire";
import { Icon } from "../../ui/Icon";
import { Badge } from "./FishArea";
import { nameOf, words } from "./words";

interface Props {
  view: View;
  players: PlayerView[];
}

const ICONS = { caught: "check", wrong: "close", starry: "star" } as const;
type Count = keyof typeof ICONS;

const counts = (view: View): Record<Count, number[]> => ({
  caught: view.scores,
  wrong: view.face_up.map((tiles) => tiles.length),
  starry: view.starry,
});

/** The last count that parted the winners from somebody with as many fish, if one had to. */
export function tieBreak(view: View): "wrong" | "starry" | "shared" | null {
  const [winner] = view.winners;
  if (winner === undefined) return null;
  if (view.winners.length > 1) return "shared";
  const { caught, wrong } = counts(view);
  const level = [...caught.keys()].filter((s) => s !== winner && caught[s] === caught[winner]);
  if (!level.length) return null;
  return level.some((seat) => wrong[seat] === wrong[winner]) ? "starry" : "wrong";
}

export function Tally({ view, players }: Props) {
  const say = words();
  const decisive = tieBreak(view);
  return (
    <table class="fish-tally">
      <thead>
        <tr>
          <td />
          {players.map((_, seat) => (
            <th key={seat} scope="col">
              <Badge players={players} seat={seat} />
              <span class="sr-only">{nameOf(players, seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.entries(counts(view)) as [Count, number[]][]).map(([count, bySeat]) => (
          <tr key={count} data-count={count} data-decisive={count === decisive || undefined}>
            <th scope="row">
              <span>
                <Icon name={ICONS[count]} />
                {say.count[count]}
              </span>
            </th>
            {bySeat.map((number, seat) => (
              <td key={seat}>{number}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Outcome({ view, players }: Props) {
  const decisive = tieBreak(view);
  if (!decisive) return null;
  return (
    <div class="fish-outcome">
      <p>{words().tie[decisive]}</p>
      <Tally view={view} players={players} />
    </div>
  );
}
