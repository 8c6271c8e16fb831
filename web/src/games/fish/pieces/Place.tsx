import type { ComponentChildren } from "preact";
import { words } from "../../../platform/language/words";
import { Back } from "./Back";
import { FlatFish, type Front } from "./Fish";
import { onPress, type Press } from "./press";
import type { BackName } from "../types";
import { tileAt } from "../describe";

interface Props {
  tile: number;
  columns: number;
  front?: Front;
  back?: BackName;
  lifted: boolean;
  faded: boolean;
  tabStop: boolean;
  first?: boolean;
  onPick?: (tile: number, press: Press) => void;
  children?: ComponentChildren;
}

/**
 * One place in the pond. It reads a signal, the language, so Preact skips it for as long as its
 * props are the same. Keep them so: a tap then draws one place and not fifty-one.
 */
export function Place(props: Props) {
  const { tile, columns, front, back, lifted, onPick } = props;
  const say = words().fish;
  const name = front ? say.fish[front] + (back ? `, ${say.back[back]}` : "") : say.emptyPlace;
  const pickable = front && onPick;
  return (
    <div role="gridcell">
      <button
        type="button"
        class="fish-place"
        data-tile={tile}
        data-front={front}
        data-faded={props.faded || undefined}
        data-first={props.first || undefined}
        tabIndex={props.tabStop ? 0 : -1}
        aria-label={tileAt(name, tile, columns)}
        aria-disabled={!pickable}
        aria-pressed={pickable ? lifted : undefined}
        {...onPress((press) => pickable && onPick(tile, press))}
      >
        {front && (
          <span class="fish-tile" data-revealed={back && ""} data-lifted={lifted || undefined}>
            {back && <Back back={back} />}
            <FlatFish front={front} />
          </span>
        )}
        {front && props.children}
      </button>
    </div>
  );
}
