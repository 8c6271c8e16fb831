// One search in a small pond, on this device alone: a round of the tutorial or of a practice.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Checked } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce, prompt } from "../../../platform/senses/speech";
import { Button } from "../../../ui/Button";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { Cards } from "../pieces/Cards";
import { Turned } from "../play/Check";
import type { Coach } from "./coach";
import { Hand, handKeys, type InHand, type Moves } from "../hand/Hand";
import type { Round } from "./levels";
import { nextTile } from "../play/next";
import { focusTile, Pond } from "../pieces/Pond";
import "./solo.css";
import { Board, Table } from "../pieces/Table";
import { quest, tileAt } from "../describe";

interface SearchProps {
  round: Round;
  /** Null says that the fish is missing. */
  onAnswer: (tile: number | null) => void;
  coach?: Coach;
  /** Laid on the pond. */
  children?: ComponentChildren;
}

export function Search({ round, onAnswer, coach, children }: SearchProps) {
  const { target, tiles, columns } = round;
  const say = words().fish;
  const fronts = tiles.map(({ front }) => front);
  const [held, setHeld] = useState<InHand>();
  const [pulses, setPulses] = useState(0);
  const [fresh, setFresh] = useState(true);
  const hint = coach?.({ held: held?.tile, pulses, fresh });
  const advice =
    hint === "rub" || hint === "place" ? say.coach[hint] : held && coach && say.coach.other;
  useEffect(() => prompt(quest(target), { urgent: true }), []);
  useEffect(() => void (advice && prompt(advice)), [advice]);
  useEffect(() => {
    // A listener cannot see where the hand points.
    if (typeof hint === "number") announce(tileAt(say.fish[target.front], hint, columns));
  }, [hint]);

  function pick(tile: number | undefined, start: InHand["start"]) {
    setHeld(tile === undefined ? undefined : { tile, start });
    setPulses(0);
    setFresh(false);
  }

  const moves: Moves = {
    next: ({ byPointer }) =>
      pick(
        nextTile(fronts, columns, target.front, held?.tile ?? -1),
        byPointer ? undefined : "rub",
      ),
    place: () => held && onAnswer(held.tile),
    missing: coach ? undefined : () => onAnswer(null),
    putBack() {
      if (!held) return;
      focusTile(held.tile);
      announce(say.putBack);
      setHeld(undefined);
    },
  };
  const sides = held && tiles[held.tile];
  const pond = (
    <Pond
      tiles={fronts}
      columns={columns}
      lifted={[held?.tile]}
      onPick={(tile, { byPointer }) => pick(tile, byPointer ? undefined : "focus")}
      over={(tile) => tile === hint && <PointingHand />}
    >
      {advice && <p class="prompt fish-advice">{advice}</p>}
      {children}
    </Pond>
  );
  return (
    <Table pond={pond} keys={handKeys(moves)}>
      <Hand
        head={<Cards target={target} />}
        {...{ target, moves }}
        held={sides && { ...held, ...sides }}
        pointAt={typeof hint === "string" ? hint : undefined}
        onPulse={coach && (() => setPulses((count) => count + 1))}
      />
    </Table>
  );
}

interface AnswerProps {
  round: Round;
  /** The tile that was placed, if one was. */
  tile: number | null;
  right: boolean;
  text: string;
  /** Said after the text. */
  more?: string;
  /** A hand points the way on. */
  pointed?: boolean;
  onNext: () => void;
  children?: ComponentChildren;
}

/** Turns the whole pond over, to learn from. */
export function Answer({ round, tile, right, text, more, pointed, onNext, children }: AnswerProps) {
  const say = words().fish;
  const sides = tile === null ? undefined : round.tiles[tile];
  const verdict = right ? "point" : "wrong";
  const checked: Checked | undefined = sides && {
    ...sides,
    seat: 0,
    tile: 0,
    verdict,
    guess: null,
  };
  useEffect(right ? sounds.right : sounds.wrong, []);
  const pond = (
    <Pond
      tiles={round.tiles.map(({ front }, at) => (at === tile ? null : front))}
      columns={round.columns}
      revealed={round.tiles.map(({ back }) => back)}
    >
      {children}
    </Pond>
  );
  const spoken = [sides && `${say.back[sides.back]}.`, text, more].filter(Boolean).join(" ");
  return (
    <Table pond={pond}>
      <Board
        cards={<Cards target={round.target} />}
        prompt={<Prompt tone={right ? "good" : "bad"} text={text} spoken={spoken} />}
      >
        {checked && <Turned tile={checked} turned />}
        <Onward pointed={pointed} action={onNext} />
      </Board>
    </Table>
  );
}

export function Onward({ action, pointed }: { action: () => void; pointed?: boolean }) {
  return (
    <Button big data-first data-move="onward" paint="sun" icon="play" onClick={action}>
      {words().fish.onward}
      {pointed && <PointingHand x="100%" y="35%" />}
    </Button>
  );
}
