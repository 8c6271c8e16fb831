import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../../platform/language/words";
import { keepClass, ownClasses, type OwnClass } from "../../session/classes";
import { randomHex } from "../../session/connection/text";
import { LoadingScreen, tellFailure } from "../../session/connection/Trouble";
import { createRoomAsking } from "../../session/password";
import { go, route } from "../../session/route";
import { useBack } from "../../ui/back";
import { Button } from "../../ui/Button";
import { Messenger } from "../../ui/Messenger";
import { SureButton } from "../../ui/SureButton";
import { Page } from "../page/Page";
import { Cards, Lifetime } from "./Cards";
import { Console } from "./Console";
import { earlierSheet, forgetEarlierTables } from "./earlier";

const USUAL_CARDS = 8;
const MOST_CARDS = 15;

async function openClass(): Promise<void> {
  const key = randomHex(16);
  const setup = earlierSheet()?.setup ?? { game: "thieves" };
  const wanted = () => route.peek().at === "class";
  const code = await createRoomAsking({ ...setup, teacher: key }, wanted).catch(tellFailure);
  if (code) keepClass({ code, key });
}

const Print = () => (
  <Button icon="print" onClick={() => print()}>
    {words().classroom.print}
  </Button>
);

function EarlierTables() {
  const sheet = earlierSheet();
  if (!sheet?.codes.length) return null;
  return (
    <>
      <div class="row class-actions">
        <Print />
        <SureButton icon="close" text={words().classroom.forget} onSure={forgetEarlierTables} />
      </div>
      <Lifetime lasting={sheet.lasting === true} />
      <Cards codes={sheet.codes} ofAClass={false} />
    </>
  );
}

function Welcome() {
  const say = words().classroom;
  return (
    <Page title={say.title} class="classroom">
      <section class="panel stack class-actions class-welcome">
        <Messenger icon="school" />
        <p>{say.how}</p>
        <Button big paint="leaf" icon="qr" onClick={openClass}>
          {say.open}
        </Button>
      </section>
      <EarlierTables />
    </Page>
  );
}

function Printing({
  code,
  earlier,
  onDone,
}: {
  code: string;
  earlier: boolean;
  onDone: () => void;
}) {
  const say = words().classroom;
  const [count, setCount] = useState(USUAL_CARDS);
  useBack(onDone);
  return (
    <Page title={say.cards} class="classroom">
      <div class="row class-actions">
        <Button paint="sun" icon="left" onClick={onDone}>
          {say.backToClass}
        </Button>
        {!earlier && (
          <>
            <Button
              icon="minus"
              label={say.fewer}
              onClick={() => setCount(Math.max(1, count - 1))}
            />
            <Button
              icon="plus"
              label={say.more}
              onClick={() => setCount(Math.min(MOST_CARDS, count + 1))}
            />
            <Print />
          </>
        )}
      </div>
      {earlier ? (
        <EarlierTables />
      ) : (
        <>
          <Lifetime lasting />
          <Cards codes={Array<string>(count).fill(code)} ofAClass />
        </>
      )}
    </Page>
  );
}

/** `handed` comes in a link from another of the teacher's devices. */
export function Classroom({ handed }: { handed?: OwnClass }) {
  const [sheet, setSheet] = useState<"own" | "earlier" | null>(null);
  useLayoutEffect(() => {
    if (!handed) return;
    keepClass(handed);
    // The key must be neither bookmarked nor projected.
    go({ at: "class" }, { replace: true });
  }, [handed]);
  const [own] = ownClasses();
  if (handed) return <LoadingScreen />;
  if (!own) return <Welcome />;
  if (sheet) {
    return <Printing code={own.code} earlier={sheet === "earlier"} onDone={() => setSheet(null)} />;
  }
  return <Console key={own.code} own={own} onPrint={setSheet} />;
}
