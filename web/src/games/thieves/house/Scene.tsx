import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayerView } from "../../../generated/wire";
import { words } from "../../../platform/language/words";
import { Avatar, seatPaint } from "../../../ui/Avatar";
import { clickAtOnce } from "../../../ui/clickAtOnce";
import { Hearts } from "../../../ui/Hearts";
import { Icon } from "../../../ui/Icon";
import { type Who, about } from "../../nameOf";
import { Picture } from "../art/Picture";
import { useNaming } from "../names/naming";
import type { Thing } from "../pieces";
import "./Scene.css";

/** A player, or with no avatar the raccoon who plays against a child alone. */
export type Person = Pick<PlayerView, "name"> & { avatar?: number } & { who?: Who };

/** What every phase shows beside the house. */
export interface Standings {
  people: readonly Person[];
  won: readonly (readonly Thing[])[];
  turn: number;
  /** Null in a practice, where a turn is a level. */
  turns: number | null;
  /** Those left in a practice. */
  hearts?: number;
}

interface Props {
  /** Names the phase, for styles and tests. */
  name: string;
  standings: Standings;
  prompt: ComponentChildren;
  controls?: ComponentChildren;
  /** An action is on its way, so the controls stay pressed in. */
  sending?: boolean;
  /** The control that gets the focus if it was lost, whenever this or `moment` changes. */
  focus?: string;
  moment?: unknown;
  /** The house, or what stands in its place. */
  children: ComponentChildren;
}

function Winnings({ people, won }: Standings) {
  const say = words().thieves;
  const { list } = useNaming();
  // A pile begins with its owner's face.
  const pictures = won.flat().length + won.filter((things) => things.length).length;
  return (
    <div
      class="th-winnings"
      data-pictures={pictures <= 8 ? "few" : pictures <= 16 ? "some" : "many"}
    >
      {won.map((things, seat) => {
        const person = people[seat];
        if (!things.length || person?.avatar === undefined) return null;
        const label = say.labelled({ label: say.won(about(person)), what: list(things) });
        const [first, ...rest] = things.map((thing) => <Picture thing={thing} />);
        return (
          <span key={seat} role="img" aria-label={label} data-paint={seatPaint(seat)}>
            <span class="th-pile-start">
              <Avatar avatar={person.avatar} />
              {first}
            </span>
            {rest}
          </span>
        );
      })}
    </div>
  );
}

/** The layout of every phase. Its parts have fixed sizes, so that the house never moves. */
export function Scene(props: Props) {
  const { name, standings, prompt, controls, sending, focus, moment, children } = props;
  const say = words().thieves;
  const { turn, turns, hearts } = standings;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!focus || document.activeElement !== document.body) return;
    root.current?.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
  }, [focus, moment]);
  return (
    <div class="th-scene" data-scene={name} data-turn={turn} ref={root} onTouchEnd={clickAtOnce}>
      <div class="th-head">
        <div class="th-say">{prompt}</div>
        <div class="th-progress">
          <p
            class="th-turn"
            role="img"
            aria-label={turns ? say.turn({ turn, turns }) : say.level({ level: turn })}
          >
            <Icon name={turns ? "moon" : "star"} />
            {turns ? `${turn}/${turns}` : turn}
          </p>
          {hearts !== undefined && <Hearts class="th-hearts" hearts={hearts} />}
        </div>
      </div>
      {children}
      <div class="th-controls" aria-busy={sending}>
        {controls}
      </div>
      <Winnings {...standings} />
    </div>
  );
}
