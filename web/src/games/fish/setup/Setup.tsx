// Before a game, everybody may feel each back while seeing it.

import { useRef, useState } from "preact/hooks";
import { BACKS } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";
import { MANNERS, type Manner } from "../../../platform/senses/touch";
import { channels } from "../../../platform/senses/touchChannels";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { Back } from "../pieces/Back";
import { Pad } from "../hand/Pad";
import { remind, Reminder } from "../pieces/Reminder";
import "./setup.css";
import { MannerSign } from "../pieces/signs";
import { TouchCheck } from "./TouchCheck";
import type { BackName } from "../types";

function Channels() {
  const say = words().fish.check;
  const found = channels.value;
  if (!found) return <TouchCheck />;
  const working = [found.vibration && say.byVibration, found.sound && say.bySound, say.byFloat];
  return (
    <div class="fish-channels">
      <p class="hint" role="status">
        {say.found({ channels: working.filter(Boolean).join(", ") })}
      </p>
      <Button icon="again" label={say.start} onClick={() => (channels.value = null)} />
    </div>
  );
}

export function Setup() {
  const say = words().fish;
  const [back, setBack] = useState<BackName>("dots");
  const [manner, setManner] = useState<Manner>(null);
  const [felt, setFelt] = useState(false);
  const check = useRef<HTMLDivElement>(null);

  function choose(chosen: BackName) {
    setBack(chosen);
    remind(chosen);
    announce(say.feels[chosen]);
  }

  /** A radio button that is already chosen reports no change. */
  function remindAgain({ target }: MouseEvent) {
    if (target instanceof HTMLInputElement && target.closest("[data-chosen]")) choose(back);
  }

  /** The check swaps its buttons when it ends or begins again, and the focus must follow. */
  const keepFocus = () =>
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      check.current?.querySelector<HTMLElement>("button")?.focus();
    });

  return (
    <div class="fish-setup">
      <div role="presentation" onClick={remindAgain}>
        <Choice
          class="fish-backs"
          label={say.feelEach}
          icon="hand"
          value={back}
          onChange={choose}
          options={BACKS.map((value) => ({
            value,
            label: say.back[value],
            wordless: true,
            picture: (
              <>
                <Back back={value} />
                <Reminder back={value} />
              </>
            ),
          }))}
        />
      </div>
      <Pad key={`${back} ${manner}`} back={back} manner={manner} onPulse={() => setFelt(true)}>
        {!felt && <PointingHand gesture="rub" />}
      </Pad>
      <p class="fish-feels">
        <strong>{say.back[back]}:</strong> {say.feels[back]}
        {back === "starry" && <span class="hint">{say.starryFitsAll}</span>}
      </p>
      <Choice<Manner>
        label={manner ? say.manner[manner] : say.anyManner}
        value={manner}
        onChange={setManner}
        options={[
          { value: null, label: say.anyManner, wordless: true, picture: <Icon name="hand" /> },
          ...MANNERS.map((value) => ({
            value,
            label: say.manner[value],
            wordless: true,
            picture: <MannerSign manner={value} />,
          })),
        ]}
      />
      <div ref={check} onClick={keepFocus}>
        <Channels />
      </div>
      <p class="hint fish-keys">
        <Icon name="keyboard" /> {say.keys}
      </p>
    </div>
  );
}
