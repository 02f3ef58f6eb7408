// The works that this browser keeps, in IndexedDB. Files have records of their own, so that moving
// a slider does not write them again.
import type { Look, OwnFile, Work } from '../model/look.js';
import { checkVersion, readFile, readLook, VERSION } from './read-work.js';

const DATABASE = 'fx-playground';
const DATABASE_VERSION = 1;
const STORES = ['works', 'files'];

interface WorkRecord {
  id: number;
  version: number;
  /** Counts the writes, which tells a tab that another has written since. */
  revision: number;
  savedAt: number;
  look: unknown;
}

/** A work as it was last read or written. */
export interface Kept {
  id: number;
  revision: number;
  work: Work;
}

/** A line of the list. It has a look, or else the reason why that cannot be read. */
export interface Entry {
  id: number;
  savedAt: number;
  look?: Look;
  problem?: string;
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** A file's key is `[work, name]`, and an array sorts after every name. */
const filesOf = (id: number): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

function lookIn({ version, look }: WorkRecord): Look {
  checkVersion(version);
  return readLook(look, version);
}

function entryOf(record: WorkRecord): Entry {
  const entry = { id: record.id, savedAt: Number(record.savedAt) || 0 };
  try {
    return { ...entry, look: lookIn(record) };
  } catch (error) {
    return { ...entry, problem: (error as Error).message };
  }
}

function writeFiles(
  store: IDBObjectStore,
  work: number,
  before: readonly OwnFile[],
  after: readonly OwnFile[],
): void {
  for (const file of before) if (!after.includes(file)) store.delete([work, file.name]);
  for (const file of after) if (!before.includes(file)) store.put({ work, ...file });
}

export class Shelf {
  #database?: Promise<IDBDatabase>;

  /** The latest first. */
  async list(): Promise<Entry[]> {
    const { works } = await this.#begin('readonly');
    const records = await result<WorkRecord[]>(works.getAll());
    return records.map(entryOf).sort((a, b) => b.savedAt - a.savedAt);
  }

  async read(id: number): Promise<Kept> {
    const { works, files } = await this.#begin('readonly');
    const [record, fileRecords] = await Promise.all([
      result<WorkRecord | undefined>(works.get(id)),
      result(files.getAll(filesOf(id))),
    ]);
    if (!record) throw new Error('it has been deleted.');
    const work = { look: lookIn(record), files: fileRecords.map(readFile) };
    return { id, revision: record.revision, work };
  }

  /**
   * Writes over `earlier` only if its record is still as it was. Otherwise another tab or release
   * has written there, and the work gets a record of its own.
   */
  async write(work: Work, earlier?: Kept): Promise<Kept> {
    const { works, files } = await this.#begin('readwrite');
    const stored = earlier && (await result<WorkRecord | undefined>(works.get(earlier.id)));
    const isOurs = stored && stored.version <= VERSION && stored.revision === earlier?.revision;
    const replaced = isOurs ? earlier : undefined;

    const revision = (replaced?.revision ?? 0) + 1;
    const record = { version: VERSION, revision, savedAt: Date.now(), look: work.look };
    const id = Number(await result(works.put(replaced ? { ...record, id: replaced.id } : record)));
    writeFiles(files, id, replaced?.work.files ?? [], work.files);
    await completion(works.transaction);
    return { id, revision, work };
  }

  async delete(id: number): Promise<void> {
    const { works, files } = await this.#begin('readwrite');
    works.delete(id);
    files.delete(filesOf(id));
    await completion(works.transaction);
  }

  async #begin(mode: IDBTransactionMode): Promise<Record<'works' | 'files', IDBObjectStore>> {
    this.#database ??= this.#open();
    const transaction = (await this.#database).transaction(STORES, mode);
    return { works: transaction.objectStore('works'), files: transaction.objectStore('files') };
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open(DATABASE, DATABASE_VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('works', { keyPath: 'id', autoIncrement: true });
      request.result.createObjectStore('files', { keyPath: ['work', 'name'] });
    };
    const database = await result(request).catch((cause: DOMException) => {
      if (cause.name !== 'VersionError') throw cause;
      throw new Error('a newer release of the playground holds the storage.', { cause });
    });
    // Lets a later release, in another tab, upgrade it.
    database.onversionchange = () => {
      database.close();
      this.#database = undefined;
    };
    return database;
  }
}
