const KEPT_FOR_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(fileName: string, content: string | Uint8Array | Blob): void {
  // With a type of its own, the browser keeps the extension that the name has.
  const blob = new Blob([content as BlobPart], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}
