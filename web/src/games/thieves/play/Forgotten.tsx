import { useContext } from "preact/hooks";
import { BOARDS, OBJECTS, type Settings } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { BOARD_COLOURS } from "../art/paints";
import { Picture } from "../art/Picture";
import "./Forgotten.css";
import { useNaming } from "../names/naming";
import { InHouse } from "../houses/InHouse";
import { Looks } from "../houses/look";
import { homeOf, type Board, type Thing } from "../pieces";

/** A piece is `apple` if that stood at home, and `apple@garden` if on another board. */
const forgottenOn = (board: Board, pieces: readonly string[]): Thing[] =>
  OBJECTS.filter((thing) => pieces.includes(homeOf(thing) === board ? thing : `${thing}@${board}`));

/** The objects that a family missed, by where they stood and the fullest room first. */
function Rooms({ pieces }: { pieces: string[] }) {
  const say = words().thieves;
  const naming = useNaming();
  const look = useContext(Looks);
  const rooms = BOARDS.map((board) => ({ board, things: forgottenOn(board, pieces) }));
  return (
    <div class="th-forgotten">
      {rooms
        .filter(({ things }) => things.length)
        .sort((a, b) => b.things.length - a.things.length)
        .map(({ board, things }) => (
          <div
            key={board}
            role="img"
            aria-label={say.labelled({ label: naming.board(board), what: naming.list(things) })}
            style={{ borderColor: BOARD_COLOURS[board] }}
          >
            {things.map((thing) => (
              <span key={thing}>
                <Picture thing={thing} />
                {look?.lesson && <bdi lang={look.language}>{naming.name(thing)}</bdi>}
              </span>
            ))}
          </div>
        ))}
    </div>
  );
}

export function Forgotten({ pieces, settings }: { pieces: string[]; settings?: Settings }) {
  return (
    <InHouse settings={settings}>
      <Rooms pieces={pieces} />
    </InHouse>
  );
}
