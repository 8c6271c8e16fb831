import type { ComponentChildren } from "preact";
import { mediaSignal } from "../../../platform/media";
import { words } from "../../../platform/language/words";
import { useSteady } from "../../../ui/useSteady";
import type { Front } from "./Fish";
import { nearMiss } from "./nearMiss";
import { Place } from "./Place";
import { pondShape } from "./pondShape";
import { useStageState } from "../useStageState";
import type { Press } from "./press";
import type { BackName } from "../types";

/** With this many columns, a phone's tiles are narrower than a child aims. */
const CROWDED_COLUMNS = 7;
const onPhone = mediaSignal("(max-width: 500px), (max-height: 500px)");

export interface PondProps {
  tiles: readonly (Front | null)[];
  /** For a small pond, which has no Fish Area. */
  columns?: number;
  /** With each new one, the keyboard starts from the first tile again. */
  stage?: string;
  /** The front to look for, which stands out where tiles are small. */
  wanted?: Front;
  /** Tiles that need not be tried. */
  faded?: readonly number[];
  /** Faded tiles cannot be picked. */
  narrowed?: boolean;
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

export function Pond(props: PondProps) {
  const { tiles, lifted = [], faded = [], onPick, revealed } = props;
  const say = words().fish;
  const { columns, rows, spare } = props.columns
    ? { columns: props.columns, rows: Math.ceil(tiles.length / props.columns), spare: 0 }
    : pondShape(tiles.length);
  const [focused, setFocused] = useStageState<number | undefined>(props.stage, undefined);
  const cursor =
    focused ??
    Math.max(
      0,
      tiles.findIndex((front, at) => front && !faded.includes(at)),
    );
  const tileOf = ({ target }: Event) => Number((target as HTMLElement).dataset.tile);

  function onKeyDown(event: KeyboardEvent) {
    const from = tileOf(event);
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const ends = { Home: -from, End: tiles.length - 1 - from };
    const step = ({ ...steps, ...ends } as Record<string, number>)[event.key];
    if (step === undefined) return;
    event.preventDefault();
    focusTile(from + step);
  }

  const wanted = columns >= CROWDED_COLUMNS && onPhone.value ? props.wanted : undefined;
  function aimedAt(tile: number, { down }: Press): number {
    if (!down || !wanted || tiles[tile] === wanted) return tile;
    const { left, top, width } = (down.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [(down.clientX - left) / width - 0.5, (down.clientY - top) / width - 0.5];
    const near = nearMiss(tile, columns, x, y) ?? tile;
    return tiles[near] === wanted && !faded.includes(near) ? near : tile;
  }

  const pick = useSteady(
    onPick && ((tile: number, press: Press) => onPick(aimedAt(tile, press), press)),
  );
  const place = (tile: number) => (
    <Place
      key={tile}
      {...{ tile, columns }}
      front={tiles[tile] ?? undefined}
      back={revealed?.[tile]}
      lifted={lifted.includes(tile)}
      tabStop={tile === cursor}
      first={props.first && tile === cursor}
      faded={faded.includes(tile)}
      onPick={props.narrowed && faded.includes(tile) ? undefined : pick}
    >
      {props.over?.(tile)}
    </Place>
  );

  return (
    <div
      class="fish-pond"
      data-guard="none"
      data-small={props.columns}
      data-wanted={wanted}
      style={{ "--columns": columns, "--rows": rows, "--spare": spare }}
    >
      <div
        role="grid"
        aria-label={say.pond}
        onKeyDown={onKeyDown}
        onFocusCapture={(event) => setFocused(() => tileOf(event))}
      >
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
