/** Only pictures and videos are ever shown. A study's other files hold right answers. */
export function isMedia({ mediaType }: { mediaType: string }): boolean {
  return /^(image|video)\//.test(mediaType);
}
