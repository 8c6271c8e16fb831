import { useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { PointingHand } from "../../../ui/PointingHand";
import { Prompt } from "../../../ui/Prompt";
import { useKept } from "../../kept";
import { Picture } from "../art/Picture";
import { fitting } from "../house/fitting";
import { House } from "../house/House";
import { Scene } from "../house/Scene";
import { useNaming } from "../names/naming";
import { homeOf, type Board, type Thing } from "../pieces";
import { Accuse } from "./Accuse";
import { Choice, CHOOSER_FORM } from "./Chooser";
import { GiveUp } from "./GiveUp";
import { useMorning, type NamingProps, type PromptProps } from "./useMorning";

/** More would be too small to touch on a phone, and are found by their room. */
export const MOST_PICTURES = 15;

/** A little family's few pictures lie beside the house. Only a topsy-turvy one asks for the room. */
export function Picking(props: NamingProps) {
  const { view, standings, topsyTurvy, guided, hint } = props;
  const say = words().thieves;
  const { name, board: nameOfBoard } = useNaming();
  const { missing, house, withNews, sending, send } = useMorning(props);
  const pictures = hint?.pictures ?? [];
  const [touched, setTouched] = useKept<Thing | null>(`picked ${view.turn}`, null);
  const [room, setRoom] = useKept<Board | null>(`board ${view.turn}`, null);
  // Cards keep their places as others go, for a child who has an eye on the next one.
  const [places] = useState(pictures);
  const picked = touched && pictures.includes(touched) ? touched : null;
  const board = topsyTurvy ? room : picked && homeOf(picked);
  const seat = view.family;

  async function accuse(event: Event) {
    event.preventDefault();
    if (!board || !picked) return;
    await send({ do: "name", seat, board, object: picked });
    setTouched(null);
    setRoom(null);
  }

  const bubble: PromptProps = picked
    ? {
        text: board
          ? say.labelled({ label: nameOfBoard(board), what: name(picked) })
          : say.labelled({ label: name(picked), what: say.fromWhere }),
        picture: <Picture thing={picked} />,
      }
    : withNews({ text: say.pickPicture({ count: missing }), icon: "sun" });
  const cards = [...new Set([...places, ...pictures])];
  return (
    <Scene
      name="pointing"
      {...{ sending, standings }}
      focus=".th-few input"
      moment={`${pictures.length} ${picked}`}
      prompt={<Prompt {...bubble} />}
      tray={
        <form id={CHOOSER_FORM} class="th-few" onSubmit={accuse}>
          <div
            class="th-tray"
            role="radiogroup"
            aria-label={say.whatsGone}
            style={{ "--card": fitting([cards.length], "var(--across)", "var(--down)") }}
          >
            {cards.map((thing) =>
              pictures.includes(thing) ? (
                <Choice
                  key={thing}
                  thing={thing}
                  chosen={thing === picked}
                  onPick={(thing) => (sounds.tap(), setTouched(thing))}
                />
              ) : (
                <span key={thing} />
              ),
            )}
          </div>
        </form>
      }
      controls={
        <>
          <GiveUp onClick={() => send({ do: "give_up", seat })} />
          {/* Built anew, so that the focus does not stay on a disabled button. */}
          <Accuse key={picked === null} ready={Boolean(board && picked)} guided={guided} />
        </>
      }
    >
      <House {...house} chosenRoom={room} onRoom={topsyTurvy ? setRoom : undefined}>
        {picked && !board && <PointingHand />}
      </House>
    </Scene>
  );
}
