import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { BOARD_COLOURS } from "../art/paints";
import { Picture } from "../art/Picture";
import "./Chooser.css";
import { Looks } from "../houses/look";
import { useNaming } from "../names/naming";
import { FLOOR_PLAN, thingsOf, type Board, type Thing } from "../pieces";

/** For a submit button that lies outside. */
export const CHOOSER_FORM = "th-chooser";

const UPSTAIRS = FLOOR_PLAN.slice(0, 2);
const DOWNSTAIRS = FLOOR_PLAN.slice(2);

/** The chooser leaves the room in sight, unless it needs the whole house for all 36 pictures. */
export const coveredBy = (board: Board, topsyTurvy: boolean): readonly Board[] =>
  topsyTurvy ? FLOOR_PLAN : UPSTAIRS.includes(board) ? DOWNSTAIRS : UPSTAIRS;

interface ChoiceProps {
  thing: Thing;
  chosen: boolean;
  drawn?: boolean;
  onPick: (thing: Thing) => void;
}

/** A card in a tray. */
export function Choice({ thing, chosen, drawn = true, onPick }: ChoiceProps) {
  const { name } = useNaming();
  const look = useContext(Looks);
  return (
    <label data-choice={thing} data-chosen={chosen || undefined}>
      <input
        type="radio"
        name="thing"
        aria-label={name(thing)}
        lang={look?.language}
        checked={chosen}
        onClick={() => look?.lesson?.say(name(thing))}
        onChange={() => onPick(thing)}
      />
      {drawn && <Picture thing={thing} />}
    </label>
  );
}

interface Props {
  board: Board;
  topsyTurvy: boolean;
  picked: Thing | null;
  /** If any, the only ones to show. */
  offered?: readonly Thing[];
  onPick: (thing: Thing) => void;
  onSubmit: () => void;
  onClose: () => void;
}

/** Every object that could ever stand on a board. It is given no view, so it can tell nothing. */
export function Chooser(props: Props) {
  const { board, topsyTurvy, picked, offered = [], onPick, onSubmit, onClose } = props;
  const say = words().thieves;
  const naming = useNaming();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const choice = form.current?.querySelector<HTMLElement>(picked ? "input:checked" : "input");
    choice?.focus({ preventScroll: true });
  }, [board]);
  // The cards answer the tap. Their pictures are dear, and follow a frame later.
  const [drawn, setDrawn] = useState<Board>();
  useEffect(() => setDrawn(board), [board]);
  return (
    <form
      ref={form}
      id={CHOOSER_FORM}
      class="th-chooser"
      data-over={topsyTurvy ? "house" : UPSTAIRS.includes(board) ? "downstairs" : "upstairs"}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div
        role="radiogroup"
        aria-label={say.labelled({ label: naming.board(board), what: say.whatsGone })}
      >
        {(topsyTurvy ? FLOOR_PLAN : [board]).map((home) => (
          <div key={home} class="th-tray" style={{ background: BOARD_COLOURS[home] }}>
            {thingsOf(home)
              .filter((thing) => !offered.length || offered.includes(thing))
              .map((thing) => (
                <Choice
                  key={thing}
                  {...{ thing, onPick }}
                  chosen={thing === picked}
                  drawn={drawn === board}
                />
              ))}
          </div>
        ))}
      </div>
    </form>
  );
}
