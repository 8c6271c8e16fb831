import { useEffect, useState } from "preact/hooks";
import { failureOf, fetchAbout, findRoom } from "../../session/connection/api";
import { tellFailure } from "../../session/connection/Trouble";
import { useAnswer } from "../../session/connection/useAnswer";
import { lid } from "../../games/catalogue";
import type { GameId } from "../../session/gameIds";
import { RACING_GAMES, TABLE_SIZES, type Setup } from "../../generated/wire";
import { typedAddress, useInvitation } from "../invite/invitation";
import { Code, Qr } from "../invite/Qr";
import { duration } from "../../platform/language/format";
import { words } from "../../platform/language/words";
import "../lobby/Lobby.css";
import { Pace } from "../lobby/Pace";
import { PresetChoice } from "../lobby/PresetChoice";
import { GameChoice, GameRules } from "../lobby/SetupForm";
import { href } from "../../session/route";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page } from "../page/Page";
import { SureButton } from "../../ui/SureButton";
import "./Classroom.css";
import { changeSetup, currentClass, forgetTables, openTables } from "./tables";

const USUAL_TABLES = 6;
/** As many as one printed sheet holds. */
const MOST_TABLES = 20;

function Lifetime() {
  const say = words().classroom;
  const about = useAnswer("about", fetchAbout);
  if (!about) return null;
  const names = duration(about.keep_days);
  const outlasts = currentClass().lasting && about.class_days > about.keep_days;
  return (
    <p class="class-lifetime">
      <Icon name="clock" />
      {about.tunnel
        ? say.tunnelled({ names })
        : outlasts
          ? say.lasting({ code: duration(about.class_days), names })
          : say.ordinary({ time: names })}
    </p>
  );
}

function Preparation({ setup, onOpen }: { setup: Setup; onOpen: (count: number) => unknown }) {
  const say = words().classroom;
  const [count, setCount] = useState(USUAL_TABLES);
  const form = { setup, editable: true, change: changeSetup };
  const game = setup.game as GameId;
  const foot = (
    <div class="lobby-start">
      <Button big paint="leaf" icon="qr" onClick={() => onOpen(count)}>
        {say.open}
      </Button>
    </div>
  );
  return (
    <Page title={say.title} class="classroom" foot={foot}>
      <div class="lobby-columns">
        <section class="panel stack">
          <p>{say.how}</p>
          <GameChoice {...form} />
          <PresetChoice value={setup.preset} onChange={(preset) => changeSetup({ preset })} />
          <div class="row class-count" role="group" aria-label={say.tables}>
            <p>
              <strong>{say.tables}</strong>{" "}
              <span class="hint">
                {say.seats({ seats: count * Math.max(...TABLE_SIZES[game]) })}
              </span>
            </p>
            <Button
              icon="minus"
              label={say.fewer}
              onClick={() => setCount(Math.max(1, count - 1))}
            />
            <output>{count}</output>
            <Button
              icon="plus"
              label={say.more}
              onClick={() => setCount(Math.min(MOST_TABLES, count + 1))}
            />
          </div>
          <Lifetime />
        </section>
        <section class="panel stack">
          <GameRules {...form} />
          <Pace {...form} races={(RACING_GAMES as readonly string[]).includes(game)} />
        </section>
      </div>
    </Page>
  );
}

function TableCard({ code, number, game }: { code: string; number: number; game: string }) {
  const say = words().classroom;
  const invitation = useInvitation({ at: "room", code });
  const [gone, setGone] = useState(false);
  useEffect(() => {
    findRoom(code).catch((error: unknown) => setGone(failureOf(error) === "no-room"));
  }, []);
  return (
    <li class="panel class-table">
      <h2>{say.table({ number })}</h2>
      {gone ? (
        <p>{say.gone}</p>
      ) : (
        <>
          <Qr invitation={invitation} />
          <Code code={code} />
          <p class="hint">
            {lid(game).title}
            <br />
            {typedAddress(invitation)}
          </p>
          <a
            class="button"
            href={href({ at: "table", code })}
            aria-label={`${say.watch}: ${say.table({ number })}`}
          >
            <Icon name="eye" />
            {say.watch}
          </a>
        </>
      )}
    </li>
  );
}

export function Classroom() {
  const say = words().classroom;
  const { setup, codes } = currentClass();
  const [opening, setOpening] = useState(false);
  async function open(count: number) {
    if (opening) return;
    setOpening(true);
    await openTables(count).catch(tellFailure);
    setOpening(false);
  }
  if (codes.length === 0) return <Preparation setup={setup} onOpen={open} />;
  return (
    <Page title={say.title} class="classroom">
      <div class="row class-actions">
        <Button paint="leaf" icon="print" onClick={() => print()}>
          {say.print}
        </Button>
        <Button icon="plus" disabled={codes.length >= MOST_TABLES} onClick={() => open(1)}>
          {say.addTable}
        </Button>
        {!opening && <SureButton icon="again" text={say.startOver} onSure={forgetTables} />}
      </div>
      <Lifetime />
      <ol class="class-tables" data-many={codes.length > 9 || undefined}>
        {codes.map((code, index) => (
          <TableCard key={code} code={code} number={index + 1} game={setup.game} />
        ))}
      </ol>
    </Page>
  );
}
