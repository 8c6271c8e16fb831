import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerView } from "../../../generated/wire";
import { language, words } from "../../../platform/language/words";
import { clickAtOnce } from "../../../ui/clickAtOnce";
import { Hearts } from "../../../ui/Hearts";
import { Icon } from "../../../ui/Icon";
import { Loading } from "../../../ui/Loading";
import type { Who } from "../../nameOf";
import { Heart } from "../art/figures";
import { hasWordList } from "../names/vocabulary";
import type { Thing } from "../pieces";
import "./Scene.css";
import { Winnings } from "./Winnings";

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
  /** Those that a little family has left in this turn. */
  secondTries?: number;
}

interface Props {
  /** Names the phase, for styles and tests. */
  name: string;
  standings: Standings;
  prompt: ComponentChildren;
  /** Pictures to choose from, for which the house and the winnings make room. */
  tray?: ComponentChildren;
  controls?: ComponentChildren;
  /** An action is on its way, so the controls stay pressed in. */
  sending?: boolean;
  /** The control that gets the focus if it was lost, whenever this or `moment` changes. */
  focus?: string;
  moment?: unknown;
  /** The house. */
  children: ComponentChildren;
}

function SecondTries({ count }: { count: number }) {
  return (
    <p class="th-turn th-tries" role="img" aria-label={words().thieves.secondTries({ count })}>
      {Array.from({ length: count }, () => (
        <Heart />
      ))}
    </p>
  );
}

/** The layout of every phase. Its parts have fixed sizes, so that the house never moves. */
function Layout(props: Props) {
  const { name, standings, prompt, tray, controls, sending, focus, moment, children } = props;
  const say = words().thieves;
  const { people, won, turn, turns, hearts, secondTries } = standings;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The house outlasts a phase, and what had the focus in it means something else now.
    const focused = document.activeElement as HTMLElement | null;
    if (root.current?.contains(focused)) focused?.blur();
  }, [name]);
  useLayoutEffect(() => {
    if (!focus || document.activeElement !== document.body) return;
    root.current?.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
  }, [name, focus, moment]);
  return (
    <div
      class="th-scene"
      data-scene={name}
      data-meaning={name}
      data-turn={turn}
      data-tray={tray ? true : undefined}
      ref={root}
      onTouchEnd={clickAtOnce}
    >
      <div class="th-head">
        <div class="th-say" key={name}>
          {prompt}
        </div>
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
          {secondTries ? <SecondTries count={secondTries} /> : null}
        </div>
      </div>
      {children}
      {tray}
      <div class="th-controls" key={name} aria-busy={sending}>
        {controls}
      </div>
      {!tray && <Winnings {...{ people, won }} />}
    </div>
  );
}

const Show = createContext<(scene: Props | null) => void>(() => undefined);

/**
 * Goes round the phases, and draws the `Scene` of whichever is on. So a new phase changes only what
 * differs, and the house is not built again. With no `Scene`, nothing stays in the document.
 */
export function Theatre({ children }: { children: ComponentChildren }) {
  const [scene, show] = useState<Props | null>(null);
  // A later change of language must not take the phase down while its names load.
  const named = useRef(false);
  named.current ||= hasWordList(language.value);
  if (!named.current) return <Loading />;
  return (
    <Show.Provider value={show}>
      {scene && <Layout {...scene} />}
      {children}
    </Show.Provider>
  );
}

/** Has the `Theatre` round it draw this, before the same paint. */
export function Scene(props: Props) {
  const show = useContext(Show);
  useLayoutEffect(() => show(props), [props]);
  useLayoutEffect(() => () => show(null), []);
  return null;
}
