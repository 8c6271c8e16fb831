import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { LoadingScreen, Reload } from "../../session/connection/Trouble";
import { noteStranded } from "../../session/upgrade";

/** A screen that a first game does without. It comes when it is drawn, or earlier by `fetch`. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>(undefined);
  let asked: Promise<unknown> | undefined;
  function fetch(): void {
    asked ??= load().then(
      (screen) => (loaded.value = screen),
      () => (loaded.value = "failed"),
    );
  }
  function Later(props: Props) {
    fetch();
    const Screen = loaded.value;
    useEffect(() => void (Screen === "failed" && noteStranded()), [Screen]);
    if (Screen === "failed") return <Reload />;
    return Screen ? <Screen {...props} /> : <LoadingScreen />;
  }
  return Object.assign(Later, { fetch });
}
