import "./Logo.css";

/** Each letter is one stroke of a fat brush. */
const LETTERS = [
  ["coral", "M16 16v52h24"],
  ["sun", "M142 16v52M165 38l-21 16 23 14"],
  ["leaf", "M216 38v30M216 53a15 15 0 1 0-30 0a15 15 0 1 0 30 0"],
  ["sea", "M238 16v52"],
  ["plum", "M260 40v28M260 18v.1"],
  ["coral", "M280 39l13 29 13-29"],
  ["sun", "M324 53h29c0-20-30-21-30 0c0 16 18 18 27 12"],
] as const;

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 370 86" aria-hidden="true">
      {LETTERS.map(([paint, d]) => (
        <g key={d} data-paint={paint}>
          <path class="logo-edge" d={d} transform="translate(0 4)" />
          <path class="logo-edge" d={d} />
          <path class="logo-paint" d={d} />
        </g>
      ))}
      {[70, 109].map((x) => (
        <g key={x} transform={`translate(${x} 52)`}>
          <ellipse rx="21" ry="25" cy="3" fill="var(--toy-ink)" />
          <ellipse class="logo-eye" rx="19.5" ry="23" />
          <g class="logo-pupil">
            <circle r="9.5" fill="var(--toy-ink)" />
            <circle r="3" cx="3" cy="-3.5" fill="var(--toy-white)" />
          </g>
        </g>
      ))}
    </svg>
  );
}
