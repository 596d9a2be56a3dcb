/** Other files get no telling type, to which Android might add a suffix of its own. */
const types: Partial<Record<string, string>> = { csv: 'text/csv', json: 'application/json' };

/** Long enough for the player to answer a question about the download. */
const addressMilliseconds = 600_000;

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), addressMilliseconds);
}

/** By the share sheet on a touch device, and otherwise as a download. Null if the player cancels. */
export async function exportFile(name: string, contents: Blob): Promise<File | null> {
  const type = types[name.slice(name.lastIndexOf('.') + 1)] ?? 'application/octet-stream';
  const file = new File([contents], name, { type });
  const share = { files: [file] };
  if (matchMedia('(pointer: coarse)').matches && 'canShare' in navigator && navigator.canShare(share)) {
    try {
      await navigator.share(share);
      return file;
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') {
        return null;
      }
      // Chrome refuses most types only at this point.
    }
  }
  download(file);
  return file;
}
