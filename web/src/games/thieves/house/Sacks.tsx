import type { Loot } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { seatPaint } from "../../../ui/Avatar";
import { about } from "../../nameOf";
import { Thief } from "../art/figures";
import { Picture } from "../art/Picture";
import { useNaming } from "../names/naming";
import "./Sacks.css";
import { type Person } from "./Scene";

interface Props {
  people: readonly Person[];
  family: number;
  quota: number;
  /** By seat, how many objects each sack holds. */
  counts: readonly number[];
  /** Those of them that may be shown. */
  loot?: readonly Loot[];
  gait?: "tiptoe" | "run";
}

/** Each thief, with a sack. */
export function Sacks({ people, family, quota, counts, loot = [], gait }: Props) {
  const say = words().thieves;
  const { list } = useNaming();
  return (
    <div class="th-sacks" data-gait={gait} data-quota={quota}>
      {people.map((person, seat) => {
        if (seat === family) return null;
        const count = counts[seat] ?? 0;
        const things = loot.filter(({ thief }) => thief === seat).map(({ item }) => item.object);
        const label = say.labelled({
          label: say.inSack(about(person)),
          what: things.length ? list(things) : `${count}`,
        });
        return (
          <div
            key={seat}
            class="th-sack"
            role="img"
            aria-label={label}
            data-sack={seat}
            data-paint={seatPaint(seat)}
          >
            <Thief avatar={person.avatar} full={count / quota} />
            {Array.from({ length: count }, (_, index) => {
              const thing = things[index];
              return (
                <span key={thing ?? index} class="th-loot" data-loot={thing}>
                  {thing ? <Picture thing={thing} /> : "?"}
                </span>
              );
            })}
          </div>
        );
      })}
    </div>
  );
}
