import type { View } from "../../../generated/fish";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";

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

function Tally({ view, players }: Props) {
  const say = words().fish;
  const decisive = view.tie_break;
  return (
    <table class="fish-tally">
      <thead>
        <tr>
          <td />
          {players.map((_, seat) => (
            <th key={seat} scope="col">
              <Counter players={players} seat={seat} />
              <span class="sr-only">{nameOf(players[seat])}</span>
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
  const decisive = view.tie_break;
  if (!decisive) return null;
  return (
    <div class="fish-outcome">
      <p>{words().fish.tie[decisive]}</p>
      <Tally view={view} players={players} />
    </div>
  );
}
