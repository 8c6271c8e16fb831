import { useRef } from "preact/hooks";
import { sentences } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Button } from "../../../ui/Button";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { useAfterPaint } from "../../../ui/useAfterPaint";
import { useKept } from "../../kept";
import { Badge, Picture } from "../art/Picture";
import { Accuse } from "./Accuse";
import { Chooser, coveredBy } from "./Chooser";
import { GiveUp } from "./GiveUp";
import { House } from "../house/House";
import { useNaming } from "../names/naming";
import { sacksOf } from "./phase";
import type { Board, Thing } from "../pieces";
import { Sacks } from "../house/Sacks";
import { Scene } from "../house/Scene";
import { useMorning, type NamingProps, type PromptProps } from "./useMorning";

/** The family picks a room, then a picture, and then says so. */
export function Pointing(props: NamingProps & { mayGiveUp?: boolean }) {
  const { view, standings, topsyTurvy, mayGiveUp = true } = props;
  const say = words().thieves;
  const naming = useNaming();
  const { missing, house, withNews, sending, send } = useMorning(props);
  const [board, setBoard] = useKept<Board | null>(`board ${view.turn}`, null);
  const [picked, setPicked] = useKept<Thing | null>(`picked ${view.turn}`, null);
  const lastBoard = useRef<Board>(board ?? "bedroom");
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

  // The house answers a tap, and the bubble and the buttons follow a frame later.
  const [saidBoard, saidThing] = [useAfterPaint(board), useAfterPaint(picked)];
  const bubble: PromptProps = !saidBoard
    ? withNews({ text: say.whichRoom({ count: missing }), icon: "sun" })
    : saidThing
      ? {
          text: say.labelled({ label: naming.board(saidBoard), what: naming.name(saidThing) }),
          picture: <Picture thing={saidThing} />,
        }
      : {
          text: say.labelled({ label: naming.board(saidBoard), what: say.whatsGone }),
          spoken: sentences(naming.room(saidBoard, view.house ?? []), say.whatsGone),
          picture: <Badge board={saidBoard} />,
        };
  const controls = saidBoard ? (
    <>
      <Button key="back" icon="left" label={say.back} data-do="back" onClick={() => open(null)} />
      <Accuse ready={picked !== null} guided={props.guided} />
    </>
  ) : (
    <>
      <Sacks {...sacksOf(props)} />
      {mayGiveUp && <GiveUp onClick={() => send({ do: "give_up", seat })} />}
    </>
  );
  return (
    <Scene
      name="pointing"
      sending={sending}
      standings={standings}
      focus={`[data-board="${lastBoard.current}"] .th-door`}
      moment={board}
      prompt={<Prompt {...bubble} />}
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
        {/* Where the four rooms meet, so that it favours none. */}
        {props.first && !board && view.found.length === 0 && <PointingHand />}
        {board && (
          <Chooser
            {...{ board, topsyTurvy, picked }}
            offered={props.hint?.pictures}
            onPick={setPicked}
            onSubmit={accuse}
            onClose={() => open(null)}
          />
        )}
      </House>
    </Scene>
  );
}
