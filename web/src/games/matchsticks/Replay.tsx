import type { ReplayProps } from "../../session/contract";
import { Cue } from "./table/Cue";
import { DrawPile, Drop } from "./table/Mat";
import type { Types } from "./pieces";
import { placesOf } from "./table/places";
import { Table } from "./table/Table";

/** The table just after one action. The holders' fists are open, with their choice in view. */
export function Replay({ view, hands, players, settings, action }: ReplayProps<Types>) {
  const endedRound = action !== null && action.do !== "choose";
  const result = endedRound ? view.last : null;
  const revealed = hands.map((hand) => hand.stick);
  return (
    <div class="ms-screen ms-own" data-moment="replay">
      <div class="ms-mat">
        <Cue {...{ view, result, players }} seats={[]} />
        <DrawPile {...{ view, result }} />
        <Drop {...{ view, result, players, revealed }} />
      </div>
      <Table
        places={placesOf(view, result)}
        layout={settings?.layout ?? "grid"}
        players={players}
        look={result ? "result" : "open"}
      />
    </div>
  );
}
