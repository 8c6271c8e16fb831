import { useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { muted, sounds } from "../../../platform/senses/sound";
import { prompt } from "../../../platform/senses/speech";
import { channels, claimsMotor, vibrate } from "../../../platform/senses/touchChannels";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Buzz } from "../pieces/signs";
import "./setup.css";

const TEST_PATTERN_MS = [250, 120, 250];

/**
 * Asks the player which channels work, since a browser's word cannot be taken for it.
 * Each signal comes from a tap, because browsers give none before one.
 */
export function TouchCheck({ onDone }: { onDone?: () => void }) {
  const say = words().fish.check;
  const [asking, setAsking] = useState<"vibration" | "sound" | null>(null);
  const [vibration, setVibration] = useState(false);

  function ask(channel: "vibration" | "sound") {
    if (channel === "vibration") vibrate(TEST_PATTERN_MS);
    else sounds.fanfare();
    setAsking(channel);
    prompt(say[channel]);
  }

  function answer(works: boolean) {
    if (asking === "sound") {
      channels.value = { vibration, sound: works };
      onDone?.();
    } else {
      setVibration(works);
      ask("sound");
    }
  }

  const trying = asking ?? (claimsMotor() ? "vibration" : "sound");
  return (
    <div class="fish-touch-check" data-asking={asking ?? "nothing"} data-meaning={asking}>
      {asking && (
        <p>
          {say[asking]}{" "}
          {asking === "sound" && <span class="hint">{muted.value ? say.muted : say.volume}</span>}
        </p>
      )}
      <Button
        paint={asking ? "sun" : undefined}
        label={asking ? say.again : undefined}
        onClick={() => ask(trying)}
      >
        {trying === "vibration" ? <Buzz /> : <Icon name="sound" />}
        {!asking && say.start}
      </Button>
      {asking && (
        <div class="fish-answers">
          <Button paint="leaf" icon="check" onClick={() => answer(true)}>
            {say.yes}
          </Button>
          <Button paint="coral" icon="close" onClick={() => answer(false)}>
            {say.no}
          </Button>
        </div>
      )}
    </div>
  );
}
