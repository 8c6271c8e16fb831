// The screen of one player, or of a TV, which holds no seat.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { COLOURS } from "../../../generated/matchsticks";
import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";
import { Countdown } from "../../../ui/Countdown";
import { PointingHand } from "../../../ui/PointingHand";
import { useLasting } from "../../../ui/time";
import type { ScreenProps } from "../../../session/contract";
import { CardFace } from "../table/Card";
import { Chooser } from "./Chooser";
import { Cue } from "../table/Cue";
import { seatsAhead } from "../table/help";
import { Ice, useFrozen } from "../table/Ice";
import { KeyCaps } from "./KeyCaps";
import { digitOf, isShortcut, OWN_KEYS } from "./keys";
import { SPOTS, stepFrom } from "../table/layout";
import { DrawPile, Drop } from "../table/Mat";
import type { Colour, Types } from "../pieces";
import { nextShowing } from "../table/places";
import { cellAt, slotOf, Table } from "../table/Table";
import { Won } from "../table/Won";
import { useMoves } from "./useMoves";
import { useShow } from "./useShow";

interface Props extends ScreenProps<Types> {
  /** In place of the draw pile. */
  corner?: ComponentChildren;
  /** What a hand points at, for a beginner: a stick to choose, or a slot. */
  pointAt?: Colour | number;
}

/** Near the middle, where no card is many steps away. */
const FIRST_CURSOR = 5;
/** A child who has not chosen by then is shown a stick. Any will do. */
const DITHER_MS = 4_000;

export function OwnTable(props: Props) {
  const { stage, players, seats, settings, corner, hint, pointAt } = props;
  const [seat] = seats;
  const say = words().matchsticks;
  const root = useRef<HTMLDivElement>(null);
  const { result, places, look, piles } = useShow(root, props);
  const { view, pending, aids, claim, choosers, choose } = useMoves(props);
  const [cursor, setCursor] = useState(FIRST_CURSOR);
  const contacts = useRef(new Set<number>()).current;
  const until = seat === undefined ? undefined : props.frozenUntil[seat];
  const frozen = useFrozen(until);
  const choosing = seat !== undefined && choosers.includes(seat);
  const forChild = players[seat ?? -1]?.little;
  const dithers = useLasting(choosing && forChild ? stage.id : undefined, DITHER_MS);
  const firstStick = hint?.sticks[0] ?? view.colours[0];

  useEffect(() => {
    const mustRace = seat !== undefined && view.phase === "race";
    if (mustRace) cellAt(root.current, cursor)?.focus({ preventScroll: true });
  }, [view.phase]);

  function tap(event: Event, twoHands = false) {
    const slot = slotOf(event);
    if (seat !== undefined && slot !== undefined)
      claim({ seat, slot, at: event.timeStamp, twoHands });
  }

  // Only fingers on cards count as hands: a thumb that holds the phone does not.
  function onPointerDown(event: PointerEvent) {
    if (event.isPrimary) contacts.clear();
    if (event.button !== 0 || slotOf(event) === undefined) return;
    contacts.add(event.pointerId);
    tap(event, contacts.size > 1);
  }
  const onLift = (event: PointerEvent) => contacts.delete(event.pointerId);

  function onKeyDown(event: KeyboardEvent) {
    const slot = slotOf(event);
    if (slot === undefined || isShortcut(event)) return;
    const step = OWN_KEYS.steps[event.code];
    const colour = look === "covered" ? undefined : COLOURS[digitOf(event)];
    const inPlay = view.table.map((card, at) => (aids.faded.includes(at) ? null : card));
    const next = step ? stepFrom(slot, step) : colour && nextShowing(inPlay, slot, colour);
    if (next !== undefined) {
      setCursor(next);
      cellAt(root.current, next)?.focus({ preventScroll: true });
    } else if (!OWN_KEYS.take.includes(event.code)) return;
    else if (!event.repeat) tap(event);
    event.preventDefault();
  }

  const hinted = typeof pointAt === "number" ? pointAt : -1;
  const spot = SPOTS[settings.layout][hinted];
  const card = view.table[hinted];
  return (
    <div
      class="ms-screen ms-own"
      ref={root}
      data-piles={corner ? undefined : true}
      data-moment={stage.name}
      {...{ onPointerDown, onKeyDown, onPointerUp: onLift, onPointerCancel: onLift }}
      // A screen reader or a voice control clicks without a pointer.
      onClick={(event) => event.detail === 0 && tap(event)}
      // A card was taken as the finger landed, and needs no mouse events and no click after it.
      onTouchEnd={(event) =>
        event.cancelable && slotOf(event) !== undefined && event.preventDefault()
      }
      onContextMenu={(event) => event.preventDefault()}
    >
      <div class="ms-mat">
        <Cue {...{ view, result, players, seats, choosing, frozen, aids }} />
        {corner ?? <DrawPile {...{ view, result }} />}
        {choosing ? (
          <Chooser
            sticks={COLOURS}
            offered={hint?.sticks}
            allowed={view.colours}
            pointAt={typeof pointAt === "string" ? pointAt : dithers ? firstStick : undefined}
            onChoose={(colour) => {
              choose(seat, colour);
              announce(say.youChose({ colour: say.colours[colour] }));
            }}
          />
        ) : (
          <Drop {...{ view, result, players }} ahead={seatsAhead(props.headStarts)}>
            {look === "covered" && <Countdown stage={stage} />}
            {card && (
              <span class="ms-equals" aria-hidden="true">
                =<CardFace card={card} slot={hinted} />
              </span>
            )}
          </Drop>
        )}
        {seat !== undefined && view.phase === "race" && <KeyCaps keys={OWN_KEYS} />}
      </div>
      <Table
        {...{ places, players, look, pending, aids }}
        layout={settings.layout}
        tabStop={cursor}
        help={seat === undefined ? undefined : say.keys}
      >
        {frozen && until !== undefined && <Ice until={until} />}
        {spot && (
          <PointingHand x={`${spot.x + spot.side / 10}%`} y={`${spot.y + spot.side / 8}%`} />
        )}
      </Table>
      {!corner && <Won {...{ piles, players }} />}
    </div>
  );
}
