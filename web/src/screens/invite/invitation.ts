import { addressOf, invitationTo, type Invitation } from "../../session/connection/api";
import { useAnswer } from "../../session/connection/useAnswer";
import { href, type Route } from "../../session/route";

/** A route's address for other devices. Until the server has said, this device's, with no QR. */
export function useInvitation(to: Route): Invitation {
  const fragment = href(to);
  return useAnswer(fragment, () => invitationTo(fragment)) ?? { url: addressOf(fragment), qr: [] };
}

/** The part that somebody would type. Browsers guess the scheme. */
export const typedAddress = ({ url }: Invitation): string =>
  url.replace(/^https?:\/\//, "").replace(/\/?#.*/, "");
