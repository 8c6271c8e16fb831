import { useEffect, useState } from "preact/hooks";
import { lid } from "../../games/catalogue";
import { GAMES } from "../../session/gameIds";
import { WithGame } from "../../games/WithGame";
import { LANGUAGES } from "../../generated/words";
import { chosenLanguage, wantedLanguage, words } from "../../platform/language/words";
import { PrivacyButton } from "../privacy/PrivacyButton";
import { muted, sounds, unlockSound } from "../../platform/senses/sound";
import { announcements, localVoice, speak, speakPrompts } from "../../platform/senses/speech";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Sheet } from "../../ui/Sheet";
import { Toggle } from "../../ui/Toggle";
import "./Settings.css";

const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(([tag, { name }]) => ({
  value: tag,
  label: name,
  lang: tag,
}));

/** Browsers list their voices some time after they are first asked. */
function useHasVoice(): boolean {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const count = () => setChanges((changes) => changes + 1);
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", count);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", count);
  }, []);
  return localVoice() !== undefined;
}

function SenseCheckButton({ game }: { game: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon="hand" onClick={() => setOpen(true)}>
        {words().solo.check}
      </Button>
      {open && (
        <Sheet title={words().solo.check} onClose={close}>
          <div class="game-box sense-check">
            <WithGame game={game}>
              {({ SenseCheck }) => SenseCheck && <SenseCheck onDone={close} />}
            </WithGame>
          </div>
        </Sheet>
      )}
    </>
  );
}

/** This device's own choices. Nobody else in the room is affected. */
export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const say = words().settings;
  const hasVoice = useHasVoice();
  return (
    <Sheet title={say.settings} onClose={onClose}>
      <Choice
        icon="globe"
        label={say.language}
        options={LANGUAGE_OPTIONS}
        value={wantedLanguage.value}
        onChange={(tag) => (chosenLanguage.value = tag)}
      />
      <Toggle
        icon={muted.value ? "mute" : "sound"}
        label={say.sound}
        checked={!muted.value}
        onChange={(on) => {
          muted.value = !on;
          unlockSound();
          sounds.right();
        }}
      />
      <Toggle
        icon="speech"
        label={say.speak}
        hint={hasVoice ? say.speakHow : say.noVoice}
        checked={speakPrompts.value}
        onChange={(on) => {
          speakPrompts.value = on;
          if (on) speak(say.speakHow);
        }}
      />
      {GAMES.filter((game) => lid(game).hasSenseCheck).map((game) => (
        <SenseCheckButton key={game} game={game} />
      ))}
      <PrivacyButton />
    </Sheet>
  );
}

/** For those who cannot read their way to the settings. */
export function ReadAloudButton() {
  const say = words().settings;
  const on = speakPrompts.value;
  if (!useHasVoice()) return null;
  function toggle() {
    speakPrompts.value = !on;
    if (!on) speak(announcements.peek().at(-1)?.text ?? say.speakHow);
  }
  return (
    <Button
      icon="speech"
      paint={on ? "leaf" : undefined}
      label={say.speak}
      aria-pressed={on}
      onClick={toggle}
    />
  );
}

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="sliders" label={words().settings.settings} onClick={() => setOpen(true)} />
      {open && <SettingsSheet onClose={() => setOpen(false)} />}
    </>
  );
}
