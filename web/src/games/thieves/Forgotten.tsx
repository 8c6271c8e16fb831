import { BOARDS } from "../../generated/thieves";
import { BOARD_COLOURS } from "./art/paints";
import { Picture } from "./art/Picture";
import "./Forgotten.css";
import { useNaming } from "./names/naming";
import { thingsOf } from "./pieces";
import { words } from "./words";

/** The objects that a family missed, by home board and the fullest first, so that a habit shows. */
export function Forgotten({ pieces }: { pieces: string[] }) {
  const say = words();
  const { list } = useNaming();
  const rooms = BOARDS.map((board) => ({
    board,
    things: thingsOf(board).filter((thing) => pieces.includes(thing)),
  }));
  return (
    <div class="th-forgotten">
      {rooms
        .filter(({ things }) => things.length)
        .sort((a, b) => b.things.length - a.things.length)
        .map(({ board, things }) => (
          <div
            key={board}
            role="img"
            aria-label={say.labelled(say.boards[board], list(things))}
            style={{ borderColor: BOARD_COLOURS[board] }}
          >
            {things.map((thing) => (
              <Picture key={thing} thing={thing} />
            ))}
          </div>
        ))}
    </div>
  );
}
