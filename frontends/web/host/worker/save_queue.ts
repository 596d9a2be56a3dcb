import { Obstacle, Repair, type Saved } from '$generated/views';

import type { Change, Database } from './database';

const retryMilliseconds = 3000;

/** Writes transactions in order. Those that wait, or that failed, are written together as one. */
export class SaveQueue {
  readonly #database: Database;
  readonly #report: (saved: Saved) => void;
  readonly #waiting = new Map<string, Change>();
  #latest = 0;
  #savedThrough = 0;
  #writing: Promise<void> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** Unless it is `None`, what is in memory is not what is stored, and writing would do harm. */
  #barrier: Obstacle;

  /** `atLoad` is what loading met. */
  constructor(database: Database, atLoad: Obstacle, report: (saved: Saved) => void) {
    this.#database = database;
    // With no room to make the database, there is nothing in it to overwrite.
    this.#barrier = atLoad === Obstacle.BrowserFull ? Obstacle.None : atLoad;
    this.#report = report;
  }

  save(transaction: number, changes: Change[]): void {
    this.#latest = transaction;
    for (const change of changes) {
      this.#waiting.set(JSON.stringify([change.collection, change.name]), change);
    }
    void this.flush();
  }

  /** Ends when all is written, or has met an obstacle. */
  flush(): Promise<void> {
    this.#writing ??= Promise.resolve().then(() => this.#writeAll());
    return this.#writing;
  }

  stop(obstacle: Obstacle): void {
    this.#barrier = obstacle;
    this.#tell(obstacle);
  }

  async #writeAll(): Promise<void> {
    clearTimeout(this.#retry);
    let obstacle = this.#barrier;
    while (obstacle === Obstacle.None && this.#savedThrough < this.#latest) {
      obstacle = (await this.#writeWaiting()) || this.#barrier;
    }
    if (obstacle === Obstacle.OtherTab || obstacle === Obstacle.NewerVersion) {
      this.#barrier = obstacle;
    } else if (obstacle !== Obstacle.None && this.#barrier === Obstacle.None) {
      this.#retry = setTimeout(() => void this.flush(), retryMilliseconds);
    }
    this.#writing = undefined;
    this.#tell(obstacle);
  }

  async #writeWaiting(): Promise<Obstacle> {
    const through = this.#latest;
    const batch = new Map(this.#waiting);
    const obstacle = await this.#database.write(batch.values());
    if (obstacle === Obstacle.None) {
      this.#savedThrough = through;
      for (const [key, change] of batch) {
        if (this.#waiting.get(key) === change) {
          this.#waiting.delete(key);
        }
      }
    }
    return obstacle;
  }

  #tell(obstacle: Obstacle): void {
    this.#report({ $type: 'Saved', through: String(this.#savedThrough), obstacle, repair: Repair.None });
  }
}
