/** JSON that the server can read: half an emoji, as some keyboards leave behind, is no Unicode. */
export const toJson = (message: unknown): string =>
  JSON.stringify(message, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );

/** Unguessable. `crypto.randomUUID` is missing outside a secure context. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
