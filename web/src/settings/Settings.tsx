import { useEffect, useState } from "preact/hooks";
import { lid } from "../games/catalogue";
import { GAMES } from "../games/ids";
import { WithGame } from "../games/WithGame";
import { chosenLanguage, language, LANGUAGES, type Language } from "../language/words";
import { PrivacyButton } from "../privacy/PrivacyButton";
import { muted, sounds, unlockSound } from "../senses/sound";
import { announcements, localVoice, speak, speakPrompts } from "../senses/speech";
import { words as soloWords } from "../solo/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import { Toggle } from "../ui/Toggle";
import "./Settings.css";
import { words } from "./words";

const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(([tag, label]) => ({
  value: tag as Language,
  label,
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
        {soloWords().check}
      </Button>
      {open && (
        <Sheet title={soloWords().check} onClose={close}>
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
  const say = words();
  const hasVoice = useHasVoice();
  return (
    <Sheet title={say.settings} onClose={onClose}>
      <Choice
        icon="globe"
        label={say.language}
        options={LANGUAGE_OPTIONS}
        value={language.value}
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
  const say = words();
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
      <Button icon="sliders" label={words().settings} onClick={() => setOpen(true)} />
      {open && <SettingsSheet onClose={() => setOpen(false)} />}
    </>
  );
}
