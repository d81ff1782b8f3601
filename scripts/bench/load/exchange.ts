export type Ask = {
  path: string;
  method: "GET" | "HEAD" | "POST";
  headers: Record<string, string>;
  body?: string;
};

export type Received = { status: number; retryAfter?: string; chunks: Buffer[] };

/** One browser's way to the site. With `keeps` false, a body is received and dropped. */
export type Connections = { send(ask: Ask, keeps: boolean): Promise<Received>; close(): void };
