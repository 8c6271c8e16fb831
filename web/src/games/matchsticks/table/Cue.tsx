// The one thing to say at each moment of a round.

import type { ComponentProps } from "preact";
import type { RoundResult, View } from "../../../generated/matchsticks";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { Prompt } from "../../../ui/Prompt";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import type { Aids } from "./help";
import { forfeits } from "./places";
import { sayPair } from "../describe";

type Line = ComponentProps<typeof Prompt>;

interface Props {
  view: View;
  result: RoundResult | null;
  players: PlayerView[];
  /** The seats on this device. */
  seats: number[];
  choosing?: boolean;
  frozen?: boolean;
  aids?: Aids;
}

export function Cue(props: Props) {
  const line = props.result ? afterRace(props.result, props) : untilResult(props);
  return <div class="ms-cue">{line && <Prompt {...line} />}</div>;
}

function untilResult({ view, players, seats, choosing, frozen, aids }: Props): Line | null {
  const say = words().matchsticks;
  if (view.phase === "over") return null;
  const slipped = view.wrong_taps.some(({ seat }) => seats.includes(seat));
  if (frozen && slipped) return { text: say.frozen, icon: "snow", tone: "bad", urgent: true };
  if (view.dropped) {
    const spoken = say.find({ pair: sayPair(view.dropped) });
    if (aids?.held.length) return { text: say.landed, icon: "hourglass" };
    if (aids?.tried.length && !slipped) {
      const text = words().refusal["try-again"];
      return { text, spoken: `${text} ${spoken}`, icon: "again", urgent: true };
    }
    if (frozen) {
      const text = say.beginsFrozen;
      return { text, spoken: `${text} ${spoken}`, icon: "snow", urgent: true };
    }
    const shared = seats.length > 1;
    return {
      text: shared ? say.slide : spoken,
      spoken,
      icon: shared ? "hand" : "eye",
      urgent: true,
    };
  }

  if (choosing) return { text: say.choose, icon: "hand" };
  const [one, other] = view.holders
    .filter((seat) => !view.chosen.includes(seat))
    .map((seat) => nameOf(players[seat]));
  if (one === undefined) {
    return view.play_off
      ? { text: say.playOffBegins, icon: "flag" }
      : { text: say.ready, icon: "hourglass" };
  }
  const text =
    other === undefined
      ? say.oneChooses({ name: one })
      : say.twoChoose({ names: say.and({ one, other }) });
  return { text, icon: "hourglass" };
}

function afterRace(result: RoundResult, props: Props): Line {
  const say = words().matchsticks;
  const line = verdict(result, props);
  const fines = result.fines.map(({ seat, cards, two_hands }) =>
    (two_hands ? say.handsFine : say.wrongFine)({ name: nameOf(props.players[seat]), cards }),
  );
  return { ...line, spoken: [line.spoken ?? line.text, ...fines].join(" ") };
}

function verdict(result: RoundResult, { players, seats }: Props): Line {
  const say = words().matchsticks;
  const { matching, claims } = result;
  if (matching.length === 0) return { text: say.noMatch, icon: "close" };
  const claimers = [...new Set(claims.map((claim) => claim.seat))];
  const takers = claimers.filter((seat) => !forfeits(result, seat));
  const losers = claimers.filter((seat) => forfeits(result, seat));
  const isYou = (seat: number) => seats.length === 1 && seats[0] === seat;
  const told = takers.map((seat) =>
    isYou(seat) ? say.youTake : say.takes({ name: nameOf(players[seat]) }),
  );
  if (losers.length > 0 && !takers.some(isYou)) {
    const picture = losers.map((seat) => <Counter {...{ players, seat }} />);
    return { text: say.twoHands, spoken: [...told, say.twoHands].join(" "), picture, tone: "bad" };
  }
  if (claims.length < matching.length) {
    return { text: say.missed, spoken: [...told, say.missed].join(" "), icon: "eye" };
  }
  return {
    text: told.length > 1 ? say.share : told.join(""),
    spoken: told.join(" "),
    picture: takers.map((seat) => <Counter {...{ players, seat }} />),
    tone: takers.some((seat) => seats.includes(seat)) ? "good" : undefined,
  };
}
