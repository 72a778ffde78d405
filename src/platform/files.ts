/** Hands files to the user. Resolves false where they closed the share sheet without sending them. */
export async function giveFile(...files: File[]): Promise<boolean> {
  // A download traps the installed iOS app in a preview with no way back, so touch devices share instead.
  if (navigator.maxTouchPoints > 0 && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  for (const file of files) {
    const link = Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(file),
      download: file.name,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  return true;
}
