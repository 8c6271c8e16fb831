import { Fragment } from "preact";
import { nameOf } from "../../nameOf";
import { isNew } from "../lessons/learnt";
import { StarryLesson } from "../lessons/Starry";
import { FishArea } from "../pieces/FishArea";
import { Pond } from "../pieces/Pond";
import { Table } from "../pieces/Table";
import type { Props } from "../types";
import { useStageState } from "../useStageState";
import { between } from "./Between";
import { useGive, useGuess } from "./Bonus";
import { useCheck } from "./Check";
import { useNews } from "./news";
import { useRaceScene } from "./Race";

export function Screen(props: Props) {
  const { view, players, seats, stage } = props;
  useNews(view, players.map(nameOf));
  const [metStars, setMetStars] = useStageState(view.turn, false);
  const meetStars = () => void (metStars || setMetStars(() => true));
  const scenes = [
    useRaceScene(props, meetStars),
    useCheck(props, meetStars),
    useGive(props),
    useGuess(props),
  ];
  const { side, pond, area, cards, keys, covers } = scenes.find(Boolean) ?? between(props);
  if (covers) return <>{side}</>;

  const idle = stage.name === "check" || stage.name === "flip";
  return (
    <Table
      {...{ cards, keys }}
      stage={stage.id}
      watched={seats.length === 0}
      pond={
        <Pond tiles={view.tiles} stage={stage.id} {...pond}>
          <FishArea players={players} {...area} />
          {pond?.children}
          {idle && metStars && isNew("starry") && <StarryLesson slots={players.length} />}
        </Pond>
      }
    >
      <Fragment key={stage.name === "flip" ? "flip" : stage.id}>{side}</Fragment>
    </Table>
  );
}
