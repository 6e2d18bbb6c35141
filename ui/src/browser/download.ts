export const RETRY_MS = 3000;

export async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** For what follows in the background, when the line may have gone since the page came. */
export async function downloadPatiently(address: string): Promise<ArrayBuffer> {
  for (;;) {
    try {
      return await download(address);
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
