import { expect, test } from "vitest";
import { reportTable } from "../report/table.ts";
import { campaignFiles } from "./campaign-files.ts";
import { createRules } from "./create.ts";
import { readCampaign } from "./files.ts";
import {
  ownRules,
  withCell,
  withMethod,
  withMethodAllowed,
  withNewMethod,
  withOption,
} from "./revise.ts";

const PLAIN = { books: ["2e"] };
const house = (...sets) => ({
  ...PLAIN,
  houseRules: sets.map((set) => ({ name: "Ours", ...set })),
});

test("a cell replaces the same row however the file spelt it, and leaves a wider one", () => {
  const loaded = house({ tables: { "STR.hit": { "00": 5, "9 – 17": 2 } } });
  const edited = withCell(withCell(loaded, "str.hit", "18/00", "+6"), "str.hit", "17", "1");
  expect(ownRules(edited).tables).toEqual({ "STR.hit": { "18/00": 6, "9 – 17": 2, 17: 1 } });
});

test("a change that is taken back, or typed back, leaves no house rules", () => {
  const changed = withCell(PLAIN, "str.hit", "17", "3");
  expect(withCell(changed, "str.hit", "17", undefined)).toEqual(PLAIN);
  expect(withCell(changed, "str.hit", "17", "+1")).toEqual(PLAIN);
  const switched = withOption(PLAIN, "naturalRolls", "decisive");
  expect(withOption(switched, "naturalRolls", "plain")).toEqual(PLAIN);
  expect(withMethodAllowed(withMethodAllowed(PLAIN, "I", false), "I", true)).toEqual(PLAIN);
});

test.each([[["ravenloft", "skills-powers", "intelligence"]], [["d20"]]])(
  "every column can be edited by its id and its printed rows: %s",
  (books) => {
    const rules = createRules(books);
    for (const table of rules.tables.values()) {
      const { rows } = reportTable(rules, table);
      for (const { id } of table.columns) {
        const [{ key, values }] = rows;
        const other = rows.find((row) => row.values[id] && `${row.values[id]}` !== `${values[id]}`);
        if (!other) continue;
        const edited = createRules(withCell(rules.campaign, id, key, String(other.values[id])));
        const [first] = reportTable(edited, edited.tables.get(table.id)).rows;
        expect(first.values[id], `${table.id} ${id}`).toEqual(other.values[id]);
      }
    }
  },
);

test("a new method is allowed at once, and is forgotten everywhere when it goes", () => {
  const strict = house({ allowedMethods: ["I"] });
  const added = withNewMethod(strict, "Big Dice", { dice: "2d6+6" });
  expect(createRules(added).allowedMethods.ids).toEqual(["I", "big-dice"]);
  expect(withMethod(added, "big-dice", undefined)).toEqual(strict);
  expect(() => withNewMethod(strict, "method 5", { dice: "3d6" })).toThrow("already");
  expect(() => withMethodAllowed(strict, "I", false)).toThrow("At least one");
});

test("only the last house rules change, and all go out as files that read back the same", () => {
  const base = { options: { naturalRolls: "decisive" } };
  const campaign = withOption(house(base, {}), "naturalRolls", "plain");
  expect(campaign).toEqual(house(base, { options: { naturalRolls: "plain" } }));
  const files = campaignFiles(campaign);
  expect(files.map(({ name }) => name)).toEqual(["ours.yaml", "ours-2.yaml"]);
  const shelf = (path) => files.find(({ name }) => `./${name}` === path);
  expect(readCampaign(["./ours-2.yaml"], shelf)).toEqual(campaign);
});
