import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Button } from "../../../ui/Button";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { COLOURS } from "../../../generated/matchsticks";
import { LESSONS } from "./drills";
import { ScorePile, SoloRound } from "./SoloRound";
import { Stick } from "../table/Stick";

/** Three short rounds, in which a hand shows every touch. */
export function Tutorial({ onDone }: { onDone: () => void }) {
  const [lesson, setLesson] = useState(0);
  const [cards, setCards] = useState(0);
  const drill = LESSONS[lesson];
  if (!drill) return <Bow onDone={onDone} />;
  return (
    <SoloRound
      key={lesson}
      drill={drill}
      corner={<ScorePile cards={cards} />}
      onFound={() => setCards(cards + 1)}
      onEnd={() => setLesson(lesson + 1)}
    />
  );
}

function Bow({ onDone }: { onDone: () => void }) {
  const say = words().ui;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    sounds.fanfare();
    root.current?.querySelector("button")?.focus();
  }, []);
  return (
    <div class="ms-bow" ref={root}>
      <div class="ms-bow-sticks">
        {COLOURS.map((colour) => (
          <Stick colour={colour} />
        ))}
      </div>
      <Prompt text={say.learned} icon="star" tone="good" />
      <div class="ms-bow-button">
        <Button big paint="sun" icon="play" onClick={onDone}>
          {say.play}
        </Button>
        <PointingHand x="88%" y="70%" />
      </div>
    </div>
  );
}
