// Small pictures that stand in for words.

import type { Manner } from "../../../platform/senses/touch";

const ARROWS = {
  portrait: "M12 3v18M7 8l5-5 5 5M7 16l5 5 5-5",
  landscape: "M3 12h18M8 7l-5 5 5 5M16 7l5 5-5 5",
  dab: "M12 10.5a1.5 1.5 0 1 0 .01 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
};

const Sign = ({ name, d }: { name: string; d: string }) => (
  <svg class={`fish-sign fish-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={d} />
  </svg>
);

export const MannerSign = ({ manner }: { manner: NonNullable<Manner> }) => (
  <Sign name="manner" d={ARROWS[manner]} />
);

export const NoFish = () => (
  <Sign name="none" d="M2 12q7-10 15 0-8 10-15 0M17 12l5-4v8zM4 21 17 3" />
);

export const NextFish = () => (
  <Sign name="next" d="M13 12q-4.5-7-9 0 4.5 7 9 0M4 12 1.5 9v6zM17 6l5.5 6-5.5 6" />
);

export const Buzz = () => (
  <Sign name="buzz" d="M8 4h8v16H8zM4 7 2 9.5 4 12l-2 2.5L4 17M20 7l2 2.5-2 2.5 2 2.5-2 2.5" />
);

export const Gift = () => (
  <svg class="fish-sign fish-gift" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 8Q4 8 6 3.5 10 1 12 8q2-7 6-4.5Q20 8 12 8" fill="var(--sun)" />
    <path d="M4 12h16v10H4zM2.5 8h19v4h-19z" fill="var(--coral)" />
    <path d="M10 8h4v14h-4z" fill="var(--sun)" />
  </svg>
);

/** An angler's float. The splash over it shows while a pulse lasts. */
export const Float = () => (
  <svg class="fish-float" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 8V4M7 13a5 5 0 0 0 10 0z" fill="var(--toy-white)" />
    <path d="M7 13a5 5 0 0 1 10 0z" fill="var(--coral)" />
  </svg>
);

export const Splash = () => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="11" fill="var(--sun)" />
    <path d="M12 7V3.5M6 13a6 6 0 0 0 12 0z" fill="var(--toy-white)" />
    <path d="M6 13a6 6 0 0 1 12 0z" fill="var(--coral)" />
    <path d="M4.5 8.5 6.5 6M19.5 8.5 17.5 6" />
  </svg>
);
