import { words } from "../../platform/language/words";
import { href } from "../../session/route";
import { Icon } from "../../ui/Icon";
import "./Watching.css";

/** Over a table that its teacher watches: which it is, and the way back. */
export const Watching = ({ table }: { table: number }) => (
  <nav class="class-watching" aria-label={words().classroom.title}>
    <a class="button" data-paint="sun" href={href({ at: "class" })}>
      <Icon name="left" />
      <span class="sr-only">{words().classroom.backToClass}: </span>
      {words().classroom.table({ number: table })}
    </a>
  </nav>
);
