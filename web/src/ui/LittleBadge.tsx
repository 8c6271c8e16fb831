import "./LittleBadge.css";

/** A little player's medal: a smiling star on ribbons. Decoration, as wide as `--badge`. */
export const LittleBadge = () => (
  <svg class="little-badge" viewBox="0 0 32 32" aria-hidden="true">
    <path fill="var(--coral)" d="M11 19L7 31l6-2 3-6 3 6 6 2-4-12" />
    <path fill="var(--sun)" d="M16 1l5 7 9 2-6 7 1 9-9-4-9 4 1-9-6-7 9-2z" />
    <path fill="none" d="M13 12v1M19 12v1M13 16.5q3 3 6 0" />
  </svg>
);
