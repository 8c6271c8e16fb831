// Passing news: a toast for the eyes, and live regions for a screen reader.

import { signal } from "@preact/signals";
import { announce, announcements, prompt } from "../platform/senses/speech";
import { withLanguages } from "../platform/senses/speechMarks";
import { Icon, type IconName } from "./Icon";
import "./Notices.css";

const TOAST_MS = 2_500;
const TOAST_MS_A_LETTER = 45;

const toast = signal<{ text: string; icon: IconName; quiet: boolean } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** What is `quiet` is not read aloud, where it would cut off what the game is saying. */
export function tell(text: string, icon: IconName, { quiet = false } = {}): void {
  toast.value = { text, icon, quiet };
  (quiet ? announce : prompt)(text);
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = null), TOAST_MS + TOAST_MS_A_LETTER * text.length);
}

/** Takes a quiet notice away before its time. */
export function hush(): void {
  if (toast.peek()?.quiet) toast.value = null;
}

/** The open sheets, lowest first. A sheet hides and silences all below it, so it has its own. */
export const sheets = signal<string[]>([]);

function Region({ urgent, since }: { urgent: boolean; since: number }) {
  const news = announcements.value.filter((item) => item.urgent === urgent && item.id > since);
  return (
    <div class="sr-only" aria-live={urgent ? "assertive" : "polite"}>
      {news.map(({ id, text }) => (
        <p key={id}>{withLanguages(text)}</p>
      ))}
    </div>
  );
}

export function Notices({ sheet, since = 0 }: { sheet?: string; since?: number }) {
  const shown = sheets.value.at(-1) === sheet && toast.value;
  return (
    <>
      {shown && (
        <p class="toast" key={shown.text} data-quiet={shown.quiet || undefined} aria-hidden="true">
          <Icon name={shown.icon} />
          <span>{shown.text}</span>
        </p>
      )}
      <Region urgent since={since} />
      <Region urgent={false} since={since} />
    </>
  );
}
