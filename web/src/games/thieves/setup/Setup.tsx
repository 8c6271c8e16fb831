import { useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { Button } from "../../../ui/Button";
import { Toggle } from "../../../ui/Toggle";
import type { SetupProps } from "../../../session/contract";
import { Catalogue } from "./Catalogue";
import { Agreed } from "../names/naming";
import type { Thieves } from "../pieces";

export function Setup({ options, settings, editable, change }: SetupProps<Thieves>) {
  const say = words().thievesSetup;
  const [looking, setLooking] = useState(false);
  return (
    <Agreed.Provider value={settings.names}>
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
      <Button paint="plum" icon="eye" onClick={() => setLooking(true)}>
        {say.objects}
      </Button>
      {looking && (
        <Catalogue
          onAgree={editable ? (names) => change({ settings: { names } }) : undefined}
          onClose={() => setLooking(false)}
        />
      )}
    </Agreed.Provider>
  );
}
