/** Work that any thread can do. It is given copies of its context and inputs, but for arrays in shared memory. */
export type Kernel<Context = never, Input = never, Result = unknown> = {
  name: string;
  prepare(context: Context): (input: Input) => Result;
};

/** Threads that work beside the caller, which waits for them. */
export type Team = {
  /** The memory that may be spent on speed. */
  spareBytes: number;
  /** Gives the function that maps inputs to their results, in order. */
  share<Context, Input, Result>(
    kernel: Kernel<Context, Input, Result>,
    context: Context,
  ): (inputs: readonly Input[]) => Result[];
  close(): void;
};

/** Gives a team for a problem of so many states, or none if the caller is to work alone. */
export type FindTeam = (states: number) => Team | undefined;

export const ALONE: Team = {
  spareBytes: 0,
  share(kernel, context) {
    const work = kernel.prepare(context);
    return (inputs) => inputs.map((input) => work(input));
  },
  close() {},
};

export type Range = [from: number, to: number];

/** At most `count` ranges that cover 0 to `size`. */
export function ranges(size: number, count: number): Range[] {
  const step = Math.ceil(size / count);
  const all: Range[] = [];
  for (let from = 0; from < size; from += step) all.push([from, Math.min(size, from + step)]);
  return all;
}

/** An array that all threads see. */
export function shared<Numbers>(
  Kind: { new (buffer: ArrayBufferLike): Numbers; BYTES_PER_ELEMENT: number },
  length: number,
): Numbers {
  return new Kind(new SharedArrayBuffer(length * Kind.BYTES_PER_ELEMENT));
}
