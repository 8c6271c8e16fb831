import { words } from "../../platform/language/words";
import { SureButton } from "../../ui/SureButton";

export const NextClass = ({ onSure }: { onSure: () => unknown }) => (
  <SureButton
    icon="people"
    text={words().classroom.nextClass}
    question={words().classroom.forgetPupils}
    onSure={onSure}
  />
);
