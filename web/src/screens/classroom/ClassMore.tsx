import { useState } from "preact/hooks";
import { AVATARS, type ClassRules } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { keepClass, ownClasses } from "../../session/classes";
import { animalName } from "../../session/profile";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Toggle } from "../../ui/Toggle";
import { useInvitation } from "../invite/invitation";
import { CopyLink } from "../invite/Invite";
import { Qr } from "../invite/Qr";
import { Pace } from "../lobby/Pace";
import { GameRules } from "../lobby/SetupForm";
import { setupOf } from "../lobby/TableRules";
import { Lifetime } from "./Cards";
import { isPlaying, type Desk } from "./desk";
import { earlierSheet } from "./earlier";
import { NextClass } from "./NextClass";

export type OnPrint = (sheet: "own" | "earlier") => void;

function Rules({ connection, overview }: Desk) {
  const say = words().classroom;
  const rules = (connection.pending("rule-class").at(-1)?.rules ?? overview.rules) as ClassRules;
  const change = (more: Partial<ClassRules>) =>
    void connection.ask({ t: "rule-class", rules: { ...rules, ...more } });
  const animals = [...Array(AVATARS).keys()].map(animalName) as ClassRules["animal_names"];
  return (
    <>
      <Toggle
        icon="person"
        label={say.animalNames}
        hint={say.animalNamesHow}
        checked={rules.animal_names !== null}
        onChange={(on) => change({ animal_names: on ? animals : null })}
      />
      <Toggle
        icon="again"
        label={say.again}
        checked={rules.again}
        onChange={(again) => change({ again })}
      />
      <Toggle
        icon="lock"
        label={say.closed}
        checked={rules.closed}
        onChange={(closed) => change({ closed })}
      />
    </>
  );
}

function HandOver({ onClose }: { onClose: () => void }) {
  const say = words().classroom;
  const [handed] = ownClasses();
  const invitation = useInvitation({ at: "class", handed });
  const [shown, setShown] = useState(false);
  return (
    <Sheet title={say.handOver} onClose={onClose}>
      <p>{say.handOverHow}</p>
      {shown ? (
        <>
          <div class="invite-big">
            <Qr invitation={invitation} />
          </div>
          <CopyLink url={invitation.url} />
        </>
      ) : (
        <Button paint="sun" icon="eye" onClick={() => setShown(true)}>
          {say.showKey}
        </Button>
      )}
    </Sheet>
  );
}

export function ClassMore({ onPrint, ...desk }: Desk & { onPrint: OnPrint }) {
  const { connection, room, overview } = desk;
  const say = words().classroom;
  const [open, setOpen] = useState<"more" | "key" | null>(null);
  const close = () => setOpen(null);
  const form = { ...setupOf(desk), editable: true };
  const playing = isPlaying(overview);
  const ask = async (wish: Parameters<typeof connection.ask>[0]) =>
    (await connection.ask(wish)).refused || close();
  return (
    <>
      <Button class="lobby-more" icon="more" aria-haspopup="dialog" onClick={() => setOpen("more")}>
        {words().lobby.more}
      </Button>
      {open === "key" && <HandOver onClose={close} />}
      {open === "more" && (
        <Sheet title={say.title} onClose={close}>
          {!playing && overview.tables.length > 0 && (
            <div class="row">
              <Button icon="again" onClick={() => ask({ t: "reshuffle", by: "chance" })}>
                {say.byChance}
              </Button>
              <Button icon="scales" onClick={() => ask({ t: "reshuffle", by: "results" })}>
                {say.byResults}
              </Button>
            </div>
          )}
          {!playing && <GameRules {...form} />}
          <Rules {...desk} />
          <Pace {...form} races={room.handicap !== null} />
          <div class="row">
            <Button icon="print" onClick={() => onPrint("own")}>
              {say.cards}
            </Button>
            <Button icon="phone" onClick={() => setOpen("key")}>
              {say.handOver}
            </Button>
            {Boolean(earlierSheet()?.codes.length) && (
              <Button icon="qr" onClick={() => onPrint("earlier")}>
                {say.earlier}
              </Button>
            )}
            {ownClasses()
              .slice(1)
              .map((other) => (
                <Button key={other.code} icon="school" onClick={() => keepClass(other)}>
                  {say.classOf({ code: other.code })}
                </Button>
              ))}
          </div>
          <NextClass onSure={() => ask({ t: "next-class" })} />
          <Lifetime lasting />
        </Sheet>
      )}
    </>
  );
}
