// One screen that several players race on at once: a tablet flat on the table, or a keyboard.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { Countdown } from "../../../ui/Countdown";
import { PointingHand } from "../../../ui/PointingHand";
import type { ScreenProps } from "../../../session/contract";
import { nameOf } from "../../nameOf";
import { Cue } from "../table/Cue";
import { Dock, Grabbed } from "./Dock";
import { chairsFor, type Edge } from "./edges";
import { isShortcut, SHARED_KEYS } from "../play/keys";
import { seatsAhead } from "../table/help";
import { SPOTS, stepFrom } from "../table/layout";
import { DrawPile, Drop } from "../table/Mat";
import type { Types } from "../pieces";
import { SecretChoice } from "./SecretChoice";
import "./shared.css";
import { cellAt, slotOf, Table } from "../table/Table";
import { useMoves, type Claim } from "../play/useMoves";
import { useShow } from "../play/useShow";
import { useSlides } from "./useSlides";
import { useTouched } from "./useTouched";

const EDGES: Edge[] = ["start", "far", "end", "near"];
/** Opposite each other, and equally far from the cards on the whole. */
const FIRST_CURSORS = [5, 10];

export function SharedTable(props: ScreenProps<Types>) {
  const { stage, players, seats, settings, frozenUntil } = props;
  const root = useRef<HTMLDivElement>(null);
  const box = useBox(root);
  const wide = box.width >= box.height;
  const chairs = chairsFor(seats, wide);
  const { result, places, look, piles } = useShow(root, props);
  const { view, pending, aids, claim, choosers, choose } = useMoves(props);
  const taps = useTouched(stage.id, claim);
  const { grabs, listeners } = useSlides(chairs, props, claim, taps.byFinger);
  const { cursors, onKeyDown } = useSharedKeys(root, seats, claim);
  const chooser = chairs.find((chair) => choosers.includes(chair.seat));
  const holder = chooser && players[chooser.seat];

  useEffect(() => {
    if (view.phase === "race") root.current?.focus({ preventScroll: true });
  }, [view.phase]);

  const [one = 0, other = 0] = seats;
  const ahead = seatsAhead(props.headStarts);
  const unslid = SPOTS[settings.layout][taps.latest ?? -1];
  return (
    <div
      class="ms-screen ms-shared"
      ref={root}
      tabIndex={-1}
      data-moment={stage.name}
      data-wide={wide}
      data-choosing={chooser?.edge}
      data-chairs={chairs.length}
      {...listeners}
      onKeyDown={onKeyDown}
      onClick={(event) => event.detail === 0 && stage.race && taps.byReader(slotOf(event))}
      onContextMenu={(event) => event.preventDefault()}
    >
      {/* The sticks drop in two opposite corners, so no arm can hide them both. */}
      <div class="ms-mat" data-edge="start">
        <Drop {...{ view, result, players, ahead }} />
        <DrawPile {...{ view, result }} />
      </div>
      <div class="ms-mat" data-edge="end">
        <Cue {...{ view, result, players, seats, aids }} choosing={chooser !== undefined} />
        <Drop {...{ view, result, players, ahead }} />
      </div>
      <Table
        {...{ places, players, look, pending, aids, cursors }}
        layout={settings.layout}
        touched={taps.touched}
        help={words().matchsticks.sharedKeys({
          one: nameOf(players[one]),
          other: nameOf(players[other]),
        })}
      >
        {look === "covered" && <Countdown stage={stage} />}
        {unslid && <PointingHand gesture="rub" x={`${unslid.x}%`} y={`${unslid.y}%`} />}
      </Table>
      {EDGES.map((edge) => (
        <div class="ms-edge" data-edge={edge}>
          {chairs.map(
            (chair, index) =>
              chair.edge === edge && (
                <Dock
                  {...{ chair, players }}
                  pile={piles[chair.seat] ?? []}
                  keys={SHARED_KEYS[index]}
                  frozenUntil={frozenUntil[chair.seat]}
                  onPress={(event) => taps.take(chair.seat, event.timeStamp)}
                />
              ),
          )}
        </div>
      ))}
      {grabs.map((grab) => {
        const card = view.table[grab.slot];
        return card && <Grabbed key={grab.pointer} {...{ grab, card, players }} origin={box} />;
      })}
      {chooser && holder && (
        <SecretChoice
          key={`${stage.id}.${chooser.seat}`}
          chair={chooser}
          player={holder}
          allowed={view.colours}
          offered={props.hints[seats.indexOf(chooser.seat)]?.sticks}
          onChoose={(colour) => choose(chooser.seat, colour)}
        />
      )}
    </div>
  );
}

type Root = RefObject<HTMLElement | null>;

function useBox(root: Root) {
  const [box, setBox] = useState({ x: 0, y: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const measure = () => setBox(element.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return box;
}

/** A cursor for each of two players, which a touch screen shows only once a key is pressed. */
function useSharedKeys(root: Root, seats: number[], claim: (claim: Claim) => void) {
  const [slots, setSlots] = useState(() =>
    matchMedia("(pointer: fine)").matches ? FIRST_CURSORS : undefined,
  );

  function onKeyDown(event: KeyboardEvent) {
    setSlots(slots ?? FIRST_CURSORS);
    if (isShortcut(event) || (event.target as Element).closest(".ms-secret")) return;
    SHARED_KEYS.forEach(({ steps, take }, index) => {
      const [seat, step] = [seats[index], steps[event.code]];
      const from = slots ?? FIRST_CURSORS;
      if (seat === undefined || !(step || take.includes(event.code))) return;
      event.preventDefault();
      const slot = stepFrom(from[index] ?? 0, step ?? [0, 0]);
      setSlots(from.map((other, whose) => (whose === index ? slot : other)));
      // The focus follows whoever moved last, so that a screen reader says their card.
      if (step) cellAt(root.current, slot)?.focus({ preventScroll: true });
      else if (slots && !event.repeat) claim({ seat, slot, at: event.timeStamp });
    });
  }

  const cursors = slots?.map((slot, index) => ({ seat: seats[index] ?? 0, slot }));
  return { cursors, onKeyDown };
}
