// The file that a page last listed. It may be far too large for localStorage, so it is in IndexedDB.
const version = 1;
const store = "files";

/** Undefined if the browser refuses. */
function inStore<T>(mode: IDBTransactionMode, use: (files: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("parlour.chess-files", version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(store, mode);
        const request = use(transaction.objectStore(store));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  }).catch(() => undefined);
}

export async function keptFile(page: string): Promise<Blob | null> {
  return (await inStore<Blob | undefined>("readonly", (files) => files.get(page))) ?? null;
}

/** Tells whether it was kept. The one before goes first, so that it cannot be taken for this one. */
export async function keepFile(page: string, file: Blob): Promise<boolean> {
  await inStore("readwrite", (files) => files.delete(page));
  return (await inStore("readwrite", (files) => files.put(file, page))) !== undefined;
}
