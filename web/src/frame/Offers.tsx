import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayerView } from "../generated/wire";
import { isolate } from "../language/words";
import { words as playerWords } from "../players/words";
import { isMissed, type Place } from "../room/place";
import { announce } from "../senses/speech";
import { isNew, markMet } from "../solo/met";
import { words as soloWords } from "../solo/words";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { words } from "./words";

/** Longer than a reload takes. */
const MISSED_AFTER_MS = 4_000;
const TUTORIAL_OFFER_MS = 8_000;

interface OfferProps {
  icon: IconName;
  text: string;
  /** In a strip of its own, and not over the chips. */
  strip?: boolean;
  hidden?: boolean;
  onTake: () => void;
  onDecline: () => void;
}

function Offer({ icon, text, strip, hidden, onTake, onDecline }: OfferProps) {
  useEffect(() => announce(text), [text]);
  return (
    <div class={strip ? "frame-strip" : "frame-offer"} data-hidden={hidden || undefined}>
      <Button paint="sun" icon={icon} onClick={onTake}>
        {text}
      </Button>
      <Button icon="close" label={words().notNow} onClick={onDecline} />
    </div>
  );
}

/** Help that the frame offers unasked, between races. The menu has all of it too. */
export function Offers(props: Place & { racing: boolean; onLearn: () => void }) {
  const { connection, room, racing, onLearn } = props;
  const { game } = room.setup;
  const plays = room.yours.length > 0;
  // Robots never play on alone, so they are no help while everybody is away.
  const absent = room.waiting ? [] : room.seats.filter((player) => isMissed(room, player));
  const [declined, setDeclined] = useState<number[]>([]);
  // Whoever comes back and goes again is missed anew.
  useEffect(
    () => setDeclined((ids) => ids.filter((id) => absent.some((player) => player.id === id))),
    [absent.map(({ id }) => id).join()],
  );
  const missed = absent.find(({ id }) => !declined.includes(id));
  const [overdue, setOverdue] = useState<number>();
  useEffect(() => {
    setOverdue(undefined);
    const timer = missed && setTimeout(() => setOverdue(missed.id), MISSED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [missed?.id]);
  useEffect(() => {
    const timer = setTimeout(() => plays && markMet(game), TUTORIAL_OFFER_MS);
    return () => clearTimeout(timer);
  }, []);

  // The strip takes room from the table, so it neither comes nor goes during a race.
  const offered = useRef<PlayerView>(undefined);
  if (!racing) offered.current = missed?.id === overdue ? missed : undefined;

  if (!plays) return null;
  if (offered.current) {
    const { id, name } = offered.current;
    return (
      <Offer
        strip
        hidden={racing}
        icon="robot"
        text={playerWords().letBot(isolate(name))}
        onTake={() => connection.ask({ t: "stand-in", player: id })}
        onDecline={() => setDeclined([...declined, id])}
      />
    );
  }
  if (racing || !isNew(game) || room.paused) return null;
  return (
    <Offer
      icon="hand"
      text={soloWords().newHere}
      onTake={onLearn}
      onDecline={() => markMet(game)}
    />
  );
}
