// The player's data in IndexedDB.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

import { Obstacle } from '$generated/views';

import type { Blobs } from '../messages';

export interface Row {
  collection: string;
  name: string;
  value: Uint8Array;
}

/** A null value erases its row. */
export type Change = Omit<Row, 'value'> & { value: Uint8Array | null };

/** A value on the shelf is a Blob, which the browser keeps on its disk until it is read. */
type StoredRow = Omit<Row, 'value'> & { value: Uint8Array | Blob };

interface Schema extends DBSchema {
  entries: { key: [string, string]; value: StoredRow };
  /** Under the key 'writer', the mark of the tab that wrote last. */
  meta: { key: string; value: string };
}

const databaseName = 'parlor';
/** Version 1 has no Blobs. */
const schemaVersion = 2;
const shelfCollection = 'shelf';

function obstacleOf(error: unknown, otherwise: Obstacle): Obstacle {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') {
    return Obstacle.BrowserFull;
  }
  return name === 'VersionError' ? Obstacle.NewerVersion : otherwise;
}

export class Database {
  /** What is on the shelf, by the handles of src/host/shelved_file.hpp. */
  readonly #shelf: Blobs;
  #connection: IDBPDatabase<Schema> | undefined;
  readonly #mark = crypto.getRandomValues(new Uint32Array(2)).join();
  /** Whose writing the rows in memory follow from. */
  #lastWriter: string | undefined;

  constructor(shelf: Blobs) {
    this.#shelf = shelf;
  }

  async load(): Promise<{ rows: Row[]; obstacle: Obstacle }> {
    let failure: Obstacle = Obstacle.BrowserBlocked;
    try {
      const connection = await this.#open();
      failure = Obstacle.Unread;
      const transaction = connection.transaction(['entries', 'meta']);
      const [rows, writer] = await Promise.all([
        transaction.objectStore('entries').getAll(),
        transaction.objectStore('meta').get('writer'),
        transaction.done,
      ]);
      this.#lastWriter = writer;
      return { rows: rows.map((row) => this.#take(row)), obstacle: Obstacle.None };
    } catch (error) {
      return { rows: [], obstacle: obstacleOf(error, failure) };
    }
  }

  /** Writes all the changes or none. */
  async write(changes: Iterable<Change>): Promise<Obstacle> {
    try {
      const connection = await this.#open();
      const transaction = connection.transaction(['entries', 'meta'], 'readwrite', { durability: 'strict' });
      const meta = transaction.objectStore('meta');
      const entries = transaction.objectStore('entries');
      const writeAll = async (): Promise<Obstacle> => {
        // This guards a page that has no Web Locks, or that was frozen while another took its lock.
        const writer = await meta.get('writer');
        if (writer !== undefined && writer !== this.#lastWriter) {
          return Obstacle.OtherTab;
        }
        const requests: Promise<unknown>[] = [meta.put(this.#mark, 'writer')];
        for (const { collection, name, value } of changes) {
          if (!value) {
            requests.push(entries.delete([collection, name]));
          } else if (collection !== shelfCollection) {
            requests.push(entries.put({ collection, name, value }));
          } else if (value.length > 0) {
            requests.push(
              entries.put({ collection, name, value: new Blob([value.slice()]) }),
              entries.get([collection, name]).then((row) => row && this.#take(row)),
            );
          }
        }
        transaction.commit();
        await Promise.allSettled(requests);
        return Obstacle.None;
      };
      const [obstacle] = await Promise.all([writeAll(), transaction.done]);
      if (obstacle === Obstacle.None) {
        this.#lastWriter = this.#mark;
      }
      return obstacle;
    } catch (error) {
      // Safari drops connections after a while in the background.
      this.#close();
      return obstacleOf(error, Obstacle.WriteFailed);
    }
  }

  /** The application has only the name of what is on the shelf. */
  #take({ collection, name, value }: StoredRow): Row {
    if (value instanceof Blob) {
      this.#shelf.set(`shelf:${name}`, value);
      return { collection, name, value: new Uint8Array() };
    }
    return { collection, name, value };
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    this.#connection ??= await openDB<Schema>(databaseName, schemaVersion, {
      upgrade(database, oldVersion) {
        if (oldVersion === 0) {
          database.createObjectStore('entries', { keyPath: ['collection', 'name'] });
          database.createObjectStore('meta');
        }
      },
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
    return this.#connection;
  }

  #close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
