import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Back } from "./Back";
import { Fish, type Front } from "./Fish";
import { onPress, type Press } from "./press";
import type { BackName } from "./types";
import { words } from "./words";

/** The same on every screen and either way up, because a player remembers where a tile lies. */
const COLUMNS = 8;
/** The Fish Area takes this many places in the last row. */
const AREA_PLACES = 5;

/** One element for each front, so that a redraw skips the pictures. */
const PICTURES = {
  blue: <Fish front="blue" />,
  red: <Fish front="red" />,
  yellow: <Fish front="yellow" />,
};

interface Props {
  tiles: readonly (Front | null)[];
  /** For a small pond, which has no Fish Area. */
  columns?: number;
  /** The tiles that are in a hand on this device. */
  lifted?: readonly (number | undefined)[];
  onPick?: (tile: number, press: Press) => void;
  /** The keyboard starts here. */
  first?: boolean;
  /** What lies on a tile. */
  over?: (tile: number) => ComponentChildren;
  /** Only for a finished game. */
  revealed?: readonly BackName[];
  children?: ComponentChildren;
}

export const focusTile = (tile: number): void =>
  document.querySelector<HTMLElement>(`[data-tile="${tile}"]`)?.focus({ preventScroll: true });

export function Pond(props: Props) {
  const { tiles, columns = COLUMNS, lifted = [], onPick, revealed } = props;
  const say = words();
  const [cursor, setCursor] = useState(Math.max(0, tiles.findIndex(Boolean)));
  const rows = Math.ceil((tiles.length + (props.columns ? 0 : AREA_PLACES)) / columns);

  function onKeyDown(event: KeyboardEvent) {
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const ends = { Home: -cursor, End: tiles.length - 1 - cursor };
    const step = ({ ...steps, ...ends } as Record<string, number>)[event.key];
    if (step === undefined) return;
    event.preventDefault();
    focusTile(cursor + step);
  }

  function place(tile: number) {
    const front = tiles[tile];
    const back = revealed?.[tile];
    const name = front ? say.fish[front] + (back ? `, ${say.back[back]}` : "") : say.emptyPlace;
    const pickable = front && onPick;
    return (
      <div role="gridcell" key={tile}>
        <button
          type="button"
          class="fish-place"
          data-tile={tile}
          data-front={front ?? undefined}
          data-first={(props.first && tile === cursor) || undefined}
          tabIndex={tile === cursor ? 0 : -1}
          aria-label={say.at(name, Math.floor(tile / columns) + 1, (tile % columns) + 1)}
          aria-disabled={!pickable}
          aria-pressed={pickable ? lifted.includes(tile) : undefined}
          onFocus={() => setCursor(tile)}
          {...onPress((press) => pickable && onPick(tile, press))}
        >
          {front && (
            <span class="fish-tile" data-revealed={back && ""}>
              {back && <Back back={back} />}
              {PICTURES[front]}
            </span>
          )}
          {front && props.over?.(tile)}
        </button>
      </div>
    );
  }

  return (
    <div
      class="fish-pond"
      data-small={props.columns}
      style={{ "--columns": columns, "--rows": rows }}
    >
      <div role="grid" aria-label={say.pond} onKeyDown={onKeyDown}>
        {Array.from({ length: Math.ceil(tiles.length / columns) }, (_, row) => (
          <div role="row" key={row}>
            {tiles
              .slice(row * columns, (row + 1) * columns)
              .map((_, at) => place(row * columns + at))}
          </div>
        ))}
      </div>
      {props.children}
    </div>
  );
}
