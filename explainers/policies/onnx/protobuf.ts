const VARINT = 0;
const SIZED = 2;
/** By wire type. */
const FIXED_LENGTHS: Record<number, number> = { 1: 8, 5: 4 };

/**
 * The strings and messages in a Protocol Buffers message, by field number, up to any damage. A full decoder
 * would also unpack every weight, at many times the file's size.
 */
export function* fieldsOf(message: Uint8Array): Generator<[field: number, content: Uint8Array]> {
  let at = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let scale = 1; at < message.length; scale *= 128) {
      value += (message[at] & 127) * scale;
      if (message[at++] < 128) return value;
    }
    return Number.NaN;
  };
  while (at < message.length) {
    const tag = readVarint();
    const type = tag % 8;
    if (type === VARINT) {
      readVarint();
      continue;
    }
    const length = type === SIZED ? readVarint() : FIXED_LENGTHS[type];
    if (!(at + length <= message.length)) return;
    if (type === SIZED) yield [Math.floor(tag / 8), message.subarray(at, at + length)];
    at += length;
  }
}

export function* contentsOf(message: Uint8Array, wanted: number): Generator<Uint8Array> {
  for (const [field, content] of fieldsOf(message)) if (field === wanted) yield content;
}

export function stringsOf(message: Uint8Array, wanted: number): string[] {
  return Array.from(contentsOf(message, wanted), (content) => Buffer.from(content).toString());
}

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];
}

export function writeField(field: number, content: Uint8Array): Uint8Array {
  return Buffer.concat([Uint8Array.from([...varint(field * 8 + SIZED), ...varint(content.length)]), content]);
}
