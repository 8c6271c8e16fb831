import { lid } from "./catalogue";
import "./Lid.css";

/** A game's picture, as wide as it is given. Decoration: whatever holds it gives the title. */
export function Lid({ game }: { game: string }) {
  const { Cover, paint } = lid(game);
  return (
    <span class="lid" data-paint={paint} aria-hidden="true">
      {Cover && <Cover />}
    </span>
  );
}
