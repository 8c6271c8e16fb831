import { INK } from "./art/paints";
import { RaccoonFace } from "./art/Raccoon";

export default function Cover() {
  return (
    <svg viewBox="0 0 160 120" aria-hidden="true">
      <path d="M0 0h160v120H0z" fill="#3a3f7d" />
      <path
        d="M14 16h0m26-7h0m30 9h0m26-9h0m55 44h0M8 44h0m102-20h0"
        stroke="#fff4df"
        stroke-width="2.5"
        stroke-linecap="round"
      />
      <g stroke={INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        <path d="M136 8a15 15 0 1 0 15 20 13 13 0 0 1-15-20z" fill="#ffc83d" />
        <path d="M-4 102q80-14 168 0v22H-4z" fill="#5b9a68" />
        <path d="M48 28h9v18h-9z" fill="#e2b47a" />
        <path d="M12 54h50v48H12z" fill="#c3a2ee" />
        <path d="M5 57 37 25l32 32z" fill="#ff8262" />
        <path d="M19 65h16v16H19zm8 0v16m-8-8h16" fill="#ffc83d" />
        <path d="M42 102V80a7 7 0 0 1 14 0v22z" fill="#e2b47a" />
        <circle cx="78" cy="54" r="8" fill="#f8312f" />
        <path d="M78 46q0-6 6-6 0 6-6 6z" fill="#86cf72" />
        <path d="M104 76Q94 52 78 56 62 62 64 80q3 16 22 14z" fill="#e2b47a" />
        <path d="M72 76l8-2 2 8-8 2z" fill="#ff8262" stroke-width="1.4" />
        <path d="M106 96l-8 10-8 2m28-12 8 12h8" fill="none" stroke-width="7" />
        <path d="M96 98q-2-28 16-28t16 28q-16 6-32 0z" fill="#fffdf7" />
        <path d="M98 85h28m-29 9h30" stroke-width="4" stroke-linecap="butt" />
      </g>
      <g transform="translate(114 60) rotate(6)">
        <RaccoonFace />
      </g>
    </svg>
  );
}
