import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { useSteady } from "../../../ui/useSteady";
import type { Front } from "./Fish";
import { Place } from "./Place";
import type { Press } from "./press";
import type { BackName } from "../types";

/** The same on every screen and either way up, because a player remembers where a tile lies. */
export const COLUMNS = 8;
/** The Fish Area takes this many places in the last row. */
const AREA_PLACES = 5;

interface Props {
  tiles: readonly (Front | null)[];
  /** For a small pond, which has no Fish Area. */
  columns?: number;
  /** The tiles that are in a hand on this device. */
  lifted?: readonly (number | undefined)[];
  onPick?: (tile: number, press: Press) => void;
  /** The keyboard starts here. */
  first?: boolean;
  /** What lies on a tile. Give no element for nothing, so that the tile is not drawn again. */
  over?: (tile: number) => ComponentChildren;
  /** Only for a finished game. */
  revealed?: readonly BackName[];
  children?: ComponentChildren;
}

export const focusTile = (tile: number): void =>
  document.querySelector<HTMLElement>(`[data-tile="${tile}"]`)?.focus({ preventScroll: true });

export function Pond(props: Props) {
  const { tiles, columns = COLUMNS, lifted = [], onPick, revealed } = props;
  const say = words().fish;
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

  const pick = useSteady(onPick);
  const place = (tile: number) => (
    <Place
      key={tile}
      {...{ tile, columns }}
      front={tiles[tile] ?? undefined}
      back={revealed?.[tile]}
      lifted={lifted.includes(tile)}
      tabStop={tile === cursor}
      first={props.first && tile === cursor}
      onPick={pick}
      onFocus={setCursor}
    >
      {props.over?.(tile)}
    </Place>
  );

  return (
    <div
      class="fish-pond"
      data-guard="none"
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
