import { words } from "../../../platform/language/words";
import { seatPaint } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import type { Props } from "../types";
import { FlatFish, type Front } from "./Fish";
import "./piles.css";
import { NoFish } from "./signs";

type Table = Pick<Props, "view" | "players">;

/** How far a player has got in this turn: the tile that they placed or got, and what they said. */
function Holding({ view, seat }: Pick<Props, "view"> & { seat: number }) {
  const held = [...view.placed, ...view.gifts].find((one) => one.seat === seat);
  const searching = view.phase === "race" && <Icon name="hand" />;
  if (!held)
    return <span class="fish-gap">{view.missing.includes(seat) ? <NoFish /> : searching}</span>;
  return (
    <span class="fish-tile">
      <FlatFish front={held.front} />
      {view.guessed.includes(seat) && (
        <span class="fish-verdict">
          <Icon name="speech" />
        </span>
      )}
    </span>
  );
}

/** Each player's catch, swimming in a tank. Caught tiles lie face down, so all are goldfish. */
export function Piles({ view, players, holdings }: Table & { holdings?: boolean }) {
  return (
    <ul class="fish-piles" style={{ "--piles": players.length }}>
      {players.map((player, seat) => {
        const [caught, wrong] = [view.scores[seat] ?? 0, view.face_up[seat] ?? []];
        const told = words().fish.pile({ name: nameOf(player), caught, wrong: wrong.length });
        return (
          <li key={seat} data-paint={seatPaint(seat)}>
            <Counter players={players} seat={seat} />
            <span class="fish-tank" role="img" aria-label={told}>
              <span class="fish-shoal" data-rows={caught > 3 ? 2 : 1}>
                {Array.from({ length: caught }, (_, nth) => (
                  <span key={nth}>
                    <FlatFish front="gold" />
                  </span>
                ))}
              </span>
              {wrong.length > 0 && (
                <span class="fish-wrong">
                  <FlatFish front={wrong.at(-1)?.split("-")[0] as Front} />
                  <Icon name="close" />
                  {wrong.length}
                </span>
              )}
            </span>
            {holdings && <Holding view={view} seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}
