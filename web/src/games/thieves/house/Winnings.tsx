import { useMemo } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { Avatar, seatPaint } from "../../../ui/Avatar";
import { about } from "../../nameOf";
import { Picture } from "../art/Picture";
import { useNaming } from "../names/naming";
import { fitting } from "./fitting";
import type { Standings } from "./Scene";
import "./Winnings.css";

/** A shelf's owner and its margins, in pictures. */
const OWNER_WIDTH = 1.4;

/** What each player has won: a shelf each on a large screen, and lines of pictures on a small one. */
export function Winnings({ people, won }: Pick<Standings, "people" | "won">) {
  const say = words().thieves;
  const { list } = useNaming();
  const piles = people.flatMap(({ avatar, ...person }, seat) => {
    const things = won[seat] ?? [];
    const label = say.labelled({ label: say.won(about(person)), what: list(things) });
    return avatar === undefined || !won[seat] ? [] : { seat, avatar, things, label };
  });
  return useMemo(() => {
    const counts = piles.map(({ things }) => things.length);
    // A pile begins with its owner's face.
    const pictures = counts.reduce((sum, count) => sum + (count && count + 1), 0);
    return (
      <div
        class="th-winnings"
        data-pictures={pictures <= 8 ? "few" : pictures <= 16 ? "some" : "many"}
        style={{ "--fit": fitting(counts, "var(--beside)", "var(--shelves)", OWNER_WIDTH) }}
      >
        {piles.map(({ seat, avatar, things, label }) => (
          <span
            key={seat}
            {...(things.length ? { role: "img", "aria-label": label } : { "data-bare": true })}
            data-paint={seatPaint(seat)}
          >
            <Avatar avatar={avatar} />
            {things.map((thing) => (
              <Picture key={thing} thing={thing} />
            ))}
          </span>
        ))}
      </div>
    );
  }, [JSON.stringify(piles)]);
}
