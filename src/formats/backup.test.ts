import { expect, test } from "vitest";
import { hero } from "../../test/support/characters.ts";
import { formatBackup, isBackup, parseBackup } from "./backup.ts";
import { formatCharacterFile } from "./character-file.ts";

const character = hero({ str: 18 }, { name: '"format": "sixstats-backup"', percentile: 100 });
const record = { rules: { books: ["2e"] }, character, history: [] };
const roll = {
  who: "Pip",
  label: "Open doors",
  text: "Rolled 9: success.",
  sides: 20,
  roll: 9,
  success: true,
  when: "2027-01-02T17:00:00.000Z",
};
const backup = {
  characters: [
    { record, inParty: true },
    { record, deleted: true },
  ],
  campaigns: [{ books: ["d20"], houseRules: [{ name: "Friday" }] }],
  rolls: [roll],
};
const text = formatBackup(backup);

test("a backup is read back whole, however it was laid out", () => {
  const { format, ...rest } = JSON.parse(text);
  const relaid = JSON.stringify({ ...rest, format }, null, 2);
  expect([isBackup(relaid), parseBackup(relaid)]).toEqual([true, backup]);
});

test("a character file is not taken for one, whatever its name", () => {
  expect(isBackup(formatCharacterFile(record))).toBe(false);
});

test.each([
  [text.slice(0, -20), /damaged or cut short/],
  [text.replace('"version":1', '"version":2'), /newer sixstats/],
  [text.replace('"str":18', '"str":"high"'), /character 1.*scores\.str/],
  [text.replace('["d20"]', '["d20","ravenloft"]'), /campaign 1.*different games/],
  ["null", /must be/],
])("a faulty one is refused (%#)", (faulty, message) => {
  expect(() => parseBackup(faulty)).toThrow(message);
});
