import { useState } from "preact/hooks";
import { words } from "../../platform/language/words";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Facts } from "./Facts";

/** Opens a sheet, so that nobody leaves their room to read it. */
export function PrivacyButton() {
  const [open, setOpen] = useState(false);
  const { title } = words().privacy;
  return (
    <>
      <Button icon="lock" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Facts inSheet />
        </Sheet>
      )}
    </>
  );
}
