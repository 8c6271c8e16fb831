import { useState } from "preact/hooks";
import type { Word } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { Reload } from "../../../session/connection/Trouble";
import { Button } from "../../../ui/Button";
import { Loading } from "../../../ui/Loading";
import { Sheet } from "../../../ui/Sheet";
import { ALL_PICTURES } from "../houses/plans";
import { loadPictures } from "../houses/stock";
import { useLoaded } from "../setup/useLoaded";
import { loadDictionary } from "./dictionary";
import { Editor } from "./Editor";
import type { List } from "./file";
import "./Lists.css";
import { keptLists } from "./shelf";

interface Props {
  /** The lesson's, if one has been chosen. */
  language?: string;
  /** The room's, which may have come from another device. */
  inPlay: Word[];
  onPlay: (list: List) => void;
  onClose: () => void;
}

/** The lists that this browser keeps, or a new one if there are none. */
export function Lists({ language, inPlay, onPlay, onClose }: Props) {
  const say = words().thievesSetup;
  const lists = keptLists();
  const isKept = lists.some((list) =>
    inPlay.every(({ text }) => list.words.some((word) => word.text === text)),
  );
  const rooms =
    inPlay.length && !isKept ? { title: "", language: language ?? "", words: inPlay } : undefined;
  const [editing, setEditing] = useState<List | "new" | undefined>(
    lists.length ? undefined : (rooms ?? "new"),
  );
  const stock = useLoaded(() => Promise.all([loadDictionary(), loadPictures(ALL_PICTURES)]));
  const leave = () => (editing && keptLists().length ? setEditing(undefined) : onClose());

  function content() {
    if (stock === "failed") return <Reload />;
    if (!stock) return <Loading />;
    const [dictionary, pictures] = stock;
    if (editing)
      return (
        <Editor
          {...{ dictionary, pictures, language }}
          kept={editing === "new" ? undefined : editing}
          onPlay={(list) => (onPlay(list), onClose())}
          onLeave={leave}
        />
      );
    return (
      <div class="th-lists">
        {rooms && (
          <Button paint="sun" onClick={() => setEditing(rooms)}>
            {say.inPlay({ count: inPlay.length })}
          </Button>
        )}
        {lists.map((list) => (
          <Button key={list.title} onClick={() => setEditing(list)}>
            <bdi>{list.title}</bdi> ({list.words.length})
          </Button>
        ))}
        <Button paint="leaf" icon="plus" onClick={() => setEditing("new")}>
          {say.newList}
        </Button>
      </div>
    );
  }

  return (
    <Sheet title={say.ownWords} onClose={onClose}>
      {content()}
    </Sheet>
  );
}
