import { byId } from "../core/names.ts";
import type { Book } from "../core/rules.ts";
import { adnd2e } from "./adnd2e/book.ts";
import { d20 } from "./d20/book.ts";

/** In the order in which they are applied, whatever the order in which they are named. */
export const BOOKS: ReadonlyMap<string, Book> = byId<Book>([adnd2e, d20]);
