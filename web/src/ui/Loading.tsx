import { words } from "../platform/language/words";
import "./Loading.css";

export function Loading() {
  return (
    <p class="loading" role="status">
      <span data-paint="coral" />
      <span data-paint="sea" />
      <span data-paint="plum" />
      <b class="sr-only">{words().ui.loading}</b>
    </p>
  );
}
