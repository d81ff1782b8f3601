import type { IsolationLevel, SqlDriverAdapter, Transaction } from "@prisma/driver-adapter-utils";
import type { DamageWatch } from "./damage-watch.ts";
import type { RunStatement } from "./sql.ts";

export type OpenTransaction = Transaction & { run: RunStatement };

/** Prisma's adapter, which also runs plain statements, under the same locks and guards. */
export interface Connection extends SqlDriverAdapter {
  run: RunStatement;
  startTransaction(level?: IsolationLevel): Promise<OpenTransaction>;
}

export interface OpenOptions {
  /** Refuses to make a new database, since its address is then likely to be mistyped. */
  mustExist?: boolean;
  /** This process has already read it through for damage. */
  isChecked?: boolean;
  /** For a thread that runs only plain statements, and so can do without Prisma's memory. */
  isPlain?: boolean;
}

export interface Opened {
  connect(): Promise<Connection>;
  /** Names the database in messages. It holds no password. */
  label: string;
  isNew: boolean;
  /** Only for SQLite. */
  watch?: DamageWatch;
}
