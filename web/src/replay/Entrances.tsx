// The two ways into a replay. They are all of it that loads with the page.

import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { tellFailure } from "../connection/Trouble";
import type { PlayerView } from "../generated/wire";
import { defineWords } from "../language/words";
import { Button } from "../ui/Button";
import type { Source } from "./load";
import type { ReplayProps } from "./Replay";

const words = defineWords({
  en: { watch: "Watch again", open: "Open a saved game" },
  fr: { watch: "Revoir", open: "Ouvrir une partie gardée" },
  de: { watch: "Ansehen", open: "Gespeichertes Spiel öffnen" },
  es: { watch: "Ver la partida", open: "Abrir una partida guardada" },
  ja: { watch: "リプレイ", open: "きろくを ひらく" },
});

function useReplay(seated?: PlayerView[]) {
  const [shown, show] = useState<{ Replay: ComponentType<ReplayProps>; source: Source }>();
  const open = (source: Source | undefined) =>
    source && void import("./Replay").then(({ Replay }) => show({ Replay, source }), tellFailure);
  const replay = shown && (
    <shown.Replay source={shown.source} seated={seated} onClose={() => show(undefined)} />
  );
  return { open, replay };
}

/** For a room's last finished game. */
export function WatchAgain({ code, seated }: { code: string; seated: PlayerView[] }) {
  const { open, replay } = useReplay(seated);
  return (
    <>
      <Button icon="eye" onClick={() => open(code)}>
        {words().watch}
      </Button>
      {replay}
    </>
  );
}

/** For a record that is chosen, or dropped anywhere on the page. */
export function OpenRecord() {
  const { open, replay } = useReplay();
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    };
    const kinds = ["dragover", "drop"] as const;
    kinds.forEach((kind) => addEventListener(kind, take));
    return () => kinds.forEach((kind) => removeEventListener(kind, take));
  }, []);
  return (
    <>
      <Button icon="eye" onClick={() => chooser.current?.click()}>
        {words().open}
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          open(currentTarget.files?.[0]);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
      {replay}
    </>
  );
}
