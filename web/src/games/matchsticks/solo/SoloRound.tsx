// One drill on the real table, with this device standing in for the room.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { COLOURS, type Action, type Touch, type View } from "../../../generated/matchsticks";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { attendedTimer, attending } from "../../../ui/attending";
import { usePassed } from "../../../ui/time";
import type { LiveStage } from "../../../session/contract";
import type { Drill } from "./drills";
import { FaceDown } from "../table/Mat";
import { OwnTable } from "../play/OwnTable";
import { cardOf, sticksOn, type Pair } from "../pieces";
import "./solo.css";

const RESULT_MS = 1500;
const FREEZE_MS = 1000;

interface Props {
  drill: Drill;
  corner: ComponentChildren;
  /** With the time since the drop. */
  onFound: (ms: number) => void;
  /** A wrong card, or time ran out. */
  onMistake?: () => void;
  onEnd: () => void;
}

function begin(name: string, ms?: number): LiveStage {
  const beganAt = performance.now();
  const open = name === "choose" || name === "race";
  return { id: name, name, open, race: name === "race", beganAt, endsAt: ms ? beganAt + ms : null };
}

const player = (id: number, name: string): PlayerView => ({
  id,
  name,
  avatar: id,
  bot: id > 0 ? "child" : null,
  stand_in: false,
  connection: "good",
  handicap_ms: 0,
  loading: false,
  little: false,
  trophies: {},
});

export function SoloRound({ drill, corner, onFound, onMistake, onEnd }: Props) {
  const say = words().matchsticksSolo;
  const { table, wanted, countMs, limitMs, hintAfterMs } = drill;
  const [stage, setStage] = useState(() => (wanted ? begin("count", countMs) : begin("choose")));
  const [sticks, setSticks] = useState(wanted ? sticksOn(wanted) : undefined);
  const [claims, setClaims] = useState<Touch[]>([]);
  const [wrong, setWrong] = useState<{ tap: Touch; until: number }>();
  const matching = table.flatMap((card, slot) => (sticks && card === cardOf(sticks) ? [slot] : []));
  const left = matching.filter((slot) => !claims.some((claim) => claim.slot === slot));

  const onTimeUp = useRef<() => void>(undefined);
  onTimeUp.current = () => {
    if (stage.name === "result") return onEnd();
    if (stage.race) onMistake?.();
    setStage(stage.race ? begin("result", RESULT_MS) : begin("race", limitMs));
  };
  useEffect(() => {
    if (stage.endsAt === null) return;
    return attendedTimer(stage.endsAt - performance.now(), () => onTimeUp.current?.()).stop;
  }, [stage]);

  function act(action: Action, { at = 0 } = {}) {
    if (action.do === "choose") {
      const pair = table.flatMap((card) => (card ? [sticksOn(card)] : []));
      setSticks(pair.find((sticks) => sticks.includes(action.colour)));
      setStage(begin("count", countMs));
    } else if (matching.includes(action.slot)) {
      if (left.includes(action.slot)) {
        setClaims([...claims, action]);
        onFound(at - stage.beganAt);
        if (left.length === 1) setStage(begin("result", RESULT_MS));
      }
    } else {
      setWrong({ tap: action, until: at + FREEZE_MS });
      onMistake?.();
    }
    return Promise.resolve(null);
  }

  const hintIsDue = usePassed(hintAfterMs === undefined ? null : stage.beganAt + hintAfterMs);
  const you = { ...player(0, say.you), who: "you" };
  const view = viewOf(stage, table, sticks, matching, claims, wrong?.tap);
  return (
    <div class="ms-solo">
      <OwnTable
        {...{ view, stage, act, corner }}
        hands={[]}
        seats={[0]}
        players={[you, player(1, say.friend)]}
        options={{ penalties: false }}
        settings={{ layout: drill.layout, freeze_ms: FREEZE_MS }}
        aid={undefined}
        frozenUntil={wrong && stage.race ? { 0: wrong.until } : {}}
        hint={undefined}
        hints={[]}
        headStarts={{}}
        pointAt={stage.name === "choose" ? "red" : stage.race && hintIsDue ? left[0] : undefined}
      />
      {stage.race && limitMs && (
        <div
          class="ms-fuse"
          style={{
            animationDuration: `${limitMs}ms`,
            animationPlayState: attending.value ? "running" : "paused",
          }}
        />
      )}
    </div>
  );
}

function viewOf(
  { name, race }: LiveStage,
  table: View["table"],
  sticks: Pair | undefined,
  matching: number[],
  claims: Touch[],
  wrong: Touch | undefined,
): View {
  const dropped: View["dropped"] = sticks ? [...sticks] : null;
  const holders: View["holders"] = [0, 1];
  const over = name === "result";
  return {
    seat: 0,
    phase: over ? "over" : name === "choose" ? "choose" : "race",
    round: 1,
    table,
    draw_pile: 0,
    holders,
    chosen: sticks ? holders : [1],
    stick: null,
    colours: [...COLOURS],
    dropped: race ? dropped : null,
    claims: race ? claims : [],
    wrong_taps: race && wrong ? [wrong] : [],
    play_off: false,
    last: over && dropped ? { dropped, holders, matching, claims, fines: [] } : null,
    scores: [claims.length, 0],
    winners: [],
  };
}

/** The player's own pile, which won cards fly to. */
export function ScorePile({ cards }: { cards: number }) {
  return (
    <div
      class="ms-pile"
      role="img"
      aria-label={words().matchsticksSolo.cards({ cards })}
      data-seat-anchor="0"
    >
      <FaceDown />
      <b data-cards={cards}>{cards}</b>
    </div>
  );
}
