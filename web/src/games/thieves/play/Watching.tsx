import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Prompt } from "../../../ui/Prompt";
import { nameOf } from "../../nameOf";
import { House } from "../house/House";
import { useNaming } from "../names/naming";
import { sacksOf, type PhaseProps } from "./phase";
import { Sacks } from "../house/Sacks";
import { Scene } from "../house/Scene";
import { useForgetting } from "./useForgetting";
import { useMorning } from "./useMorning";

const PEEK_MS = 3_000;

/** The family is awake and may see this screen, so the loot shows only when asked, and briefly. */
function ClosedSacks(props: PhaseProps) {
  const { loot } = props.view;
  const say = words().thieves;
  const { list } = useNaming();
  const [peeking, setPeeking] = useState(false);
  useForgetting(`${peeking}`);
  useLayoutEffect(() => {
    if (!peeking) return;
    // For a screen reader only: read aloud, it would tell the whole table.
    announce(say.labelled({ label: say.stolen, what: list(loot.map(({ item }) => item.object)) }));
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [peeking]);
  return (
    <>
      <Sacks {...sacksOf(props)} loot={peeking ? loot : []} />
      {loot.length > 0 && (
        <Button
          icon="eye"
          label={say.peek}
          paint={peeking ? "sun" : undefined}
          aria-pressed={peeking}
          onClick={() => setPeeking(!peeking)}
        />
      )}
    </>
  );
}

/** The morning of the thieves and of a TV. */
export function Watching(props: PhaseProps) {
  const { view, standings } = props;
  const { missing, house, withNews } = useMorning(props);
  const family = standings.people[view.family];
  const text = words().thieves.searches({ name: nameOf(family), count: missing });
  return (
    <Scene
      name="watching"
      standings={standings}
      prompt={<Prompt {...withNews({ text, picture: <Avatar avatar={family?.avatar ?? 0} /> })} />}
      controls={<ClosedSacks {...props} />}
    >
      <House {...house} />
    </Scene>
  );
}
