// A Bonus turn: everybody gives a tile to the left, and then guesses the back of their gift.

import { useEffect, useState } from "preact/hooks";
import { BACKS, type Action, type Held } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce } from "../../../platform/senses/speech";
import { Button } from "../../../ui/Button";
import { HandOver } from "../../../ui/HandOver";
import { Icon } from "../../../ui/Icon";
import { Prompt } from "../../../ui/Prompt";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { Back } from "../pieces/Back";
import { Cards } from "../pieces/Cards";
import { Fish } from "../pieces/Fish";
import { FishArea } from "../pieces/FishArea";
import { HandLayout } from "../hand/Hand";
import { Holdings } from "../pieces/Holdings";
import { Pad } from "../hand/Pad";
import { COLUMNS, Pond } from "../pieces/Pond";
import { Board, Table } from "../pieces/Table";
import type { BackName, Props } from "../types";
import { FEEL_REFUSALS } from "./useRace";
import { tileAt } from "../describe";

/** The seats of this device act one after another. A seat's turn ends as its action is sent. */
function useTurns({ seats, act }: Props, hasActed: (seat: number) => boolean) {
  const [sent, setSent] = useState<number[]>([]);
  async function send(action: Action) {
    sounds.tap();
    setSent((all) => [...all, action.seat]);
    await act(action);
    setSent((all) => all.filter((seat) => seat !== action.seat));
  }
  return { seat: seats.find((seat) => !hasActed(seat) && !sent.includes(seat)), send };
}

function Waiting({ text, ...props }: Props & { text: string }) {
  const waiting = props.seats.length > 0 ? words().fish.waitForOthers : text;
  return (
    <Board cards={<Cards target={null} />} prompt={<Prompt icon="hourglass" text={waiting} />}>
      <Holdings {...props} />
    </Board>
  );
}

export function Give(props: Props) {
  const { view, players } = props;
  const say = words().fish;
  const leftOf = (seat: number) => (seat + 1) % players.length;
  const hasGiven = (seat: number) => view.gifts.some((gift) => gift.seat === leftOf(seat));
  const { seat, send } = useTurns(props, hasGiven);
  const [tile, setTile] = useState<number>();
  const front = tile === undefined ? null : view.tiles[tile];
  useEffect(sounds.yourTurn, []);

  function give() {
    if (seat === undefined || tile === undefined || !front) return;
    setTile(undefined);
    void send({ do: "give", seat, tile });
  }

  function pick(picked: number) {
    const name = view.tiles[picked];
    setTile(picked);
    if (name) announce(say.chosenGift({ tile: tileAt(say.fish[name], picked, COLUMNS) }));
  }

  const pond = (
    <Pond
      first={seat !== undefined}
      tiles={view.tiles}
      lifted={[tile]}
      onPick={seat === undefined ? undefined : pick}
    >
      <FishArea players={players} />
    </Pond>
  );
  if (seat === undefined) {
    return (
      <Table pond={pond}>
        <Waiting {...props} text={say.allGive} />
      </Table>
    );
  }
  const text = say.giveTo({
    giver: nameOf(players[seat]),
    receiver: nameOf(players[leftOf(seat)]),
  });
  return (
    <Table pond={pond} keys={{ shortcuts: { p: give }, help: say.giveKeys }}>
      <Board cards={<Cards target={null} />} prompt={<Prompt text={text} />}>
        <div class="fish-giving" aria-hidden="true">
          <Counter players={players} seat={seat} />
          <span class={front ? "fish-tile" : "fish-gap"}>
            {front ? <Fish front={front} /> : <Icon name="hand" />}
          </span>
          <Icon name="right" />
          <Counter players={players} seat={leftOf(seat)} />
        </div>
        <Button
          paint="leaf"
          icon="check"
          data-move="give"
          aria-keyshortcuts="P"
          aria-disabled={!front}
          onClick={give}
        >
          {say.give}
        </Button>
      </Board>
    </Table>
  );
}

interface GuesserProps extends Pick<Props, "act"> {
  gift: Held;
  back: BackName;
  onGuess: (back: BackName) => void;
}

function Guesser({ gift: { seat, tile, front }, back, act, onGuess }: GuesserProps) {
  const say = words().fish;
  useEffect(() => void act({ do: "feel", seat, tile }, { quiet: FEEL_REFUSALS }), []);
  return (
    <HandLayout
      head={<Prompt text={say.whichBack} spoken={say.rubAndGuess} />}
      pad={<Pad first front={front} back={back} manner={null} />}
    >
      <div class="fish-guesses" role="group" aria-label={say.whichBack}>
        {BACKS.map((guess) => (
          <button
            key={guess}
            type="button"
            class="fish-tile"
            data-guess={guess}
            aria-label={`${say.back[guess]}: ${say.feels[guess]}`}
            onClick={() => onGuess(guess)}
          >
            <Back back={guess} />
          </button>
        ))}
      </div>
    </HandLayout>
  );
}

export function Guess(props: Props) {
  const { view, players, seats, aid, act } = props;
  const { seat, send } = useTurns(props, (seat) => view.guessed.includes(seat));
  const [holder, setHolder] = useState<number>();
  const gift = view.gifts.find((held) => held.seat === seat);
  const back = gift && aid?.backs[gift.tile];
  const player = gift && players[gift.seat];
  if (player && seats.length > 1 && holder !== seat) {
    return <HandOver player={player} onReady={() => setHolder(seat)} />;
  }
  const pond = (
    <Pond tiles={view.tiles}>
      <FishArea players={players} />
    </Pond>
  );
  return (
    <Table pond={pond} keys={gift && { shortcuts: {}, help: words().fish.guessKeys }}>
      {gift && back ? (
        <Guesser
          key={seat}
          {...{ gift, back, act }}
          onGuess={(guess) => void send({ do: "guess", seat: gift.seat, back: guess })}
        />
      ) : (
        <Waiting {...props} text={words().fish.allGuess} />
      )}
    </Table>
  );
}
