import { useEffect, useState } from "preact/hooks";
import { addressOf, invitationTo, type Invitation } from "../connection/api";
import { href, type Route } from "../route";

const RETRY_MS = 3_000;

/** A route's address for other devices. Until the server has said, this device's, with no QR. */
export function useInvitation(to: Route): Invitation {
  const fragment = href(to);
  const [known, setKnown] = useState<Record<string, Invitation>>({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      invitationTo(fragment).then(
        (invitation) => setKnown({ [fragment]: invitation }),
        () => setTimeout(() => wanted && void ask(), RETRY_MS),
      );
    void ask();
    return () => (wanted = false);
  }, [fragment]);
  return known[fragment] ?? { url: addressOf(fragment), qr: [] };
}

/** The part that somebody would type. Browsers guess the scheme. */
export const typedAddress = ({ url }: Invitation): string =>
  url.replace(/^https?:\/\//, "").replace(/\/?#.*/, "");
