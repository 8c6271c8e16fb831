import type { ComponentChildren } from "preact";
import type { Item } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { Icon, type IconName } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { useSteady } from "../../../ui/useSteady";
import { ROOF, SUN } from "../art/figures";
import { BOARD_COLOURS } from "../art/paints";
import { Badge, Picture } from "../art/Picture";
import { ROOMS } from "../art/rooms";
import { CELL_UNITS, stanceOf } from "../art/spots";
import "./House.css";
import { useNaming } from "../names/naming";
import { FLOOR_PLAN, type Board, type Thing } from "../pieces";

export type Mark = "new" | "planned" | "found" | "stolen" | "safe";
export type Marks = Partial<Record<Thing, Mark>>;

export const marked = (things: readonly Thing[], mark: Mark): Marks =>
  Object.fromEntries(things.map((thing) => [thing, mark]));

const MARK_ICONS: Record<Mark, IconName> = {
  new: "plus",
  planned: "target",
  found: "check",
  stolen: "hand",
  safe: "lock",
};

/** Loot is not in its room, and nobody need learn what is safe. */
const UNSPOKEN: (Mark | undefined)[] = ["found", "stolen", "safe"];

interface Props {
  items: readonly Item[];
  marks?: Marks;
  night?: boolean;
  /** It is night outside only, so that the rooms need not be painted again under their cover. */
  asleep?: boolean;
  /** Makes each room a button. */
  onRoom?: (board: Board) => void;
  /** What a tap on a room would answer, where that changes. */
  asks?: string | null;
  chosenRoom?: Board | null;
  /** Makes each object a button. */
  onThing?: (thing: Thing, picture: Element) => void;
  /** The objects are switched on and off, and those marked "planned" are on. */
  planning?: boolean;
  pointAt?: Thing;
  /** Lies over the house, and hides the `covered` rooms. */
  children?: ComponentChildren;
  covered?: readonly Board[];
}

const percent = (units: number) => `${(100 * units) / CELL_UNITS}%`;

type StandingProps = Pick<Props, "onThing" | "planning"> & {
  item: Item;
  mark?: Mark;
  pointed: boolean;
};

/** It reads a signal, the language, so Preact skips it for as long as its props are the same. */
function Standing({ item, mark, pointed, onThing, planning }: StandingProps) {
  const { name } = useNaming();
  const thing = item.object;
  const { column, row, left, top, size, degrees } = stanceOf(item);
  const cell = {
    class: "th-thing",
    style: { gridArea: `${row + 1} / ${column + 1}` },
    "data-thing": thing,
    "data-mark": mark,
  };
  const figure = (
    <span
      class="th-figure"
      style={{ left: percent(left), top: percent(top), width: percent(size) }}
    >
      <Picture thing={thing} degrees={degrees} />
      {mark && (
        <span class="th-mark">
          <Icon name={MARK_ICONS[mark]} />
        </span>
      )}
    </span>
  );
  if (!onThing || mark === "safe") return <span {...cell}>{figure}</span>;
  return (
    <button
      {...cell}
      type="button"
      aria-label={name(thing)}
      aria-pressed={planning ? mark === "planned" : undefined}
      onClick={({ currentTarget }) =>
        onThing(thing, currentTarget.querySelector("svg") ?? currentTarget)
      }
    >
      {figure}
      {pointed && <PointingHand y="65%" />}
    </button>
  );
}

function Room(props: Props & { board: Board }) {
  const { board, items, marks, onRoom, onThing, planning, chosenRoom, covered } = props;
  const say = words().thieves;
  const here = items.filter((item) => item.board === board);
  const inWords = useNaming().room(
    board,
    here.filter(({ object }) => !UNSPOKEN.includes(marks?.[object])),
  );
  const role = onThing
    ? ({ role: "group", "aria-label": say.boards[board] } as const)
    : !onRoom && !covered?.includes(board) && ({ role: "img", "aria-label": inWords } as const);
  return (
    <div
      class="th-room"
      data-board={board}
      data-chosen={chosenRoom === board || undefined}
      style={{ borderColor: BOARD_COLOURS[board] }}
      {...role}
    >
      {ROOMS[board]}
      <Badge board={board} />
      {here.map((item) => (
        <Standing
          key={item.object}
          {...{ item, onThing, planning }}
          mark={marks?.[item.object]}
          pointed={item.object === props.pointAt}
        />
      ))}
      {onRoom && (
        <button
          type="button"
          class="th-door"
          data-meaning={props.asks ?? ""}
          inert={covered?.includes(board)}
          aria-label={inWords}
          onClick={() => onRoom(board)}
        />
      )}
    </div>
  );
}

/** The four boards. It draws the items that it is given, and knows nothing of any others. */
export function House({ children, ...props }: Props) {
  const onThing = useSteady(props.onThing);
  return (
    <div class="th-plot">
      <div class="th-sky">
        {ROOF}
        {!props.night && !props.asleep && SUN}
      </div>
      <div class="th-house" data-night={props.night || undefined}>
        {FLOOR_PLAN.map((board) => (
          <Room key={board} {...props} {...{ board, onThing }} />
        ))}
        {children}
      </div>
    </div>
  );
}
