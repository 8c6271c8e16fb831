import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { channels } from "../../../platform/senses/touchChannels";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Countdown } from "../../../ui/Countdown";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { Sheet } from "../../../ui/Sheet";
import { useKept } from "../../kept";
import { nameOf } from "../../nameOf";
import { Give, Guess } from "./Bonus";
import { BonusCard, CoveredCards, FaceCard, StartCard } from "../pieces/Cards";
import { CheckScene } from "./Check";
import { FishArea } from "../pieces/FishArea";
import { useNews } from "./news";
import { Pond } from "../pieces/Pond";
import { Race } from "./Race";
import { Buzz } from "../pieces/signs";
import { Board, Table } from "../pieces/Table";
import { Tally } from "./Tally";
import { TouchCheck } from "../setup/TouchCheck";
import type { Props } from "../types";

function AtRest({ view, players, children }: Props & { children: ComponentChildren }) {
  const pond = (
    <Pond tiles={view.tiles}>
      <FishArea players={players} />
    </Pond>
  );
  return <Table pond={pond}>{children}</Table>;
}

/** `offer` is shown between turns, in place of the tally. */
type Offering = Props & { offer: ComponentChildren };

function Flip({ view, players, seats, stage, act, offer }: Offering) {
  const say = words().fish;
  const [sent, setSent] = useState(false);
  const mine = stage.open && seats.includes(view.flipper);
  useEffect(() => {
    if (mine) sounds.yourTurn();
  }, [mine]);

  function flip() {
    if (!mine || sent) return;
    sounds.tap();
    setSent(true);
    void act({ do: "flip", seat: view.flipper }).then(() => setSent(false));
  }

  const { last } = view;
  const left = view.turns - view.turn;
  const deck = (
    <button
      type="button"
      class="fish-cards fish-deck"
      data-move="flip"
      data-meaning={mine}
      data-first={mine || undefined}
      data-flipping={sent || undefined}
      aria-label={say.deck({ left })}
      aria-disabled={!mine}
      onClick={flip}
    >
      {last?.target ? <FaceCard target={last.target} /> : last ? <BonusCard /> : <StartCard />}
      <span class="fish-left">{left}</span>
      {mine && <PointingHand x="62%" y="42%" />}
    </button>
  );
  const name = nameOf(players[view.flipper]);
  const yours = left ? say.youFlip : say.youFlipLast;
  const text = mine ? yours({ name }) : say.flips({ name });
  const picture = <Avatar avatar={players[view.flipper]?.avatar ?? 0} />;
  return (
    <Board cards={deck} prompt={<Prompt text={text} picture={picture} />}>
      {offer || <Tally view={view} players={players} />}
    </Board>
  );
}

function Between(props: Offering) {
  const { view, players, stage } = props;
  const say = words().fish;
  if (stage.name === "flip") return <Flip {...props} />;
  if (stage.name === "count") {
    return (
      <Board cards={<CoveredCards />} prompt={<Prompt icon="hand" text={say.ready} />}>
        <Countdown stage={stage} />
      </Board>
    );
  }
  return (
    <Board cards={null} prompt={null}>
      <Tally view={view} players={players} />
    </Board>
  );
}

function Scene(props: Offering) {
  const { view, stage } = props;
  if (stage.name === "race" && view.target) {
    return <Race key={stage.id} {...props} target={view.target} />;
  }
  if (stage.name === "check" && view.last) {
    return <CheckScene key={stage.id} {...props} check={view.last} />;
  }
  if (stage.name === "give") return <Give key={stage.id} {...props} />;
  if (stage.name === "guess") return <Guess key={stage.id} {...props} />;
  return (
    <AtRest {...props}>
      <Between {...props} />
    </AtRest>
  );
}

export function Screen(props: Props) {
  const { view, players, seats } = props;
  const say = words().fish.check;
  useNews(view, players.map(nameOf));
  // The check lies over the stages, since they move on when other players do.
  const [check, setCheck] = useKept<"offered" | "open" | "closed">("touch check", "offered");
  const close = () => setCheck("closed");
  const offer = seats.length > 0 && !channels.value && check !== "closed" && (
    <div class="fish-touch-check">
      <Button onClick={() => setCheck("open")}>
        <Buzz />
        {say.start}
      </Button>
    </div>
  );
  return (
    <>
      <Scene {...props} offer={offer} />
      {check === "open" && (
        <Sheet title={say.first} onClose={close}>
          <TouchCheck begun onDone={close} />
        </Sheet>
      )}
    </>
  );
}
