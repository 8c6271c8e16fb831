import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Target } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Prompt } from "../../../ui/Prompt";
import { useNow } from "../../../ui/time";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { Hand } from "../hand/Hand";
import { isNew } from "../lessons/learnt";
import { Back } from "../pieces/Back";
import { remind, Reminder } from "../pieces/Reminder";
import { NoFish } from "../pieces/signs";
import type { Props } from "../types";
import type { Racer } from "./useRace";

/** `first` are the little players for whom this one waits. A handicap has none. */
function Wait({
  until,
  first,
  players,
}: Pick<Props, "players"> & { until: number; first: number[] }) {
  const say = words().fish;
  const seconds = Math.max(1, Math.ceil(Math.round(until - useNow(200)) / 1000));
  const little = first.length === 1 && players[first[0] ?? 0];
  const text = little ? say.startsFirst({ name: nameOf(little) }) : say.headStart;
  const [spoken] = useState(`${text} ${say.waitForBeep({ seconds })}`);
  return (
    <div class="fish-wait">
      <p aria-hidden="true">
        {first.map((seat) => (
          <Counter key={seat} players={players} seat={seat} />
        ))}
        <Icon name="hourglass" />
        {seconds}
      </p>
      <Prompt text={text} spoken={spoken} />
    </div>
  );
}

/** After a slip that was let pass: no buzzer, and the right feel once more. */
function TryAgain({ target: { back } }: { target: Target }) {
  const say = words().fish;
  useEffect(() => remind(back), []);
  return (
    <div class="fish-again">
      <span class="fish-tile">
        <Back back={back} />
        <Reminder back={back} />
        <span class="fish-verdict">
          <Icon name="again" />
        </span>
      </span>
      <Prompt urgent text={say.tryAgain} spoken={`${say.tryAgain} ${say.feels[back]}`} />
    </div>
  );
}

interface HandProps extends Pick<Props, "players" | "aid" | "headStarts"> {
  racer: Racer;
  target: Target;
  head: ComponentChildren;
  owner?: ComponentChildren;
  among?: "served" | "unserved";
  passedTo?: number;
}

export function RacerHand({ racer, players, aid, headStarts, ...rest }: HandProps) {
  const say = words().fish;
  const { held, done, waitsUntil, beatenBy, saidMissing, slipped } = racer;
  const back = held && aid?.backs[held.tile];
  useEffect(() => {
    if (beatenBy !== undefined) sounds.wrong();
  }, [beatenBy]);

  const first = players.flatMap((_, seat) =>
    headStarts[seat] && seat !== racer.seat ? [seat] : [],
  );
  const again = slipped && <TryAgain target={rest.target} />;
  const barred =
    (waitsUntil && <Wait until={waitsUntil} {...{ first, players }} />) ||
    (done && <Prompt icon="hourglass" text={say.waitForOthers} />);
  const beaten = beatenBy !== undefined && (
    <Prompt
      urgent
      tone="bad"
      picture={<Avatar avatar={players[beatenBy]?.avatar ?? 0} />}
      text={say.beaten({ name: nameOf(players[beatenBy]) })}
    />
  );
  const notice =
    again || beaten || (saidMissing && <Prompt picture={<NoFish />} text={say.mayStillLook} />);
  return (
    <Hand
      {...{ barred, notice, saidMissing }}
      {...rest}
      held={back && { ...held, back }}
      moves={racer.moves}
      onPulse={racer.onPulse}
      pointAt={racer.inVain && !saidMissing && !barred && isNew("missing") ? "missing" : undefined}
    />
  );
}
