/** Hands a file to the player: by the share sheet on a phone, and otherwise as a download. */

const TYPES = { json: "application/json", csv: "text/csv", txt: "text/plain" };

/** The end of a file's name, after `ginromi-` and the date. */
export type Suffix = `${string}.${keyof typeof TYPES}`;

/** Names the content for the player's own date, and gives it the type that a share sheet needs. */
export function datedFile(content: Blob, suffix: Suffix): File {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  const type = TYPES[suffix.split(".").at(-1) as keyof typeof TYPES];
  return new File([content], `ginromi-${date}${suffix}`, { type });
}

/**
 * Saves the file, unless the share sheet needs another tap: it opens only just after one, and
 * making the file may have taken longer. It then gives false, and is called again with `tapped`.
 */
export async function saveFile(file: File, { tapped = false } = {}): Promise<boolean> {
  const files = [file];
  // A computer's share sheet cannot save a file.
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    const inTime = tapped || navigator.userActivation?.isActive;
    try {
      await navigator.share?.({ files });
      return true;
    } catch (error) {
      // The player has closed the sheet, or it is open already.
      if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return true;
      if (!inTime) return false;
      // Chrome refuses some types, JSON among them, although `canShare` allows them.
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
