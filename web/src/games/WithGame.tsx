import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Reload } from "../session/connection/Trouble";
import { Loading } from "../ui/Loading";
import { gameModule, type AnyGame } from "./modules";

interface Props {
  game: string;
  children: (module: AnyGame) => ComponentChildren;
}

/** As an uncaught error, which is what a console and the tests listen for. */
function report(thrown: unknown): void {
  setTimeout(() => {
    throw thrown;
  });
}

/** Draws a part of a game once its module has come. A part that breaks leaves the rest standing. */
export function WithGame({ game, children }: Props) {
  const module = gameModule(game);
  const [error] = useErrorBoundary(report) as [unknown, unknown];
  // A browser never asks again for a module that it failed to fetch, so only a reload helps.
  if (module === "failed" || error) return <Reload />;
  return module ? <>{children(module)}</> : <Loading />;
}
