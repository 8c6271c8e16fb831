import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { muted, sounds } from "../../../platform/senses/sound";
import { prompt } from "../../../platform/senses/speech";
import { channels, claimsMotor, vibrate } from "../../../platform/senses/touchChannels";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { Buzz } from "../pieces/signs";
import "../solo/solo.css";

const TEST_PATTERN_MS = [250, 120, 250];
const WAVER_MS = 1_200;

/** Goes to and fro between the two answers, since only the player knows which is true. */
function WaveringHand() {
  const [atYes, setAtYes] = useState(true);
  useEffect(() => {
    const timer = setInterval(() => setAtYes((was) => !was), WAVER_MS);
    return () => clearInterval(timer);
  }, []);
  return <PointingHand gesture="point" x={atYes ? "25%" : "75%"} y="80%" />;
}

interface Props {
  first?: boolean;
  /** The tap that begins it has been made already. */
  begun?: boolean;
  onDone?: () => void;
}

/**
 * Asks the player which channels work, since a browser's word cannot be taken for it.
 * Each signal comes from a tap, because browsers give none before one.
 */
export function TouchCheck({ first, begun, onDone }: Props) {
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
  useLayoutEffect(() => void (begun && ask(trying)), []);
  return (
    <div class="fish-touch-check" data-asking={asking ?? "nothing"} data-meaning={asking}>
      {asking && (
        <p>
          {say[asking]}{" "}
          {asking === "sound" && <span class="hint">{muted.value ? say.muted : say.volume}</span>}
        </p>
      )}
      <Button
        paint={first || asking ? "sun" : undefined}
        data-first={first || undefined}
        label={asking ? say.again : undefined}
        onClick={() => ask(trying)}
      >
        {trying === "vibration" ? <Buzz /> : <Icon name="sound" />}
        {!asking && say.start}
        {!asking && first && <PointingHand x="85%" y="70%" />}
      </Button>
      {asking && (
        <div class="fish-answers">
          <Button paint="leaf" icon="check" onClick={() => answer(true)}>
            {say.yes}
          </Button>
          <Button paint="coral" icon="close" onClick={() => answer(false)}>
            {say.no}
          </Button>
          {first && <WaveringHand />}
        </div>
      )}
    </div>
  );
}
