import { words } from "../platform/language/words";
import "./Hearts.css";

/** The mistakes that end a practice. */
export const HEARTS = 3;

/** Those left, and the outlines of those lost. The class lays them out and gives their stroke. */
export const Hearts = ({ hearts, class: look }: { hearts: number; class: string }) => (
  <div
    class={`hearts ${look}`}
    role="img"
    aria-label={words().ui.hearts({ hearts })}
    data-hearts={hearts}
  >
    {Array.from({ length: HEARTS }, (_, index) => (
      <svg viewBox="0 0 24 24" data-lost={index >= hearts}>
        <path d="M12 21C-6 9 7-2 12 7c5-9 18 2 0 14Z" />
      </svg>
    ))}
  </div>
);
