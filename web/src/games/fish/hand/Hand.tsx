import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Target } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { prompt } from "../../../platform/senses/speech";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { Fish, type Front } from "../pieces/Fish";
import { Guide } from "../lessons/Guide";
import { useGuide } from "../lessons/useGuide";
import { Back } from "../pieces/Back";
import "./hand.css";
import { EmptyPad, Pad } from "./Pad";
import { onPress, type Press } from "../pieces/press";
import { MannerSign, NextFish, NoFish } from "../pieces/signs";
import type { BackName } from "../types";
import type { Keys } from "./useKeys";

export interface InHand {
  tile: number;
  start?: "rub" | "focus";
}

export interface Moves {
  next: (press: Press) => void;
  place: (press: Press) => void;
  missing?: (press: Press) => void;
  putBack: () => void;
}

export const handKeys = ({ next, place, missing, putBack }: Moves): Keys => ({
  shortcuts: {
    n: (at) => next({ at, byPointer: false }),
    p: (at) => place({ at, byPointer: false }),
    m: (at) => missing?.({ at, byPointer: false }),
    escape: putBack,
  },
  help: `${words().fish.keys} ${words().fish.keysAgain}`,
});

/** A pad, with something above its buttons. */
export function HandLayout(
  props: Record<"head" | "pad" | "children", ComponentChildren> & { for?: "race" | "guess" },
) {
  return (
    <div class="fish-hand" data-for={props.for}>
      <div class="fish-hand-head">{props.head}</div>
      <div class="fish-hand-pad">{props.pad}</div>
      <div class="fish-hand-buttons">{props.children}</div>
    </div>
  );
}

interface Props {
  head: ComponentChildren;
  target: Target;
  held?: InHand & { front: Front; back: BackName };
  moves: Moves;
  /** Shown on the pad instead of a tile, while this player may not touch. */
  barred?: ComponentChildren;
  /** Shown on the empty pad. */
  notice?: ComponentChildren;
  saidMissing?: boolean;
  /** On a shared device, whose pad this is. */
  owner?: ComponentChildren;
  /** It is one of several pads. Taps on the pond and keys serve only one of them. */
  among?: "served" | "unserved";
  /** A lone pad changes hands, and its buttons must not take one player's tap for the next's. */
  passedTo?: number;
  onPulse?: () => void;
  /** Where a lesson points. */
  pointAt?: "rub" | "place" | "missing";
}

/** What one player searches with. Its buttons never vanish, so they keep the focus. */
export function Hand({ head, target, held, moves, barred, notice, pointAt, ...more }: Props) {
  const say = words().fish;
  const guide = useGuide(target.touch);
  const noneFits = pointAt === "missing";
  useEffect(() => void (noneFits && prompt(say.noneFits)), [noneFits]);
  const raced = (name: keyof Moves) =>
    name === "next" || (name === "place" && more.passedTo === undefined);
  const invitation = more.among === "unserved" ? say.slideHere : say.pickOne;
  const button = (name: keyof Moves, key: string, ready: boolean) => ({
    class: "fish-move",
    "data-move": name,
    "data-guard": raced(name) ? "none" : undefined,
    "data-meaning": more.passedTo,
    "aria-keyshortcuts": key,
    "aria-disabled": !ready || Boolean(barred),
    ...onPress((press) => moves[name]?.(press)),
  });
  const pad =
    held && !barred ? (
      <Pad
        {...held}
        manner={target.touch}
        shared={Boolean(more.among)}
        onPulse={() => {
          guide.onPulse();
          more.onPulse?.();
        }}
        onMiss={guide.onMiss}
      >
        {(pointAt ? pointAt === "rub" : guide.shown) && <Guide manner={target.touch} />}
        {noneFits && (
          <span class="fish-tile fish-none-fits">
            <Back back={target.back} />
            <span class="fish-verdict">
              <Icon name="close" />
            </span>
          </span>
        )}
      </Pad>
    ) : (
      <EmptyPad>
        {barred || notice || (
          <p class="fish-pick" data-slide={more.among === "unserved" || undefined}>
            <span class="fish-tile">
              <Fish front={target.front} />
              {target.touch ? <MannerSign manner={target.touch} /> : <Icon name="hand" />}
            </span>
            {target.touch && more.among !== "unserved" ? say.manner[target.touch] : invitation}
          </p>
        )}
      </EmptyPad>
    );
  return (
    <HandLayout
      for={more.among ? undefined : "race"}
      head={head}
      pad={
        <>
          {pad}
          {more.owner}
        </>
      }
    >
      <Button paint="leaf" {...button("place", "P", Boolean(held))}>
        <Icon name="check" />
        {say.place}
        {pointAt === "place" && <PointingHand y="65%" />}
      </Button>
      <Button
        paint="sea"
        data-first={more.among !== "unserved" || undefined}
        {...button("next", "N", true)}
      >
        <NextFish />
        {say.next}
        {guide.isNew && !held && !barred && !pointAt && <PointingHand />}
      </Button>
      {moves.missing && (
        <Button {...button("missing", "M", !more.saidMissing)}>
          <NoFish />
          {say.missing}
          {noneFits && <PointingHand y="25%" />}
        </Button>
      )}
    </HandLayout>
  );
}
