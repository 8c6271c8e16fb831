import type { ComponentProps } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { sentences } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Prompt } from "../../../ui/Prompt";
import { Heart } from "../art/figures";
import { Picture } from "../art/Picture";
import { marked } from "../house/House";
import { Looks } from "../houses/look";
import { useNaming } from "../names/naming";
import { safeMarks, sum, type PhaseProps } from "./phase";
import { useSending } from "./useSending";

export type NamingProps = PhaseProps & {
  topsyTurvy: boolean;
  /** The family has had no morning yet in this game. */
  first?: boolean;
};

export type PromptProps = ComponentProps<typeof Prompt>;

/** What all mornings share: the house with what has been found back in its place, and the news. */
export function useMorning(props: PhaseProps) {
  const { view, act } = props;
  const say = words().thieves;
  const { name } = useNaming();
  const lesson = useContext(Looks)?.lesson;
  const sender = useSending(act);
  const found = view.found.map(({ item }) => item);
  const latest = found.at(-1)?.object;
  useEffect(latest ? sounds.right : sounds.yourTurn, [latest]);
  const news = latest && say.labelled({ label: say.found, what: name(latest) });
  return {
    missing: sum(view.in_hand),
    house: {
      items: [...(view.house ?? []), ...found],
      marks: {
        ...safeMarks(props),
        ...marked(
          found.map((item) => item.object),
          "found",
        ),
      },
    },
    withNews: (bubble: PromptProps): PromptProps =>
      sender.letPass
        ? { text: words().refusal["try-again"], picture: <Heart /> }
        : latest
          ? {
              text: lesson ? sentences(name(latest), bubble.text) : bubble.text,
              spoken: sentences(news, bubble.text),
              tone: "good",
              picture: <Picture thing={latest} />,
            }
          : bubble,
    ...sender,
  };
}
