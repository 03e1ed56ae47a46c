import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { json, printed, refusal, scratchFolder } from "../support/command.ts";

const LINE = "Str 18/00 Dex 10 Con 13 Int 10 Wis 9 Cha 10";

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return { cwd };
}

test("a file extends another from its own folder, and the later one wins", () => {
  const folder = folderWith({
    "club/base.json":
      '{ "name": "Club", "tables": { "str.hit": { "18/00": 4 }, "str.damage": { "18/00": 7 } } }',
    "club/thursday/ours.yaml":
      "extends: [../base.json, ravenloft]\ntables: { str.damage: { 00: +8 } }",
  });
  const { rules, values } = json(["sheet", LINE, "--rules", "club/thursday/ours.yaml"], folder);
  expect(rules).toBe("AD&D 2e + Ravenloft + Club + ours");
  expect(values).toMatchObject({ "str.hit": 4, "str.damage": 8 });
  expect(
    printed(["sheet", LINE, "--rules", "club/base.json", "--explain", "str.hit"], folder),
  ).toContain("Club (house rules)");
});

test("a method that the DM has barred is refused with the reason", () => {
  const folder = folderWith({ "ours.yaml": "name: Thursday\nallowedMethods: [V]" });
  expect(refusal(["roll", "--method", "VI", "--rules", "ours.yaml"], folder)).toContain(
    "Thursday (house rules) allows only Method V",
  );
});

test("a file saved as UTF-16 reads the same", () => {
  const folder = folderWith({ "ours.yaml": Buffer.from("\ufeffname: Zoë's table\r\n", "utf16le") });
  expect(json(["rules", "ours.yaml"], folder).name).toBe("AD&D 2e + Zoë's table");
});

test("a file that extends itself under another name is refused", () => {
  const folder = folderWith({ "ours.yaml": "extends: link.yaml" });
  symlinkSync("ours.yaml", join(folder.cwd, "link.yaml"));
  expect(refusal(["rules", "ours.yaml"], folder)).toContain("extends itself");
});

test.each([
  ["ravenlof", 'Did you mean "ravenloft"?'],
  ["absent.yaml", 'There is no house-rules file "absent.yaml".'],
  ["club", "club is not a file."],
  ["d20,ravenloft", "different games"],
  [
    "d20,club/dread.yaml",
    "club/dread.yaml, line 1, extends[0]: d20 and ravenloft belong to different games",
  ],
  ["club/big.yaml", "too large"],
  ["club/endless.yaml", "can never end"],
])("rules %s is refused", (list, message) => {
  const folder = folderWith({
    "club/dread.yaml": "extends: ravenloft",
    "club/big.yaml": "#".repeat(1_000_001),
    "club/endless.yaml": "methods: { V: { reroll: { modifierTotal: 0, highest: 18 } } }",
  });
  expect(refusal(["rules", list], folder)).toContain(message);
});

test("rules lists what can be named, within 80 columns", () => {
  const report = json(["rules", "--rules", "D20"]);
  expect(report).toMatchObject({ defaultMethod: "4d6", checks: expect.arrayContaining(["will"]) });
  expect(report.values).toEqual(expect.arrayContaining(["str.modifier", "pointBuy.cost"]));
  const lines = printed(["rules", "examples/thursday-table.yaml"]).split("\n");
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect(lines).toContainEqual(expect.stringMatching(/heroic .*the default/));
});
