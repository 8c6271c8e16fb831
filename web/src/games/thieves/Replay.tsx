import { words } from "../../platform/language/words";
import { Prompt } from "../../ui/Prompt";
import type { ReplayProps } from "../../session/contract";
import { nameOf } from "../nameOf";
import { Picture } from "./art/Picture";
import { Verdict } from "./play/Getaway";
import { House, marked } from "./house/House";
import { InHouse } from "./houses/InHouse";
import { useNaming } from "./names/naming";
import { lastStandingsOf, sacksOf, standingsOf } from "./play/phase";
import type { Thieves } from "./pieces";
import { Sacks } from "./house/Sacks";
import { Scene, Theatre } from "./house/Scene";

export function Replay(props: ReplayProps<Thieves>) {
  return (
    <InHouse settings={props.settings}>
      <Theatre>
        <Moment {...props} />
      </Theatre>
    </InHouse>
  );
}

/** The house as the thieves saw it, with their loot marked where it had stood. */
function Moment({ view: table, hands, players, action }: ReplayProps<Thieves>) {
  const say = words().thieves;
  const { name } = useNaming();
  const view = hands.find((hand) => hand.seat !== table.family) ?? table;
  const standings = standingsOf(view, players);
  if (view.last)
    return <Verdict view={view} standings={lastStandingsOf(view, players)} last={view.last} />;

  const [loot = [], found = []] = [view.loot, view.found].map((all) => all.map(({ item }) => item));
  const marks = {
    ...marked(
      loot.map((item) => item.object),
      "stolen",
    ),
    ...marked(
      found.map((item) => item.object),
      "found",
    ),
  };
  const family = nameOf(players[view.family]);
  const prompt =
    action?.do === "steal" || action?.do === "name" ? (
      <Prompt
        text={say.labelled({
          label: action.do === "steal" ? say.stolen : say.found,
          what: name(action.object),
        })}
        picture={<Picture thing={action.object} />}
      />
    ) : (
      <Prompt
        text={action ? say.sleeps({ name: family }) : say.studies({ name: family })}
        icon={action ? "sleep" : "eye"}
      />
    );
  return (
    <Scene
      name="replay"
      standings={standings}
      prompt={prompt}
      controls={<Sacks {...sacksOf({ view, standings })} />}
    >
      <House
        items={[...(view.house ?? []), ...loot, ...found]}
        marks={marks}
        night={action?.do === "sleep" || action?.do === "steal"}
      />
    </Scene>
  );
}
