import { Avatar, AVATARS } from "./Avatar";
import { Icon, type IconName } from "./Icon";
import "./Messenger.css";

/** The owl, who brings news of trouble and of waiting, holding up a sign. */
export function Messenger({ icon }: { icon: IconName }) {
  return (
    <span class="messenger">
      <Avatar avatar={AVATARS.indexOf("owl")} />
      <span>
        <Icon name={icon} />
      </span>
    </span>
  );
}
