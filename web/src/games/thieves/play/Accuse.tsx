import { words } from "../../../platform/language/words";
import { Button } from "../../../ui/Button";
import { CHOOSER_FORM } from "./Chooser";
import { Pointed } from "./Pointed";

/** Sends the picture that is chosen. */
export const Accuse = ({ ready, guided }: { ready: boolean; guided?: boolean }) => (
  <Pointed when={ready && guided}>
    <Button
      big
      paint="coral"
      icon="hand"
      type="submit"
      form={CHOOSER_FORM}
      disabled={!ready}
      data-do="name"
    >
      {words().thieves.accuse}
    </Button>
  </Pointed>
);
