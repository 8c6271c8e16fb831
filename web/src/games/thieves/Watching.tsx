import { Avatar } from "../../ui/Avatar";
import { Prompt } from "../../ui/Prompt";
import { nameOf } from "../nameOf";
import { House } from "./House";
import { sacksOf, type PhaseProps } from "./phase";
import { Sacks } from "./Sacks";
import { Scene } from "./Scene";
import { useMorning } from "./useMorning";
import { words } from "./words";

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
