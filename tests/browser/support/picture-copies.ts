/** Lets `readScreen` tell which stored picture a copy in the page is of. The content policy forbids fetching it. */
export function notePictureCopies(context) {
  return context.addInitScript(() => {
    const create = URL.createObjectURL;
    window.copiedPictures = new Map();
    URL.createObjectURL = (blob) => {
      const address = create(blob);
      window.copiedPictures.set(address, blob);
      return address;
    };
  });
}
