import { useState } from "preact/hooks";
import signs from "virtual:thieves-signs";
import type { House } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import type { SetupProps } from "../../../session/contract";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Toggle } from "../../../ui/Toggle";
import { Drawing } from "../houses/Drawing";
import { hasUsualNames, lookOf } from "../houses/look";
import { HOUSE_IDS, knownHouse, SIGNS } from "../houses/plans";
import { Lists } from "../lists/Lists";
import { spread } from "../lists/spread";
import type { Thieves } from "../pieces";
import { Catalogue } from "./Catalogue";
import "./Houses.css";
import { LanguageField } from "./LanguageField";

/** The choice of what there is to steal, and of what it is called. */
export function Houses({ settings, editable, change }: SetupProps<Thieves>) {
  const say = words().thievesSetup;
  const [open, setOpen] = useState<"lists" | "catalogue">();
  const house = settings.house ?? {};
  const id = knownHouse(house.id);
  const own = Object.values(house.words ?? {});
  // So that the catalogue opens at once.
  lookOf(settings.house);

  function changeHouse(part: House) {
    const next = { ...house, ...part };
    change({ settings: { house: hasUsualNames(next) && !next.captions ? null : next } });
  }

  return (
    <>
      <Choice
        class="th-houses"
        label={say.house}
        options={HOUSE_IDS.map((value) => ({
          value,
          label: say.houses[value],
          picture: <Drawing picture={signs[SIGNS[value]]} />,
        }))}
        value={id}
        disabled={!editable}
        onChange={(id) => changeHouse({ id, words: spread(own, id) })}
      />
      <LanguageField
        optional
        value={house.language ?? ""}
        disabled={!editable}
        onChange={(tag) => changeHouse({ language: tag || null })}
      />
      <Toggle
        icon="speech"
        label={say.captions}
        checked={Boolean(house.captions)}
        disabled={!editable}
        onChange={(captions) => changeHouse({ captions })}
      />
      {own.length > 0 && (
        <div class="th-own">
          <p>
            <strong>{say.inPlay({ count: own.length })}</strong>{" "}
            <bdi class="hint" lang={house.language ?? undefined}>
              {own.map(({ text }) => text).join(" · ")}
            </bdi>
          </p>
          {editable && (
            <Button icon="close" label={say.dropWords} onClick={() => changeHouse({ words: {} })} />
          )}
        </div>
      )}
      {editable && (
        <Button paint="sun" icon="pencil" onClick={() => setOpen("lists")}>
          {say.ownWords}
        </Button>
      )}
      <Button paint="plum" icon="eye" onClick={() => setOpen("catalogue")}>
        {say.objects}
      </Button>
      {open === "lists" && (
        <Lists
          language={house.language ?? undefined}
          inPlay={own}
          onPlay={(list) =>
            changeHouse({ language: list.language || null, words: spread(list.words, id) })
          }
          onClose={() => setOpen(undefined)}
        />
      )}
      {open === "catalogue" && (
        <Catalogue
          settings={settings}
          onAgree={
            editable && hasUsualNames(house)
              ? (names) => change({ settings: { names } })
              : undefined
          }
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
