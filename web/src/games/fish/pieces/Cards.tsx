import type { ComponentChildren } from "preact";
import type { Target } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { Back } from "./Back";
import { Fish } from "./Fish";
import { remind, Reminder } from "./Reminder";
import { Gift, MannerSign } from "./signs";
import { describe } from "../describe";

const Card = ({ kind, children }: { kind: string; children?: ComponentChildren }) => (
  <span class="fish-card" data-kind={kind}>
    {children}
  </span>
);

export const BonusCard = () => (
  <Card kind="bonus">
    <Gift />
  </Card>
);

export const StartCard = () => (
  <Card kind="start">
    <Fish front="blue" />
    <Fish front="red" />
  </Card>
);

export const FaceCard = ({ target }: { target: Target }) => (
  <Card kind="face">
    <Fish front={target.front} />
    {target.touch && <MannerSign manner={target.touch} />}
  </Card>
);

/** The two revealed cards. A tap plays how the back feels. */
export function Cards({ target }: { target: Target | null }) {
  const say = words().fish;
  if (!target) {
    return (
      <div class="fish-cards" role="img" aria-label={say.bonus}>
        <BonusCard />
      </div>
    );
  }
  return (
    <button
      type="button"
      class="fish-cards"
      data-front={target.front}
      data-manner={target.touch ?? undefined}
      aria-label={say.feelCard({ cards: describe(target) })}
      onClick={() => remind(target.back)}
    >
      <FaceCard target={target} />
      <Card kind="back">
        <Back back={target.back} />
        <Reminder back={target.back} />
      </Card>
    </button>
  );
}

export const CoveredCards = () => (
  <div class="fish-cards">
    <Card kind="covered" />
    <Card kind="covered" />
  </div>
);
