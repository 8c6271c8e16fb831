import { useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { Button } from "../../../ui/Button";
import { Prompt } from "../../../ui/Prompt";
import { useKept } from "../../kept";
import { Badge, Picture } from "../art/Picture";
import { GiveUp } from "./GiveUp";
import { House } from "../house/House";
import { useNaming } from "../names/naming";
import { homeOf, type Board, type Thing } from "../pieces";
import { RecallBox } from "./RecallBox";
import { Scene } from "../house/Scene";
import { useMorning, type NamingProps } from "./useMorning";

/** Recall mode: the family types a name. Only in a topsy-turvy house is the room a question. */
export function Recalling(props: NamingProps) {
  const { view, standings, topsyTurvy } = props;
  const say = words().thieves;
  const naming = useNaming();
  const { missing, house, withNews, sending, send } = useMorning(props);
  const [named, setNamed] = useKept<Thing | null>(`named ${view.turn}`, null);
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

  let bubble = withNews({ text: say.typeIt({ count: missing }), icon: "sun" });
  if (unknowns) bubble = { text: say.unknown, icon: "help" };
  if (told) bubble = { text: naming.room(told, view.house ?? []), picture: <Badge board={told} /> };
  if (named)
    bubble = {
      text: say.labelled({ label: naming.name(named), what: say.fromWhere }),
      picture: <Picture thing={named} />,
    };
  // A phone's keyboard would cover the house before the family has looked at it.
  const typesFirst = !named && matchMedia("(pointer: fine)").matches;
  return (
    <Scene
      name="recalling"
      sending={sending}
      standings={standings}
      focus={typesFirst ? ".th-recall input" : ".th-door"}
      moment={named}
      prompt={<Prompt key={unknowns} {...bubble} />}
      controls={
        named ? (
          <Button icon="left" data-do="back" onClick={() => setNamed(null)}>
            {say.back}
          </Button>
        ) : (
          <>
            <RecallBox turn={view.turn} sending={sending} onName={onName} />
            <GiveUp onClick={() => send({ do: "give_up", seat })} />
          </>
        )
      }
    >
      <House {...house} asks={named} chosenRoom={told} onRoom={onRoom} />
    </Scene>
  );
}
