// Between races: the flip, the count, and the end.

import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Avatar } from "../../../ui/Avatar";
import { Countdown } from "../../../ui/Countdown";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { nameOf } from "../../nameOf";
import { BonusCard, CoveredCards, FaceCard, StartCard } from "../pieces/Cards";
import { Piles } from "../pieces/Piles";
import { Board } from "../pieces/Table";
import type { Props } from "../types";
import { hasPadEach } from "./pads";
import type { Scene } from "./scene";

function Flip({ view, players, seats, stage, act }: Props) {
  const say = words().fish;
  const [sent, setSent] = useState(false);
  const mine = stage.open && seats.includes(view.flipper);
  useEffect(() => {
    if (mine) sounds.yourTurn();
  }, [mine]);

  function flip() {
    if (!mine || sent) return;
    sounds.tap();
    setSent(true);
    void act({ do: "flip", seat: view.flipper }).then(() => setSent(false));
  }

  const { last } = view;
  const left = view.turns - view.turn;
  const deck = (
    <button
      type="button"
      class="fish-cards fish-deck"
      data-move="flip"
      data-meaning={mine}
      data-first={mine || undefined}
      data-flipping={sent || undefined}
      aria-label={say.deck({ left })}
      aria-disabled={!mine}
      onClick={flip}
    >
      {last?.target ? <FaceCard target={last.target} /> : last ? <BonusCard /> : <StartCard />}
      <span class="fish-left">{left}</span>
      {mine && <PointingHand x="62%" y="42%" />}
    </button>
  );
  const name = nameOf(players[view.flipper]);
  const yours = left ? say.youFlip : say.youFlipLast;
  const text = mine ? yours({ name }) : say.flips({ name });
  const picture = <Avatar avatar={players[view.flipper]?.avatar ?? 0} />;
  return (
    <Board cards={deck} prompt={<Prompt text={text} picture={picture} />}>
      <Piles view={view} players={players} />
    </Board>
  );
}

export function between(props: Props): Scene {
  const { view, players, seats, stage } = props;
  if (stage.name === "flip") return { side: <Flip {...props} /> };
  if (stage.name === "count") {
    // The table takes its shape for the race now, so that nothing moves as it opens.
    const cards = hasPadEach(seats.length) && <CoveredCards />;
    const ready = <Prompt icon="hand" text={words().fish.ready} />;
    const side = (
      <Board cards={!cards && <CoveredCards />} prompt={ready}>
        <Countdown stage={stage} />
      </Board>
    );
    return { side, cards };
  }
  const side = (
    <Board cards={null} prompt={null}>
      <Piles view={view} players={players} />
    </Board>
  );
  return { side };
}
