import type { ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../generated/thieves";
import { sounds } from "../../senses/sound";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { Badge, Picture } from "./art/Picture";
import { Chooser, CHOOSER_FORM, coveredBy } from "./Chooser";
import { House, marked } from "./House";
import { useNaming } from "./names/naming";
import { sacksOf, sum, type PhaseProps } from "./phase";
import { homeOf, type Board, type Thing } from "./pieces";
import { RecallBox } from "./RecallBox";
import { Sacks } from "./Sacks";
import { nameOf, Scene } from "./Scene";
import { words } from "./words";

type PromptProps = ComponentProps<typeof Prompt>;

/** What all mornings share: the house with what has been found back in its place, and the news. */
function useMorning({ view, act }: PhaseProps) {
  const say = words();
  const { name } = useNaming();
  const sending = useRef(false);
  const found = view.found.map(({ item }) => item);
  const latest = found.at(-1)?.object;
  useEffect(latest ? sounds.right : sounds.yourTurn, [latest]);
  const news = latest && say.labelled(say.found, name(latest));
  return {
    missing: sum(view.in_hand),
    house: {
      items: [...(view.house ?? []), ...found],
      marks: marked(
        found.map((item) => item.object),
        "found",
      ),
    },
    withNews: (prompt: PromptProps): PromptProps =>
      latest
        ? {
            text: prompt.text,
            spoken: `${news}. ${prompt.text}`,
            tone: "good",
            picture: <Picture thing={latest} />,
          }
        : prompt,
    /** A second tap must not name the same object again, which would be a mistake. */
    async send(action: Action) {
      if (sending.current) return;
      sending.current = true;
      await act(action);
      sending.current = false;
    },
  };
}

/** The morning of the thieves and of a TV. */
export function Watching(props: PhaseProps) {
  const { view, standings } = props;
  const { missing, house, withNews } = useMorning(props);
  const family = standings.people[view.family];
  const text = words().searches(nameOf(family), missing);
  return (
    <Scene
      name="watching"
      standings={standings}
      prompt={<Prompt {...withNews({ text, picture: <Avatar avatar={family?.avatar ?? 0} /> })} />}
      controls={<Sacks {...sacksOf(props)} />}
    >
      <House {...house} />
    </Scene>
  );
}

type NamingProps = PhaseProps & { topsyTurvy: boolean };

/** The family picks a room, then a picture, and then says so. */
export function Pointing(props: NamingProps) {
  const { view, standings, topsyTurvy } = props;
  const say = words();
  const naming = useNaming();
  const { missing, house, withNews, send } = useMorning(props);
  const [board, setBoard] = useState<Board | null>(null);
  const [picked, setPicked] = useState<Thing | null>(null);
  const lastBoard = useRef<Board>("bedroom");
  const seat = view.family;

  function open(room: Board | null) {
    if (room) lastBoard.current = room;
    setBoard(room);
    setPicked(null);
  }

  async function accuse() {
    if (!board || !picked) return;
    await send({ do: "name", seat, board, object: picked });
    open(null);
  }

  const prompt: PromptProps = !board
    ? withNews({ text: say.whichRoom(missing), icon: "sun" })
    : picked
      ? {
          text: say.labelled(say.boards[board], naming.name(picked)),
          picture: <Picture thing={picked} />,
        }
      : {
          text: say.labelled(say.boards[board], say.whatsGone),
          spoken: `${naming.room(board, view.house ?? [])}. ${say.whatsGone}`,
          picture: <Badge board={board} />,
        };
  const controls = board ? (
    <>
      <Button key="back" icon="left" label={say.back} data-do="back" onClick={() => open(null)} />
      <Button
        key="name"
        big
        paint="coral"
        icon="hand"
        type="submit"
        form={CHOOSER_FORM}
        disabled={!picked}
        data-do="name"
      >
        {say.accuse}
      </Button>
    </>
  ) : (
    <>
      <Sacks {...sacksOf(props)} />
      <GiveUp onClick={() => send({ do: "give_up", seat })} />
    </>
  );
  return (
    <Scene
      name="pointing"
      standings={standings}
      focus={`[data-board="${lastBoard.current}"] .th-door`}
      moment={board}
      prompt={<Prompt {...prompt} />}
      controls={controls}
    >
      <House
        {...house}
        chosenRoom={board}
        covered={board ? coveredBy(board, topsyTurvy) : []}
        onRoom={(room) => {
          sounds.tap();
          open(room);
        }}
      >
        {board && (
          <Chooser
            {...{ board, topsyTurvy, picked }}
            onPick={setPicked}
            onSubmit={accuse}
            onClose={() => open(null)}
          />
        )}
      </House>
    </Scene>
  );
}

/** Recall mode: the family types a name. Only in a topsy-turvy house is the room a question. */
export function Recalling(props: NamingProps) {
  const { view, standings, topsyTurvy } = props;
  const say = words();
  const naming = useNaming();
  const { missing, house, withNews, send } = useMorning(props);
  const [named, setNamed] = useState<Thing | null>(null);
  const [unknowns, setUnknowns] = useState(0);
  const [told, setTold] = useState<Board | null>(null);
  const seat = view.family;

  function onName(thing: Thing | null) {
    setTold(null);
    setUnknowns(thing ? 0 : unknowns + 1);
    if (topsyTurvy) setNamed(thing);
    else if (thing) void send({ do: "name", seat, board: homeOf(thing), object: thing });
  }

  async function onRoom(board: Board) {
    if (!named) return setTold(board === told ? null : board);
    await send({ do: "name", seat, board, object: named });
    setNamed(null);
  }

  let prompt = withNews({ text: say.typeIt(missing), icon: "sun" });
  if (unknowns) prompt = { text: say.unknown, icon: "help" };
  if (told) prompt = { text: naming.room(told, view.house ?? []), picture: <Badge board={told} /> };
  if (named)
    prompt = {
      text: say.labelled(naming.name(named), say.fromWhere),
      picture: <Picture thing={named} />,
    };
  // A phone's keyboard would cover the house before the family has looked at it.
  const typesFirst = !named && matchMedia("(pointer: fine)").matches;
  return (
    <Scene
      name="recalling"
      standings={standings}
      focus={typesFirst ? ".th-recall input" : ".th-door"}
      moment={named}
      prompt={<Prompt key={unknowns} {...prompt} />}
      controls={
        named ? (
          <Button icon="left" data-do="back" onClick={() => setNamed(null)}>
            {say.back}
          </Button>
        ) : (
          <>
            <RecallBox onName={onName} />
            <GiveUp onClick={() => send({ do: "give_up", seat })} />
          </>
        )
      }
    >
      <House {...house} chosenRoom={told} onRoom={onRoom} />
    </Scene>
  );
}

function GiveUp({ onClick }: { onClick: () => void }) {
  return (
    <Button icon="flag" class="th-give-up" data-do="give_up" onClick={onClick}>
      {words().giveUp}
    </Button>
  );
}
