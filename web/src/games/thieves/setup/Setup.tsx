import { words } from "../../../platform/language/words";
import { Reload } from "../../../session/connection/Trouble";
import { Loading } from "../../../ui/Loading";
import { Toggle } from "../../../ui/Toggle";
import type { SetupProps } from "../../../session/contract";
import type { Thieves } from "../pieces";
import { useLoaded } from "./useLoaded";

export function Setup(props: SetupProps<Thieves>) {
  const { options, settings, editable, change } = props;
  const say = words().thievesSetup;
  const houses = useLoaded(() => import("./Houses"));
  return (
    <>
      <Toggle
        icon="home"
        label={say.topsyTurvy}
        hint={say.topsyTurvyHint}
        checked={options.topsy_turvy}
        disabled={!editable}
        onChange={(topsy_turvy) => change({ options: { topsy_turvy } })}
      />
      <Toggle
        icon="keyboard"
        label={say.recall}
        hint={say.recallHint}
        checked={settings.recall}
        disabled={!editable}
        onChange={(recall) => change({ settings: { recall } })}
      />
      <Toggle
        icon="scales"
        label={say.equalTurns}
        hint={say.equalTurnsHint}
        checked={options.equal_turns}
        disabled={!editable}
        onChange={(equal_turns) => change({ options: { equal_turns } })}
      />
      {houses === "failed" ? <Reload /> : houses ? <houses.Houses {...props} /> : <Loading />}
    </>
  );
}
