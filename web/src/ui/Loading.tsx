import "./Loading.css";
import { words } from "./words";

export function Loading() {
  return (
    <p class="loading" role="status">
      <span data-paint="coral" />
      <span data-paint="sea" />
      <span data-paint="plum" />
      <b class="sr-only">{words().loading}</b>
    </p>
  );
}
