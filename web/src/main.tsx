// First, so that every other stylesheet can override it.
import "./ui/base.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { language } from "./language/words";
import { unlockSound } from "./senses/sound";
import { markUseByTouch } from "./ui/byTouch";
import { guardTaps } from "./ui/taps";
import { watchForUpgrades } from "./upgrade";

markUseByTouch();
guardTaps();
watchForUpgrades();
effect(() => void (document.documentElement.lang = language.value));
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, unlockSound, { capture: true, passive: true });
}
document.getElementById("splash")?.remove();
// public/too-old.js has run by now.
if (!document.getElementById("too-old")) {
  render(<App />, document.body.appendChild(document.createElement("div")));
}
