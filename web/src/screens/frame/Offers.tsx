import { useEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../../session/connection/state";
import { isolate, words } from "../../platform/language/words";
import { Token } from "../players/Token";
import { hostsHere, isMissed, aboutAll, type Place } from "../../session/place";
import { announce } from "../../platform/senses/speech";
import { isNew, markMet } from "../solo/met";
import { Button } from "../../ui/Button";
import type { IconName } from "../../ui/Icon";
import { Prompt } from "../../ui/Prompt";
import { useLasting } from "../../ui/time";
import { WaysOn } from "./WaysOn";

/** Longer than a reload takes. */
const AWAITED_AFTER_MS = 2_000;
const MISSED_AFTER_MS = 4_000;
const TUTORIAL_OFFER_MS = 8_000;

interface OfferProps {
  icon: IconName;
  text: string;
  onTake: () => unknown;
  onDecline: () => unknown;
}

function Offer({ icon, text, onTake, onDecline }: OfferProps) {
  useEffect(() => announce(text), [text]);
  return (
    <>
      <Button paint="sun" icon={icon} onClick={onTake}>
        {text}
      </Button>
      <Button icon="close" label={words().frame.notNow} onClick={onDecline} />
    </>
  );
}

/** The first of these whom the player has not turned down. Whoever goes and comes again is new. */
function useUndeclined<T extends { id: number }>(players: T[]) {
  const [declined, setDeclined] = useState<number[]>([]);
  useEffect(
    () => setDeclined((ids) => ids.filter((id) => players.some((player) => player.id === id))),
    [players.map(({ id }) => id).join()],
  );
  const first = players.find(({ id }) => !declined.includes(id));
  return [first, () => first && setDeclined([...declined, first.id])] as const;
}

/** What is most pressing about the people who are not at the table. */
function useStrip({ play, ...place }: Place & { play?: Play }) {
  const { connection, room } = place;
  const awaited = room.seats.filter((_, seat) => play?.missed.includes(seat));
  const awaitedLong = useLasting(awaited[0]?.id, AWAITED_AFTER_MS);
  const asking = room.former.find((player) => player.asking && hostsHere(room));
  // Robots never play on alone, so they are no help while everybody is away.
  const [missed, declineMissed] = useUndeclined(
    room.waiting ? [] : room.seats.filter((player) => isMissed(room, player)),
  );
  const missedLong = useLasting(missed?.id, MISSED_AFTER_MS);

  if (asking) {
    return (
      <Offer
        icon="hand"
        text={words().room.letBack({ name: isolate(asking.name) })}
        onTake={() => connection.ask({ t: "bring-back", player: asking.id })}
        onDecline={() => connection.ask({ t: "remove", player: asking.id })}
      />
    );
  }
  if (awaited[0] && (awaitedLong || missedLong)) {
    return (
      <div class="awaited">
        <Prompt
          picture={<Token player={awaited[0]} />}
          text={words().frame.awaited(aboutAll(awaited))}
        />
        <WaysOn {...place} players={awaited} stage={play?.stage.id} />
      </div>
    );
  }
  if (!missed || !missedLong || room.yours.length === 0) return null;
  return (
    <Offer
      icon="robot"
      text={words().players.letBot({ name: isolate(missed.name) })}
      onTake={() => connection.ask({ t: "stand-in", player: missed.id })}
      onDecline={declineMissed}
    />
  );
}

/** Help that the frame offers unasked, between races. */
export function Offers({ onLearn, ...props }: Place & { play?: Play; onLearn: () => void }) {
  const { room, play } = props;
  const { game } = room.setup;
  const [plays, racing] = [room.yours.length > 0, play?.stage.race];
  // It goes as the stage changes, so that the table does not grow under a finger.
  const offeredLong = useLasting(play && true, TUTORIAL_OFFER_MS);
  useEffect(() => void (plays && offeredLong && markMet(game)), [play?.stage.id]);
  const tutorial = plays && isNew(game) && !room.paused && !room.in_class && (
    <Offer
      icon="hand"
      text={words().solo.newHere}
      onTake={onLearn}
      onDecline={() => markMet(game)}
    />
  );

  // The strip takes room from the table, so it neither comes nor goes during a race.
  const latest = useStrip(props) ?? tutorial;
  const strip = useRef(racing ? null : latest);
  if (!racing) strip.current = latest;

  if (!strip.current) return null;
  return (
    <div
      class="frame-strip"
      data-hidden={racing || undefined}
      data-awaited={play?.missed.length || undefined}
    >
      {strip.current}
    </div>
  );
}
