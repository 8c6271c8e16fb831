// A first round for somebody who cannot read: a hand points at each thing to touch.

import { useEffect, useState } from "preact/hooks";
import { FRONTS } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { muted, sounds, unlockSound } from "../../../platform/senses/sound";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { Back } from "../pieces/Back";
import { Cards } from "../pieces/Cards";
import { coach, ROUND, type Coach } from "./coach";
import { Guide } from "../lessons/Guide";
import { learn, PULSES_TO_KNOW } from "../lessons/learnt";
import { matches } from "./levels";
import { Pad } from "../hand/Pad";
import { Answer, Onward, Search } from "./Solo";
import { Stage } from "../pieces/Table";

const LESSONS = ["dots", "waves", "rings", "grid"] as const;

/** After a wrong fish, the hand does not lead to the decoy again. */
const secondTry: Coach = (progress) => coach({ ...progress, fresh: false });

function Lesson({ back, onDone }: { back: (typeof LESSONS)[number]; onDone: () => void }) {
  const say = words().fish;
  const [pulses, setPulses] = useState(0);
  const known = pulses >= PULSES_TO_KNOW;
  useEffect(() => {
    if (!known) return;
    sounds.right();
    learn("rub");
  }, [known]);
  function unmute() {
    muted.value = false;
    unlockSound();
  }
  return (
    <Stage>
      <Prompt icon="hand" text={`${say.coach.rub} ${say.back[back]}: ${say.feels[back]}`} />
      <Pad
        first
        front={FRONTS[LESSONS.indexOf(back) % FRONTS.length]}
        bared={known ? "for-good" : "by-touch"}
        back={back}
        manner={null}
        onPulse={() => setPulses((count) => count + 1)}
      >
        {!known && <Guide manner={null} />}
      </Pad>
      <div class="fish-onward">
        {muted.value && <Button icon="mute" label={say.soundOn} onClick={unmute} />}
        {known && <Onward pointed action={onDone} />}
      </div>
    </Stage>
  );
}

/** The hand shows the card with the colour, and after a tap the card with the back. */
function Targets({ onDone }: { onDone: () => void }) {
  const say = words().fish;
  const [taps, setTaps] = useState(0);
  const known = taps >= 2;
  return (
    <Stage>
      <Prompt icon={taps ? "hand" : "eye"} text={taps ? say.cards.back : say.cards.face} />
      <div class="fish-targets" role="presentation" onClick={() => setTaps(taps + 1)}>
        <Cards target={ROUND.target} />
        {!known && <PointingHand x={taps ? "75%" : "25%"} y="70%" />}
      </div>
      <div class="fish-onward">
        <Onward pointed={known} action={onDone} />
      </div>
    </Stage>
  );
}

function Starry({ onDone }: { onDone: () => void }) {
  const say = words().fish;
  return (
    <Stage>
      <Prompt icon="star" text={`${say.starryFitsAll} ${say.feels.starry}`} />
      <div class="fish-joker">
        <Pad back="starry" manner={null} />
        <Icon name="check" />
        {LESSONS.map((back) => (
          <span class="fish-tile" key={back}>
            <Back back={back} />
          </span>
        ))}
      </div>
      <div class="fish-onward">
        <Onward pointed action={onDone} />
      </div>
    </Stage>
  );
}

export function Tutorial({ onDone }: { onDone: () => void }) {
  const say = words().fish;
  const [step, setStep] = useState(0);
  const [placed, setPlaced] = useState<number | null>(null);
  const [erred, setErred] = useState(false);
  const onward = () => setStep(step + 1);
  const lesson = LESSONS[step];
  if (lesson) return <Lesson key={lesson} back={lesson} onDone={onward} />;
  if (step === LESSONS.length) return <Targets onDone={onward} />;
  if (step > LESSONS.length + 1) return <Starry onDone={onDone} />;
  if (placed === null)
    return <Search round={ROUND} coach={erred ? secondTry : coach} onAnswer={setPlaced} />;
  function tryAgain() {
    setErred(true);
    setPlaced(null);
  }
  const right = matches(ROUND, placed);
  return (
    <Answer
      pointed
      round={ROUND}
      tile={placed}
      right={right}
      text={right ? say.solo.caught : say.solo.wrong}
      onNext={right ? onward : tryAgain}
    />
  );
}
