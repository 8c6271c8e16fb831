import { useRef, useState } from "preact/hooks";
import { words } from "../../platform/language/words";
import { Button } from "../../ui/Button";
import { tell } from "../../ui/Notices";
import { Sheet } from "../../ui/Sheet";
import { typedAddress, useInvitation } from "./invitation";
import { Code, Qr } from "./Qr";

export function CopyLink({ url }: { url: string }) {
  const say = words().invite;
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    // Outside a secure context there is no clipboard API, but the old command works.
    const copied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    if (copied) tell(say.copied, "link");
  }
  return (
    <div class="copy-link">
      <input
        ref={field}
        class="field"
        readOnly
        value={url}
        aria-label={say.link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button paint="sun" icon="link" onClick={copy}>
        {say.copy}
      </Button>
    </div>
  );
}

export function InviteSheet({ code, onClose }: { code: string; onClose: () => void }) {
  const invitation = useInvitation({ at: "room", code });
  return (
    <Sheet title={words().invite.scanToJoin} onClose={onClose}>
      <div class="invite-big">
        <Qr invitation={invitation} />
        <p class="hint">{words().invite.orType({ address: typedAddress(invitation) })}</p>
        <Code code={code} />
      </div>
      <CopyLink url={invitation.url} />
    </Sheet>
  );
}

export function InvitePanel({ code }: { code: string }) {
  const say = words().invite;
  const invitation = useInvitation({ at: "room", code });
  const [big, setBig] = useState(false);
  return (
    <section class="panel invite">
      <Qr invitation={invitation} />
      <div>
        <h2 class="sr-only">{say.scanToJoin}</h2>
        <Code code={code} />
        <Button paint="sun" icon="qr" onClick={() => setBig(true)}>
          {say.invite}
        </Button>
      </div>
      {big && <InviteSheet code={code} onClose={() => setBig(false)} />}
    </section>
  );
}

/** For a shared screen, all through a game. */
export function InviteCorner({ code }: { code: string }) {
  return (
    <div class="invite-corner">
      <Qr invitation={useInvitation({ at: "room", code })} />
      <Code code={code} />
    </div>
  );
}
