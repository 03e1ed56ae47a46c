import { byId } from "../core/names.ts";
import type { Book } from "../core/rules.ts";
import { adnd2e } from "./adnd2e/book.ts";
import { d20 } from "./d20/book.ts";
import { intelligence } from "./intelligence/book.ts";
import { ravenloft } from "./ravenloft/book.ts";
import { skillsAndPowers } from "./skills-powers/book.ts";

/** In the order in which they are applied, whatever the order in which they are named. */
export const BOOKS: ReadonlyMap<string, Book> = byId<Book>([
  adnd2e,
  ravenloft,
  skillsAndPowers,
  intelligence,
  d20,
]);
