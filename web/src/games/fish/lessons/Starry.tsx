import { useEffect } from "preact/hooks";
import { PATTERNS } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";
import { Icon } from "../../../ui/Icon";
import { Back } from "../pieces/Back";
import { remind, Reminder } from "../pieces/Reminder";
import type { BackName } from "../types";
import { learn } from "./learnt";
import "./lessons.css";

const Tile = ({ back, fits }: { back: BackName; fits: boolean }) => (
  <span class="fish-tile" data-verdict={fits ? "point" : "wrong"}>
    <Back back={back} />
    <span class="fish-verdict">
      <Icon name={fits ? "check" : "close"} />
    </span>
  </span>
);

/** Lies on the pond between two turns: stars fit every back, in every slot but the last. */
export function StarryLesson({ slots }: { slots: number }) {
  const say = words().fish;
  const text = `${say.starryFitsAll} ${say.feels.starry}`;
  useEffect(() => {
    remind("starry");
    announce(text);
    return () => learn("starry");
  }, []);
  return (
    <div class="fish-starry" role="img" aria-label={text}>
      <div class="fish-starry-fits">
        <span class="fish-tile">
          <Back back="starry" />
          <Reminder back="starry" />
        </span>
        <Icon name="right" />
        {PATTERNS.map((back) => (
          <Tile key={back} back={back} fits />
        ))}
      </div>
      <div class="fish-starry-slots">
        {Array.from({ length: slots }, (_, slot) => (
          <Tile key={slot} back="starry" fits={slot < slots - 1} />
        ))}
      </div>
    </div>
  );
}
