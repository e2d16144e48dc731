export type Write = [query: string, ...bindings: SqlStorageValue[]];

/** All of them or none. Most changes write only the snapshot, and one statement needs no transaction of its own. */
export function writeTogether(storage: DurableObjectStorage, writes: Write[]): void {
  const run = (): void => {
    for (const [query, ...bindings] of writes) storage.sql.exec(query, ...bindings);
  };
  if (writes.length === 1) run();
  else storage.transactionSync(run);
}
