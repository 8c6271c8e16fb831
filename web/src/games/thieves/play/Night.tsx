import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { play, sounds } from "../../../platform/senses/sound";
import { announce } from "../../../platform/senses/speech";
import { Avatar } from "../../../ui/Avatar";
import { fly } from "../../../ui/motion";
import { Prompt } from "../../../ui/Prompt";
import { useStep } from "../../../ui/time";
import { useAfterPaint } from "../../../ui/useAfterPaint";
import { nameOf } from "../../nameOf";
import { Sleeper, STARS } from "../art/figures";
import { House, marked } from "../house/House";
import { useNaming } from "../names/naming";
import "./Night.css";
import { sacksOf, safeMarks, type PhaseProps } from "./phase";
import { FLOOR_PLAN, type Thing } from "../pieces";
import { Sacks } from "../house/Sacks";
import { Scene } from "../house/Scene";

const COUNT = 10;

/** The count of ten, on the moon. Its pitch rises, so that the ear can follow it too. */
function Moon({ stage }: Pick<PhaseProps, "stage">) {
  const count = useStep(stage, COUNT) + 1;
  useEffect(
    () => play({ hz: 220 * 2 ** (count / COUNT), ms: 160, wave: "sine", volume: 0.15 }),
    [count],
  );
  return (
    <p class="th-moon" role="timer">
      <span key={count}>{count}</span>
    </p>
  );
}

/** The night of the family, and of any screen that the family could look at. */
export function Asleep(props: PhaseProps & { text?: string }) {
  const { view, seats, standings, stage } = props;
  const say = words().thieves;
  const family = standings.people[view.family];
  const text =
    props.text ?? (seats.includes(view.family) ? say.asleep : say.sleeps({ name: nameOf(family) }));
  return (
    <Scene name="asleep" standings={standings} prompt={<Prompt text={text} icon="sleep" />}>
      <House asleep items={[]} covered={FLOOR_PLAN}>
        <div class="th-dream">
          {STARS}
          <Moon stage={stage} />
          <Sleeper avatar={family?.avatar ?? 0} />
          <Sacks {...sacksOf(props)} loot={[]} gait="tiptoe" />
        </div>
      </House>
    </Scene>
  );
}

interface Grab {
  seat: number;
  thing: Thing;
}

/** The night of the thieves. Those who share a device take their objects one after another. */
export function Raid(props: PhaseProps & { plan?: readonly Thing[] }) {
  const { view, seats, standings, stage, act, plan = [] } = props;
  const say = words().thieves;
  const { name } = useNaming();
  const [grabs, setGrabs] = useState<Grab[]>([]);
  const house = view.house ?? [];
  const unanswered = grabs.filter(({ thing }) => house.some((item) => item.object === thing));
  const items = house.filter((item) => !unanswered.some(({ thing }) => thing === item.object));
  const spaceOf = (seat: number) =>
    view.quota - (view.in_hand[seat] ?? 0) - unanswered.filter((grab) => grab.seat === seat).length;
  const seat = seats.find((thief) => spaceOf(thief) > 0);
  const next = plan.find((thing) => items.some((item) => item.object === thing));
  useEffect(sounds.go, []);

  async function steal(grab: Grab, picture: Element) {
    sounds.tap();
    void fly(picture, document.querySelector(`[data-sack="${grab.seat}"]`), {
      ms: 400,
      scale: 0.6,
    });
    setGrabs((before) => [...before, grab]);
    const refusal = await act({ do: "steal", seat: grab.seat, object: grab.thing });
    setGrabs((before) => before.filter((other) => other !== grab));
    if (!refusal && seats.length === 1)
      announce(say.labelled({ label: say.stolen, what: name(grab.thing) }));
  }

  const thief = seat !== undefined && seats.length > 1 ? standings.people[seat] : undefined;
  const safe = safeMarks(props);
  const begins = props.guided && seat !== undefined && spaceOf(seat) === view.quota;
  // The house answers a tap, and the bubble follows a frame later.
  const space = useAfterPaint(seat === undefined ? 0 : spaceOf(seat));
  const order = space ? say.steal({ count: space }) : say.sackFull;
  return (
    <Scene
      name="raid"
      standings={standings}
      focus={next ? `[data-thing="${next}"]` : "button.th-thing"}
      moment={items.length}
      prompt={
        <Prompt
          text={thief ? say.labelled({ label: nameOf(thief), what: order }) : order}
          icon={space ? "hand" : "check"}
          picture={thief && <Avatar avatar={thief.avatar ?? 0} />}
          urgent
        />
      }
      controls={
        <>
          <Moon stage={stage} />
          <Sacks {...sacksOf(props)} gait="tiptoe" />
        </>
      }
    >
      <House
        night
        items={items}
        marks={{ ...marked(seat === undefined ? [] : plan, "planned"), ...safe }}
        onThing={
          seat === undefined ? undefined : (thing, picture) => steal({ seat, thing }, picture)
        }
        pointAt={begins ? items.find(({ object }) => !safe[object])?.object : undefined}
      />
    </Scene>
  );
}
