/** The id of each file's content, by its path from the project's root. */
export type TreeFiles = Map<string, string>;

/** The id that git gives this content. */
export async function blobId(content: Uint8Array, algorithm = "SHA-1"): Promise<string> {
  const header = new TextEncoder().encode(`blob ${content.length}\0`);
  const blob = new Uint8Array(header.length + content.length);
  blob.set(header);
  blob.set(content, header.length);
  const digest = new Uint8Array(await crypto.subtle.digest(algorithm, blob));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function linkId(path: string, algorithm?: string): Promise<string> {
  return blobId(new TextEncoder().encode(Deno.readLinkSync(path)), algorithm);
}
