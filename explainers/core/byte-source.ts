/** A file that is read a piece at a time. Methods cannot wait, so neither does `read`. */
export type ByteSource = { size: number; read(start: number, length: number): Uint8Array };

export function sourceOfBytes(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (start, length) => bytes.subarray(start, start + length) };
}
