export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari may first ask whether to download, and needs the address until it has the answer.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
