import { useState } from "preact/hooks";
import { prompt } from "../../senses/speech";
import { Button } from "../../ui/Button";
import { words } from "./words";

/** It asks first: it stands where a quick second tap on "Stop, thief!" would land. */
export function GiveUp({ onClick }: { onClick: () => void }) {
  const say = words();
  const [asked, setAsked] = useState(false);
  return (
    <Button
      icon="flag"
      class="th-give-up"
      paint={asked ? "coral" : undefined}
      data-do="give_up"
      data-asked={asked || undefined}
      onBlur={() => setAsked(false)}
      onClick={() => {
        if (asked) return onClick();
        setAsked(true);
        prompt(say.really);
      }}
    >
      {asked ? say.really : say.giveUp}
    </Button>
  );
}
