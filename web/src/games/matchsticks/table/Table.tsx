// The sixteen slots. This draws; whoever holds it listens for fingers and keys.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Touch } from "../../../generated/matchsticks";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { seatPaint } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Counter } from "../../Counter";
import { about } from "../../nameOf";
import { CardBack, CardFace } from "./Card";
import type { Aids } from "./help";
import { COLUMNS, SPOTS, type Layout, type Spot } from "./layout";
import type { Place } from "./places";
import "./table.css";
import { sayCard } from "../describe";

interface Props {
  places: Place[];
  layout: Layout;
  players: PlayerView[];
  /** A result dims all but the matching cards, and is `cleared` once the won ones have flown. */
  look: "open" | "covered" | "result" | "cleared";
  /** Claims made here that wait for their verdict. */
  pending?: Touch[];
  aids?: Aids;
  /** The slot that the Tab key reaches. */
  tabStop?: number;
  /** A card that somebody has tapped on a shared screen, and not yet said for whom. */
  touched?: number;
  /** Where each player of a shared keyboard points. */
  cursors?: Touch[];
  /** How to play by keyboard. */
  help?: string;
  children?: ComponentChildren;
}

export function Table({ places, layout, help, children, ...shared }: Props) {
  const cells = SPOTS[layout].map((spot, slot) => {
    const place = places[slot];
    return place && <Cell key={slot} {...{ slot, spot, place }} {...shared} />;
  });
  return (
    <div class="ms-table" data-look={shared.look}>
      <div role="grid" aria-label={words().matchsticks.table} aria-describedby={help && "ms-help"}>
        {Array.from({ length: COLUMNS }, (_, row) => (
          <div role="row">{cells.slice(row * COLUMNS, (row + 1) * COLUMNS)}</div>
        ))}
      </div>
      <p id="ms-help" hidden>
        {help}
      </p>
      {children}
    </div>
  );
}

type CellProps = Omit<Props, "places" | "layout"> & { slot: number; spot: Spot; place: Place };

/** Gives the same nodes again while nothing of it changes, so that a tap redraws one card only. */
function Cell({ pending, aids, touched, tabStop = 0, cursors = [], ...props }: CellProps) {
  const { slot, spot, place, players, look } = props;
  const owner = place.claimedBy ?? pending?.find((touch) => touch.slot === slot)?.seat;
  const isHere = (touch: Touch) => touch.slot === slot;
  const aided = aids?.tried.some(isHere) ? "tried" : aids?.faded.includes(slot) && "faded";
  const marks: Marks = {
    owner,
    state: aided || stateOf(place, owner !== undefined, slot === touched),
    held: aids?.held.some(isHere),
    isTabStop: slot === tabStop,
    pointers: cursors.map((cursor) => (cursor.slot === slot ? cursor.seat : null)),
  };
  const shown = [JSON.stringify([place, marks]), spot, look, players, words().matchsticks];
  return useMemo(() => <MarkedCell {...props} {...marks} />, shown);
}

interface Marks {
  owner: number | undefined;
  state: State;
  held: boolean | undefined;
  isTabStop: boolean;
  /** For each cursor, its seat if it is here. */
  pointers: (number | null)[];
}

function MarkedCell(props: CellProps & Marks) {
  const { slot, spot, place, players, look, owner, state, held, isTabStop, pointers } = props;
  const { card, wrongBy, missed } = place;
  const picture = useMemo(() => card && [<CardFace {...{ card, slot }} />, <CardBack />], [card]);
  return (
    <div
      class="ms-cell"
      role="gridcell"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={labelOf(place, state, look === "covered", players)}
      data-slot={slot}
      data-card={look === "covered" ? undefined : (card ?? undefined)}
      data-state={state}
      data-seat={owner}
      data-paint={owner === undefined ? undefined : seatPaint(owner)}
      style={{
        left: `${spot.x - spot.side / 2}%`,
        top: `${spot.y - spot.side / 2}%`,
        width: `${spot.side}%`,
        height: `${spot.side}%`,
      }}
    >
      <div class="ms-card" style={{ rotate: `${spot.degrees}deg` }}>
        {picture}
        {owner !== undefined && <Counter {...{ players, seat: owner }} />}
        {state === "claimed" && <Stamp icon="check" />}
        {state === "pending" && held && <Stamp icon="hourglass" />}
        {state === "tried" && <Stamp icon="again" />}
        {missed && <Stamp icon="eye" />}
        {wrongBy.length > 0 && <Stamp icon="close" />}
        {pointers.map(
          (seat, index) =>
            seat !== null && (
              <span class="ms-cursor" data-paint={seatPaint(seat)} data-second={index > 0}>
                <Counter {...{ players, seat }} />
              </span>
            ),
        )}
      </div>
    </div>
  );
}

const Stamp = ({ icon }: { icon: "check" | "eye" | "close" | "hourglass" | "again" }) => (
  <span class="ms-stamp" data-icon={icon}>
    <Icon name={icon} />
  </span>
);

type State =
  "empty" | "claimed" | "pending" | "missed" | "touched" | "wrong" | "faded" | "tried" | "free";

function stateOf(
  { card, claimedBy, wrongBy, missed }: Place,
  pending: boolean,
  touched: boolean,
): State {
  if (!card) return "empty";
  if (claimedBy !== undefined) return "claimed";
  if (pending) return "pending";
  if (missed) return "missed";
  if (touched) return "touched";
  return wrongBy.length > 0 ? "wrong" : "free";
}

function labelOf(place: Place, state: State, covered: boolean, players: PlayerView[]): string {
  const say = words().matchsticks;
  if (!place.card) return say.empty;
  if (covered) return say.covered;
  const notes = [
    place.claimedBy !== undefined && say.takenBy(about(players[place.claimedBy])),
    place.wrongBy.length > 0 && say.wrongCard,
    place.missed && say.missedCard,
    (state === "faded" || state === "tried") && say.ruledOut,
  ];
  return [sayCard(place.card), ...notes.filter(Boolean)].join(", ");
}

/** The slot that an event happened on. */
export function slotOf({ target }: Event): number | undefined {
  const slot = (target as Element).closest<HTMLElement>("[data-slot]")?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

export const cellAt = (root: Element | null, slot: number): HTMLElement | null | undefined =>
  root?.querySelector<HTMLElement>(`[data-slot="${slot}"]`);
