// What this device has sent, shown at once and until the room's verdict takes its place.

import { useState } from "preact/hooks";
import type { Action, Touch } from "../../../generated/matchsticks";
import { sounds } from "../../../platform/senses/sound";
import type { ScreenProps } from "../../../session/contract";
import { noises } from "./noises";
import type { Colour, Types } from "../pieces";
import { isHeldBack } from "../table/help";

/** The table itself shows these: somebody else's counter on the card, or the ice. */
const SHOWN_ON_THE_TABLE = ["too-late", "try-again", "frozen"] as const;
/** A handicap can hold a wrong tap's verdict back until its freeze is over, so no ice shows. */
const SHOWN_WITH_A_HANDICAP = ["too-late", "try-again"] as const;

export interface Claim extends Touch {
  /** The `timeStamp` of the touch or the key. */
  at: number;
  twoHands?: boolean;
}

export function useMoves(props: ScreenProps<Types>) {
  const { view, players, stage, frozenUntil, hint, headStarts, act } = props;
  const [sent, setSent] = useState<{ stage: string; action: Action }[]>([]);
  const waiting = sent.filter((move) => move.stage === stage.id).map((move) => move.action);
  const pending = waiting.filter((action) => action.do === "tap");
  // No view tells of a slip that was let pass.
  const [passed, setPassed] = useState<(Touch & { stage: string })[]>([]);
  const tried = passed.filter((slip) => slip.stage === stage.id);
  const faded = (stage.race && hint?.faded) || [];
  const isRuledOut = (slot: number) =>
    faded.includes(slot) || tried.some((slip) => slip.slot === slot);

  function send(action: Action, how?: Parameters<typeof act>[1]) {
    const move = { stage: stage.id, action };
    setSent((moves) => [...moves, move]);
    void act(action, how).then((refusal) => {
      setSent((moves) => moves.filter((other) => other !== move));
      if (refusal !== "try-again" || action.do !== "tap") return;
      setPassed((slips) => [...slips, { ...action, stage: move.stage }]);
      sounds.again();
    });
    sounds.tap();
  }

  function claim({ seat, slot, at, twoHands = false }: Claim): void {
    if (!stage.race || at < stage.beganAt || !view.table[slot] || isRuledOut(slot)) return;
    if (at < (frozenUntil[seat] ?? 0)) return noises.ice();
    const again = [...pending, ...view.claims].some((t) => t.seat === seat && t.slot === slot);
    // A card that another player has is still sent: it may make a photo finish.
    if (again && !twoHands) return;
    const tap = { do: "tap", seat, slot, ...(twoHands && { two_hands: true }) } as const;
    const quiet =
      players[seat]?.handicap_ms || isHeldBack(headStarts, seat)
        ? SHOWN_WITH_A_HANDICAP
        : SHOWN_ON_THE_TABLE;
    send(tap, { at, quiet });
  }

  const choosing = stage.name === "choose";
  const chosen = choosing ? [...view.chosen, ...waiting.map((action) => action.seat)] : view.chosen;
  return {
    pending,
    claim,
    aids: {
      faded,
      tried,
      held: pending.filter(({ seat }) => isHeldBack(headStarts, seat)),
    },
    /** With a choice that is still on its way counted as made. */
    view: { ...view, chosen },
    /** The holders who may choose now. */
    choosers: choosing ? view.holders.filter((seat) => !chosen.includes(seat)) : [],
    choose: (seat: number, colour: Colour) => send({ do: "choose", seat, colour }),
  };
}
