import { words } from "../../platform/language/words";
import type { ReplayProps } from "../../session/contract";
import { nameOf } from "../nameOf";
import { Cards } from "./pieces/Cards";
import { Turned } from "./play/Check";

import { FishArea, handsOn } from "./pieces/FishArea";
import { Piles } from "./pieces/Piles";
import { Pond } from "./pieces/Pond";
import { Board, Table } from "./pieces/Table";
import type { FishTypes } from "./types";

function story({ action, players, aid }: ReplayProps<FishTypes>): string {
  const say = words().fish;
  if (!action) return say.story.deal;
  if (action.do === "close") return say.solo.timeUp;
  const name = nameOf(players[action.seat]);
  switch (action.do) {
    case "flip":
      return say.flips({ name });
    case "feel": {
      const back = aid?.backs[action.tile];
      return say.story.feels({ name, back: back ? say.back[back] : "?" });
    }
    case "place":
      return say.hasPlaced({ name });
    case "missing":
      return say.foundNone({ name });
    case "give":
      return say.story.gives({ name });
    case "guess":
      return say.story.guesses({ name, back: say.back[action.back] });
  }
}

export function Replay(props: ReplayProps<FishTypes>) {
  const { view, players, aid } = props;
  const bonus = view.phase === "give" || view.phase === "guess";
  const target = view.target ?? view.last?.target ?? null;
  const pond = (
    <Pond tiles={view.tiles} revealed={aid?.backs} over={(tile) => handsOn(tile, view, players)}>
      <FishArea players={players} placed={view.placed} missing={view.missing} />
    </Pond>
  );
  return (
    <Table pond={pond}>
      <Board
        cards={(target || bonus || view.last) && <Cards target={target} />}
        prompt={<p class="prompt">{story(props)}</p>}
      >
        {view.last?.tiles.length ? (
          <div class="fish-row">
            {view.last.tiles.map((tile) => (
              <Turned key={tile.tile} tile={tile} turned players={players} />
            ))}
          </div>
        ) : (
          <Piles holdings={bonus} view={view} players={players} />
        )}
      </Board>
    </Table>
  );
}
