import { useEffect, useState } from "preact/hooks";
import { sentences } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Prompt } from "../../../ui/Prompt";
import { useLasting } from "../../../ui/time";
import { nameOf } from "../../nameOf";
import { Badge } from "../art/Picture";
import { House, marked } from "../house/House";
import { useNaming } from "../names/naming";
import { sacksOf, safeMarks, type PhaseProps } from "./phase";
import type { Board, Thing } from "../pieces";
import { Sacks } from "../house/Sacks";
import { Scene } from "../house/Scene";
import { Pointed } from "./Pointed";
import { useSending } from "./useSending";

/** A hand shows the way to bed only once there has been time to look. */
const LOOK_FIRST_MS = 8_000;

interface Props extends PhaseProps {
  /** What the thieves here mean to take. With it, ten seconds are enough on a keyboard. */
  plan?: readonly Thing[];
  onPlan?: (plan: Thing[]) => void;
}

export function Study(props: Props) {
  const { view, seats, standings, act, plan = [], onPlan } = props;
  const say = words().thieves;
  const naming = useNaming();
  const [told, setTold] = useState<Board | null>(null);
  const { sending, send } = useSending(act);
  const hasLooked = useLasting(props.guided || undefined, LOOK_FIRST_MS);
  const isFamily = seats.includes(view.family);
  const plans = !isFamily && seats.length > 0;
  const family = standings.people[view.family];
  const items = view.house ?? [];
  useEffect(() => void (isFamily && sounds.yourTurn()), []);

  const atRisk = (thing: Thing) => !props.hint?.faded.includes(thing);
  const news = view.added.length < items.length ? view.added.filter(atRisk) : [];
  const task =
    seats.length > 1 ? say.labelled({ label: nameOf(family), what: say.study }) : say.study;
  const text = isFamily ? task : plans ? say.plan : say.studies({ name: nameOf(family) });
  const progress = standings.turns
    ? say.turn({ turn: view.turn, turns: standings.turns })
    : say.level({ level: view.turn });
  const spoken = [
    progress,
    text,
    news.length && say.labelled({ label: say.arrived, what: naming.list(news) }),
  ];
  const togglePlan = (thing: Thing) => {
    sounds.tap();
    const others = plan.filter((planned) => planned !== thing);
    onPlan?.(plan.includes(thing) ? others : [...others, thing].slice(-view.quota * seats.length));
  };
  return (
    <Scene
      name="study"
      sending={sending}
      standings={standings}
      focus={isFamily ? ".th-door" : plans ? "button.th-thing" : undefined}
      prompt={
        told ? (
          <Prompt
            text={naming.room(
              told,
              items.filter(({ object }) => atRisk(object)),
            )}
            picture={<Badge board={told} />}
          />
        ) : (
          <Prompt
            text={text}
            spoken={sentences(...spoken)}
            icon={plans ? "target" : "eye"}
            picture={
              plans || seats.length === 1 ? undefined : <Avatar avatar={family?.avatar ?? 0} />
            }
          />
        )
      }
      controls={
        isFamily ? (
          <Pointed when={hasLooked}>
            <Button
              big
              paint="plum"
              icon="moon"
              data-do="sleep"
              onClick={() => send({ do: "sleep", seat: view.family })}
            >
              {say.sleep}
            </Button>
          </Pointed>
        ) : (
          <Sacks {...sacksOf(props)} />
        )
      }
    >
      <House
        items={items}
        marks={{ ...marked(news, "new"), ...marked(plan, "planned"), ...safeMarks(props) }}
        planning
        studying
        chosenRoom={told}
        onThing={plans ? togglePlan : undefined}
        onRoom={plans ? undefined : (board) => setTold(board === told ? null : board)}
      />
    </Scene>
  );
}
