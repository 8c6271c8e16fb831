import { useEffect } from "preact/hooks";
import type { TurnResult } from "../../../generated/thieves";
import { sentences } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { fly } from "../../../ui/motion";
import { Prompt } from "../../../ui/Prompt";
import { useStep } from "../../../ui/time";
import { about } from "../../nameOf";
import { Picture } from "../art/Picture";
import { House, marked } from "../house/House";
import { useNaming } from "../names/naming";
import type { PhaseProps } from "./phase";
import { Sacks } from "../house/Sacks";
import { Scene } from "../house/Scene";
import { slipOf } from "./slip";

type Props = Pick<PhaseProps, "view" | "standings"> & { last: TurnResult };

/** The end of a turn: the house as the family left it, with the loot shown in its places. */
export function Verdict({ view, standings, last }: Props) {
  const say = words().thieves;
  const naming = useNaming();
  const { found, kept, mistake, family } = last;
  const { people } = standings;
  const stayed = (view.house ?? []).filter((item) => !view.added.includes(item.object));
  const [back, gone] = [found, kept].map((loot) => loot.map(({ item }) => item.object));
  const ending = kept.length ? say.getaway : say.allFound(about(people[family]));
  const text = mistake
    ? say.labelled({
        label: say[slipOf(mistake, last, view.won)],
        what: naming.name(mistake.object),
      })
    : ending;
  return (
    <Scene
      name="getaway"
      standings={standings}
      prompt={
        <Prompt
          text={text}
          spoken={
            gone?.length
              ? sentences(text, say.labelled({ label: say.stolen, what: naming.list(gone) }))
              : text
          }
          tone={kept.length ? "bad" : "good"}
          icon={kept.length ? "flag" : "star"}
          picture={
            mistake && (
              <span class="th-crossed">
                <Picture thing={mistake.object} />
              </span>
            )
          }
        />
      }
      controls={
        <Sacks
          {...{ people, family, quota: view.quota, loot: kept }}
          counts={people.map((_, seat) => kept.filter(({ thief }) => thief === seat).length)}
          gait={kept.length ? "run" : undefined}
        />
      }
    >
      <House
        items={[...stayed, ...[...found, ...kept].map(({ item }) => item)]}
        marks={{ ...marked(back ?? [], "found"), ...marked(gone ?? [], "stolen") }}
      />
    </Scene>
  );
}

const BEATS = 3;

/** The verdict as a scene, in whose last third the loot flies to the thieves. */
export function Getaway({ stage, ...props }: Props & Pick<PhaseProps, "stage">) {
  const { kept, mistake } = props.last;
  const leaving = useStep(stage, BEATS) === BEATS - 1;
  useEffect(mistake ? sounds.wrong : kept.length ? sounds.tap : sounds.fanfare, []);
  useEffect(() => {
    if (!leaving) return;
    kept.forEach(({ thief, item }, index) => {
      const picture = document.querySelector(`[data-thing="${item.object}"] svg`);
      void fly(picture, thief, { afterMs: index * 120 });
    });
  }, [leaving]);
  return <Verdict {...props} />;
}
