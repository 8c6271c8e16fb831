import { words } from "../../../platform/language/words";
import { SureButton } from "../../../ui/SureButton";

/** It asks first: it stands where a quick second tap on "Stop, thief!" would land. */
export function GiveUp({ onClick }: { onClick: () => void }) {
  const { giveUp, really } = words().thieves;
  return (
    <SureButton
      icon="flag"
      class="th-give-up"
      data-do="give_up"
      text={giveUp}
      question={really}
      onSure={onClick}
    />
  );
}
