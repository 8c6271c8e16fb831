// A Bonus turn: everybody gives a tile to the left, and then guesses the back of their gift.

import { useEffect, useState } from "preact/hooks";
import { BACKS, type Action, type Held } from "../../../generated/fish";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { announce } from "../../../platform/senses/speech";
import { Button } from "../../../ui/Button";
import { HandOver } from "../../../ui/HandOver";
import { Icon } from "../../../ui/Icon";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { Counter } from "../../Counter";
import { nameOf } from "../../nameOf";
import { Back } from "../pieces/Back";
import { Cards } from "../pieces/Cards";
import { Fish } from "../pieces/Fish";
import { HandLayout } from "../hand/Hand";
import { Piles } from "../pieces/Piles";
import { Pad } from "../hand/Pad";
import { pondShape } from "../pieces/pondShape";
import { Guide, Sweep } from "../lessons/Guide";
import { isNew, learn } from "../lessons/learnt";
import { useStageState } from "../useStageState";
import type { Scene } from "./scene";
import { Board } from "../pieces/Table";
import type { BackName, Props } from "../types";
import { FEEL_REFUSALS } from "./useRace";
import { tileAt } from "../describe";

/** The seats of this device act one after another. A seat's turn ends as its action is sent. */
function useTurns({ seats, stage, act }: Props, hasActed: (seat: number) => boolean) {
  const [sent, setSent] = useStageState<number[]>(stage.id, []);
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
      <Piles holdings view={props.view} players={props.players} />
    </Board>
  );
}

export function useGive(props: Props): Scene | undefined {
  const { view, players, seats, stage } = props;
  const giving = stage.name === "give";
  const say = words().fish;
  const leftOf = (seat: number) => (seat + 1) % players.length;
  const hasGiven = (seat: number) => view.gifts.some((gift) => gift.seat === leftOf(seat));
  const { seat, send } = useTurns(props, hasGiven);
  const [tile, setTile] = useStageState<number | undefined>(stage.id, undefined);
  const front = tile === undefined ? null : view.tiles[tile];
  useEffect(() => void (giving && sounds.yourTurn()), [stage.id]);
  if (!giving) return undefined;
  if (seat === undefined) return { side: <Waiting {...props} text={say.allGive} /> };
  const teaching = isNew("give");

  function give() {
    if (seat === undefined || tile === undefined || !front) return;
    setTile(() => undefined);
    if (seats.every((other) => other === seat || hasGiven(other))) learn("give");
    void send({ do: "give", seat, tile });
  }

  function pick(picked: number) {
    const name = view.tiles[picked];
    const { columns } = pondShape(view.tiles.length);
    setTile(() => picked);
    if (name) announce(say.chosenGift({ tile: tileAt(say.fish[name], picked, columns) }));
  }

  // From the middle of the pond, where the hand is not cut off.
  const any = view.tiles.findIndex((front, at) => front && at > view.tiles.length / 3);
  const pond: Scene["pond"] = {
    first: true,
    lifted: [tile],
    onPick: pick,
    over: (at) => teaching && !front && at === any && <PointingHand />,
  };
  const text = say.giveTo({
    giver: nameOf(players[seat]),
    receiver: nameOf(players[leftOf(seat)]),
  });
  const side = (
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
        class="fish-give"
        paint="leaf"
        icon="check"
        data-move="give"
        aria-keyshortcuts="P"
        aria-disabled={!front}
        onClick={give}
      >
        {say.give}
        {teaching && front && <PointingHand x="85%" />}
      </Button>
    </Board>
  );
  return { pond, side, keys: { shortcuts: { p: give }, help: say.giveKeys } };
}

interface GuesserProps extends Pick<Props, "act"> {
  gift: Held;
  back: BackName;
  /** Those that this pond has. */
  backs: BackName[];
  onGuess: (back: BackName) => void;
}

function Guesser({ gift: { seat, tile, front }, back, backs, act, onGuess }: GuesserProps) {
  const [felt, setFelt] = useState(false);
  const teaching = isNew("guess");
  const say = words().fish;
  useEffect(() => void act({ do: "feel", seat, tile }, { quiet: FEEL_REFUSALS }), []);
  return (
    <HandLayout
      for="guess"
      head={<Prompt text={say.whichBack} spoken={say.rubAndGuess} />}
      pad={
        <Pad first front={front} back={back} manner={null} onPulse={() => setFelt(true)}>
          {teaching && !felt && <Guide manner={null} />}
        </Pad>
      }
    >
      <div class="fish-guesses" role="group" aria-label={say.whichBack}>
        {backs.map((guess) => (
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
      {teaching && felt && <Sweep />}
    </HandLayout>
  );
}

export function useGuess(props: Props): Scene | undefined {
  const { view, players, seats, stage, aid, act } = props;
  const say = words().fish;
  const { seat, send } = useTurns(props, (seat) => view.guessed.includes(seat));
  const [holder, setHolder] = useStageState<number | undefined>(stage.id, undefined);
  if (stage.name !== "guess") return undefined;
  const gift = view.gifts.find((held) => held.seat === seat);
  const back = gift && aid?.backs[gift.tile];
  const player = gift && players[gift.seat];
  if (player && seats.length > 1 && holder !== seat)
    return {
      covers: true,
      side: <HandOver player={player} onReady={() => setHolder(() => seat)} />,
    };
  if (!gift || !back) return { side: <Waiting {...props} text={say.allGuess} /> };

  const onGuess = (guess: BackName) => {
    if (seats.every((other) => other === seat || view.guessed.includes(other))) learn("guess");
    void send({ do: "guess", seat: gift.seat, back: guess });
  };
  const backs = BACKS.filter((kind) => aid.backs.includes(kind));
  return {
    side: <Guesser key={seat} {...{ gift, back, backs, act, onGuess }} />,
    keys: { shortcuts: {}, help: say.guessKeys },
  };
}
