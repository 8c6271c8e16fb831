import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { Fish } from "./Fish";
import { NoFish } from "./signs";
import type { Props } from "../types";

/** How far each player has got: the tile that they placed or were given, and what they said. */
export function Holdings({ view, players }: Pick<Props, "view" | "players">) {
  return (
    <div class="fish-row">
      {players.map((_, seat) => {
        const held = [...view.placed, ...view.gifts].find((one) => one.seat === seat);
        const searching = view.phase === "race" && <Icon name="hand" />;
        return (
          <div class="fish-checked" key={seat}>
            {held ? (
              <span class="fish-tile">
                <Fish front={held.front} />
              </span>
            ) : (
              <span class="fish-gap">{view.missing.includes(seat) ? <NoFish /> : searching}</span>
            )}
            <Counter players={players} seat={seat} />
            {view.guessed.includes(seat) && (
              <span class="fish-verdict">
                <Icon name="speech" />
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
