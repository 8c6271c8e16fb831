// The motion and the sounds that explain a round.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce } from "../../../platform/senses/speech";
import { reducedMotion } from "../../../platform/media";
import { fly } from "../../../ui/motion";
import { useStep } from "../../../ui/time";
import type { ScreenProps } from "../../../session/contract";
import { useKept } from "../../kept";
import { about, nameOf } from "../../nameOf";
import { noises } from "./noises";
import type { Types } from "../pieces";
import { pilesAfter, type Pile } from "../table/piles";
import { forfeits, placesOf, refilled, resultOf } from "../table/places";
import { cellAt } from "../table/Table";

/** A result plays in equal beats: time to look, then the cards fly, then the sticks are passed. */
const BEATS = 5;
const CARDS_BEAT = 2;
const STICKS_BEAT = 4;
const DEAL_MS = 380;

type Root = RefObject<HTMLElement | null>;

/** Runs the show inside `root`, and gives what the table should draw. */
export function useShow(root: Root, props: ScreenProps<Types>) {
  const { view, stage } = props;
  const result = resultOf(view, stage.name);
  const beat = useStep(stage, result ? BEATS : 1);
  useSounds(props);

  const chairOf = (seat: number) => {
    const own = root.current?.querySelector(`[data-dock="${seat}"], [data-pile="${seat}"]`);
    return own?.clientWidth ? own : seat;
  };
  const cleared = result !== null && beat >= CARDS_BEAT && !reducedMotion.value;
  useLayoutEffect(() => {
    if (!result || !cleared) return;
    const pile = root.current?.querySelector(".ms-pile");
    for (const { slot, seat } of result.claims) {
      void fly(cellAt(root.current, slot), forfeits(result, seat) ? pile : chairOf(seat));
    }
    for (const card of root.current?.querySelectorAll(".ms-fines .ms-face-down") ?? []) {
      void fly(card, pile, { scale: 1.4, afterMs: 200 });
    }
    if (result.claims.length > 0) noises.whoosh();
  }, [cleared]);

  const passing = result !== null && beat >= STICKS_BEAT && view.phase === "choose";
  useLayoutEffect(() => {
    if (!passing) return;
    const sticks = root.current?.querySelectorAll(".ms-dropped .ms-stick");
    view.holders.forEach((seat, index) => void fly(sticks?.[index], chairOf(seat), { ms: 500 }));
    if (!reducedMotion.peek())
      sticks?.forEach((stick) => stick.toggleAttribute("data-flown", true));
  }, [passing]);

  useLayoutEffect(() => {
    if (stage.name === "choose") deal(root.current, refilled(view));
  }, [stage.id]);

  // A pile grows when the cards have flown, and not as the view counts them.
  const [piles, setPiles] = useKept<Pile[]>(
    "piles",
    useMemo(() => pilesAfter([], view), []),
  );
  const landed = !result || beat > CARDS_BEAT;
  useEffect(() => void (landed && setPiles(pilesAfter(piles, view))), [landed, view.scores.join()]);

  const look =
    stage.name === "count" ? "covered" : cleared ? "cleared" : result ? "result" : "open";
  return { result, places: placesOf(view, result), look, piles } as const;
}

/** New cards come from the draw pile. */
function deal(root: HTMLElement | null, slots: number[]): void {
  const pile = root?.querySelector(".ms-pile")?.getBoundingClientRect();
  if (!pile || slots.length === 0) return;
  noises.deal();
  if (reducedMotion.peek()) return;
  slots.forEach((slot, index) => {
    const cell = cellAt(root, slot);
    if (!cell) return;
    const { x, y, width } = cell.getBoundingClientRect();
    const from = `translate(${pile.x - x}px, ${pile.y - y}px) scale(${pile.width / width})`;
    // With only a transform in its keyframes, the flight leaves the main thread free for a tap.
    cell.toggleAttribute("data-dealing", true);
    const flight = cell.animate(
      { transform: [from, "none"] },
      { duration: DEAL_MS, delay: index * 70, easing: "ease-out", fill: "backwards" },
    );
    flight.onfinish = () => cell.toggleAttribute("data-dealing", false);
  });
}

/** Calls `tell` with each item that was not there at the last drawing. */
function useNews<T>(items: T[], tell: (item: T) => void): void {
  const keys = items.map((item) => JSON.stringify(item));
  const known = useRef(keys);
  useEffect(() => {
    items.filter((_, index) => !known.current.includes(keys[index] ?? "")).forEach(tell);
    known.current = keys;
  }, [keys.join()]);
}

function useSounds({ view, stage, seats, players }: ScreenProps<Types>): void {
  const say = words().matchsticks;
  const result = resultOf(view, stage.name);
  useEffect(() => {
    if (stage.race) noises.clatter();
    if (result && result.claims.length === 0) noises.shrug();
    if (stage.name === "choose" && view.holders.some((seat) => seats.includes(seat))) {
      sounds.yourTurn();
    }
  }, [stage.id]);
  useNews((result ?? view).claims, ({ seat }) => {
    const own = result && forfeits(result, seat) ? sounds.wrong : sounds.right;
    (seats.includes(seat) ? own : noises.snatch)();
    const isYou = seats.length === 1 && seats[0] === seat;
    if (!result) announce(isYou ? say.youTake : say.takes({ name: nameOf(players[seat]) }));
  });
  useNews(view.wrong_taps, ({ seat }) => {
    if (!seats.includes(seat)) return;
    sounds.wrong();
    announce(say.isFrozen(about(players[seat])));
  });
}
