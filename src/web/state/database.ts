import { type IDBPDatabase, openDB } from "idb";

export type StoreName = "characters" | "settings" | "rolls";

/** Each step brings the schema up one version. Add steps at the end, and never change an old one. */
const UPGRADES: readonly ((database: IDBPDatabase) => void)[] = [
  (database) => {
    for (const name of ["characters", "settings", "rolls"]) database.createObjectStore(name);
  },
];

/** `onOutdated` is called when a newer version of the app, in another tab, takes the database over. */
export async function openDatabase(onOutdated: () => void): Promise<IDBPDatabase> {
  const database = await openDB("sixstats", UPGRADES.length, {
    upgrade(opening, version) {
      for (const step of UPGRADES.slice(version)) step(opening);
    },
    blocking() {
      database.close();
      onOutdated();
    },
  });
  return database;
}
