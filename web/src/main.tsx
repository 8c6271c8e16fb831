// First, so that every other stylesheet can override it.
import "./ui/base.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { allowTranslation } from "./language/translation";
import { markUntranslatable } from "./language/untranslatable";
import { language } from "./language/words";
import { unlockSound } from "./senses/sound";
import { unlockSpeech } from "./senses/speech";
import { markUseByTouch } from "./ui/byTouch";
import { guardTaps } from "./ui/taps";
import { watchForUpgrades } from "./upgrade";

markUseByTouch();
guardTaps();
allowTranslation();
markUntranslatable();
watchForUpgrades();
effect(() => void (document.documentElement.lang = language.value));
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, unlockSound, { capture: true, passive: true });
}
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, unlockSpeech);

async function start(): Promise<void> {
  if (!CSS.supports("width", "calc(1cqw + 1dvh)"))
    await (await import("./oldEngine")).serveOldEngine();
  document.getElementById("splash")?.remove();
  render(<App />, document.body.appendChild(document.createElement("div")));
}

// public/too-old.js has run by now.
if (!document.getElementById("too-old")) void start();
