import { useEffect, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { HandOver } from "../../../ui/HandOver";
import type { ScreenProps } from "../../../session/contract";
import { useKept } from "../../kept";
import { nameOf } from "../../nameOf";
import { Getaway } from "./Getaway";
import { Theatre } from "../house/Scene";
import { InHouse } from "../houses/InHouse";
import { Asleep, Raid } from "./Night";
import { lastStandingsOf, standingsOf, type PhaseProps } from "./phase";
import type { Thieves, Thing } from "../pieces";
import { MOST_PICTURES, Picking } from "./Picking";
import { Pointing } from "./Pointing";
import { Recalling } from "./Recalling";
import { Study } from "./Study";
import { useForgetting } from "./useForgetting";
import { Watching } from "./Watching";

type Props = ScreenProps<Thieves>;

/** Long enough for the last thief to see the loot land in the sack. */
const LAST_LOOK_MS = 1_200;

/** Until everybody has been the family once. */
const isEarly = ({ view, players }: Props): boolean => view.turn <= players.length;

function phasePropsOf(props: Props): PhaseProps {
  const { view, seats, players, stage, act, hint } = props;
  const standings = { ...standingsOf(view, players), secondTries: hint?.second_tries };
  const forChild = seats.some((seat) => players[seat]?.little);
  return { view, seats, stage, act, hint, standings, guided: forChild && isEarly(props) };
}

function FamilysMorning(props: Props) {
  const pictures = props.hint?.pictures.length;
  const types = props.settings.recall && !pictures;
  const Naming = types ? Recalling : pictures && pictures <= MOST_PICTURES ? Picking : Pointing;
  return (
    <Naming
      {...phasePropsOf(props)}
      first={isEarly(props)}
      topsyTurvy={props.options.topsy_turvy}
    />
  );
}

/** A turn on a device that is the family's alone, or thieves' alone, or nobody's. */
function Turn(props: Props) {
  const { hands, seats, stage } = props;
  // A device that comes to hold other seats does not inherit the plan.
  const [plan, setPlan] = useKept<Thing[]>(`plan ${props.view.turn} ${seats.join()}`, []);
  useForgetting(stage.name);
  const view = hands[0] ?? props.view;
  const phase = phasePropsOf({ ...props, view });
  const isFamily = seats.includes(view.family);
  if (stage.name === "study") return <Study {...phase} plan={plan} onPlan={setPlan} />;
  if (stage.name === "night")
    return view.house ? <Raid {...phase} plan={plan} /> : <Asleep {...phase} />;
  return isFamily ? <FamilysMorning {...props} /> : <Watching {...phase} />;
}

type Holder = "table" | "on-its-way" | "thieves" | "nobody" | "family";

/**
 * A turn on a device that the family shares with thieves. `sleep` is sent only once the thieves
 * hold it, so that handing it over costs none of their ten seconds. Nor does a pause: the room
 * starts the night again as it ends, so the thieves are then back in the house at once.
 */
function SharedTurn(props: Props) {
  const { view, hands, seats, players, stage, act } = props;
  const say = words().thieves;
  const [holder, setHolder] = useKept<Holder>(`holder ${view.turn} ${seats.join()}`, "table");
  const thieves = seats.filter((seat) => seat !== view.family);
  const unfinished = thieves.find((seat) => (view.in_hand[seat] ?? 0) < view.quota);
  const family = players[view.family];
  const thief = players[unfinished ?? view.family];
  const thiefsView = hands.find((hand) => hand.seat !== view.family);
  // Anybody may have ended a pause, so what was stolen before it stays face down.
  const [faceDown] = useState(holder === "thieves" ? thiefsView?.loot.length : 0);
  const raiding = stage.name === "night" && holder === "thieves";
  useForgetting(`${stage.name} ${raiding}`);
  useEffect(() => {
    if (!raiding || unfinished !== undefined) return;
    const timer = setTimeout(() => setHolder("nobody"), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [raiding, unfinished]);
  if (!family || !thief || !thiefsView) return null;

  async function beginRaid() {
    setHolder("thieves");
    const sleep = { do: "sleep", seat: view.family } as const;
    if (stage.name !== "study" || holder === "thieves") return;
    const refusal = await act(sleep, { quiet: ["too-late"] });
    if (refusal && refusal !== "too-late") setHolder("on-its-way");
  }

  const phase = phasePropsOf(props);
  if (stage.name === "morning") {
    if (holder === "family") return <FamilysMorning {...props} />;
    return (
      <HandOver
        key="morning"
        player={family}
        note={say.morning}
        icon="sun"
        onReady={() => setHolder("family")}
      />
    );
  }
  if (stage.name === "study" && holder === "table") {
    return <Study {...phase} act={async () => (setHolder("on-its-way"), null)} />;
  }
  if (raiding) {
    const loot = thiefsView.loot.slice(faceDown);
    return <Raid {...phase} view={{ ...thiefsView, loot }} seats={thieves} />;
  }
  if (unfinished === undefined) return <Asleep {...phase} text={say.handBack} />;
  return (
    <HandOver
      key="night"
      player={thief}
      note={say.closeEyes({ name: nameOf(family) })}
      onReady={beginRaid}
    />
  );
}

function Phase(props: Props) {
  const { view, seats, players, stage } = props;
  if (view.last && (stage.name === "result" || stage.name === "over")) {
    return (
      <Getaway {...{ view, stage }} last={view.last} standings={lastStandingsOf(view, players)} />
    );
  }
  const Kind = seats.length > 1 && seats.includes(view.family) ? SharedTurn : Turn;
  return <Kind key={view.turn} {...props} />;
}

export function Screen(props: Props) {
  return (
    <InHouse settings={props.settings}>
      <Theatre>
        <Phase {...props} />
      </Theatre>
    </InHouse>
  );
}
