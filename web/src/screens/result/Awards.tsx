import { useMemo } from "preact/hooks";
import type { Honours, PlayerView, RoomView } from "../../generated/wire";
import { seconds } from "../../platform/language/format";
import { words } from "../../platform/language/words";
import { isMine } from "../../session/place";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { HowWeDid } from "../replay/Entrances";
import "./Awards.css";
import { inWholeTenths, keepBests, type Best } from "./bests";
import { Medal } from "./Medal";

const inTenths = (ms: number) => seconds(inWholeTenths(ms), 1);

/** The title, and the fact behind it. */
export function awardText({ award, best, feats }: Honours): [string, string] {
  const { awards, feats: facts } = words().result;
  const [title, fact, amount = 0] = [awards[award], facts[award], feats[award]];
  return [
    typeof title === "string" ? title : title({ best: best ? "yes" : "no" }),
    typeof fact === "string" ? fact : fact({ count: amount, time: inTenths(amount) }),
  ];
}

function bestText({ measure, amount }: Pick<Best, "measure" | "amount">): string {
  const say = words().result.feats;
  return measure === "quickest" ? inTenths(amount) : say[measure]({ count: amount });
}

/** News if there is any, and otherwise the first thing to beat. */
function OwnBest({ bests }: { bests: Best[] }) {
  const say = words().result;
  const best = bests.find(({ beat }) => beat) ?? bests[0];
  if (!best) return null;
  const now = bestText(best);
  return best.beat ? (
    <span class="award-best" data-paint="leaf">
      <Icon name="up" />
      {say.newBest({ now, before: bestText({ ...best, amount: best.beat }) })}
    </span>
  ) : (
    <span class="award-best">{say.ownBest({ now })}</span>
  );
}

function Award({
  room,
  player,
  honours,
}: {
  room: RoomView;
  player: PlayerView;
  honours: Honours;
}) {
  const [title, fact] = awardText(honours);
  const played = `${room.code}.${room.games}`;
  // A smaller pond gives fewer points.
  const game = `${room.setup.game} ${room.setup.preset}`;
  const own = isMine(room, player) && !player.stand_in && !room.in_class;
  const bests = useMemo(
    () => (own ? keepBests(player.name, game, played, honours.feats) : []),
    [played, own],
  );
  return (
    <li data-award={honours.award} data-own={own || undefined}>
      <span class="award-picture">
        <Medal kind={honours.award} />
        <Avatar avatar={player.avatar} />
      </span>
      <span class="award-words">
        <bdi class="sr-only">{player.name}: </bdi>
        <strong>{title}</strong> <span>{fact}</span> <OwnBest bests={bests} />
      </span>
    </li>
  );
}

/** One for each seat. */
export function Awards({ room }: { room: RoomView }) {
  return (
    <ul class="awards" aria-label={words().result.awardsTitle}>
      {room.seats.map((player, seat) => {
        const honours = room.honours[seat];
        return honours && <Award key={seat} {...{ room, player, honours }} />;
      })}
      <li class="awards-more">
        <HowWeDid />
      </li>
    </ul>
  );
}
