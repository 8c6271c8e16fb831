import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Item } from "../../../generated/thieves";
import { Icon, type IconName } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { useSteady } from "../../../ui/useSteady";
import { ROOF, SUN } from "../art/figures";
import { BOARD_COLOURS } from "../art/paints";
import { Badge, Picture } from "../art/Picture";
import { ROOMS } from "../art/rooms";
import { CELL_UNITS, stanceOf } from "../art/spots";
import "./House.css";
import { Looks } from "../houses/look";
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
  /** A lesson shows its words, and speaks them wherever a tap is no secret. */
  studying?: boolean;
  /** Lies over the house, and hides the `covered` rooms. */
  children?: ComponentChildren;
  covered?: readonly Board[];
}

const percent = (units: number) => `${(100 * units) / CELL_UNITS}%`;

type StandingProps = Pick<Props, "onThing" | "planning" | "studying"> & {
  item: Item;
  mark?: Mark;
  pointed: boolean;
};

/** It reads a signal, the language, so Preact skips it for as long as its props are the same. */
function Standing({ item, mark, pointed, onThing, planning, studying }: StandingProps) {
  const look = useContext(Looks);
  const { name } = useNaming();
  const thing = item.object;
  const { column, row, left, top, size, degrees } = stanceOf(item, look?.places);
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
  const revealed = mark === "found" || mark === "stolen";
  const Label = (revealed || (studying && mark !== "safe")) && look?.lesson?.Label;
  const label = Label && <Label {...{ thing, revealed }} speaks={!onThing && !revealed} />;
  if (!onThing || mark === "safe")
    return (
      <span {...cell}>
        {label}
        {figure}
      </span>
    );
  return (
    <button
      {...cell}
      type="button"
      aria-label={name(thing)}
      lang={look?.language}
      aria-pressed={planning ? mark === "planned" : undefined}
      onClick={({ currentTarget }) =>
        onThing(thing, currentTarget.querySelector("svg") ?? currentTarget)
      }
    >
      {label}
      {figure}
      {pointed && <PointingHand y="65%" />}
    </button>
  );
}

function Room(props: Props & { board: Board }) {
  const { board, items, marks, onRoom, onThing, planning, studying, chosenRoom, covered } = props;
  const naming = useNaming();
  const look = useContext(Looks);
  const here = items.filter((item) => item.board === board);
  const inWords = naming.room(
    board,
    here.filter(({ object }) => !UNSPOKEN.includes(marks?.[object])),
  );
  const role = onThing
    ? ({ role: "group", "aria-label": naming.board(board) } as const)
    : !onRoom && !covered?.includes(board) && ({ role: "img", "aria-label": inWords } as const);
  return (
    <div
      class="th-room"
      data-board={board}
      data-chosen={chosenRoom === board || undefined}
      style={{ borderColor: BOARD_COLOURS[board] }}
      {...role}
    >
      {(look?.rooms ?? ROOMS)[board]}
      <Badge board={board} />
      {here.map((item) => (
        <Standing
          key={item.object}
          {...{ item, onThing, planning, studying }}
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
  const look = useContext(Looks);
  return (
    <div class="th-plot">
      <div class="th-sky">
        {ROOF}
        {!props.night && !props.asleep && SUN}
      </div>
      <div
        class="th-house"
        data-night={props.night || undefined}
        data-lesson={look?.lesson ? true : undefined}
      >
        {FLOOR_PLAN.map((board) => (
          <Room key={board} {...props} {...{ board, onThing }} />
        ))}
        {children}
      </div>
    </div>
  );
}
