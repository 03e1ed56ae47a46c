import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { json, scratchFolder } from "../support/command.ts";
import {
  ALL_2E,
  D20,
  downloaded,
  expectAccessible,
  field,
  PHONE,
  press,
  record,
  storedRecords,
  textOf,
  useApp,
} from "./support/app.ts";

const open = useApp();

const THURSDAY = "examples/thursday-table.yaml";
const LINE = "Str 17, Dex 12, Con 15, Int 9, Wis 10, Cha 11";
const LEON = { name: "Leon", scores: { str: 17, dex: 12, con: 15, int: 9, wis: 10, cha: 11 } };

const lead = (page) => textOf(page.locator(".page-head .lead"));
const tab = (page, name) => page.getByRole("tab", { name }).click();

async function write(page, row, text) {
  const cell = page.getByRole("textbox", { name: new RegExp(`^${row}\\*?$`) });
  await cell.fill(text);
  await cell.press("Enter");
}

async function saved(page) {
  const { name, buffer } = await downloaded(page, () => press(page, "Save as a file"));
  const file = join(scratchFolder(), name);
  writeFileSync(file, buffer);
  return { name, file, data: parse(buffer.toString()) };
}

test("books switch by keyboard, and d20 puts the add-ons and house rules aside", async () => {
  const page = await open("#/campaign", { viewport: PHONE });
  for (const name of [/^Ravenloft/, /^Skills/, /^Intelligence/]) {
    await page.getByRole("checkbox", { name }).press("Space");
  }
  await lead(page).toBe("AD&D 2e + Ravenloft + Skills & Powers + Intelligence variant.");
  await tab(page, "Options");
  await page.getByRole("radio", { name: "The score alone decides" }).press("ArrowDown");
  await lead(page).toMatch(/House rules.$/);
  await expectAccessible(page);
  await tab(page, "Books");
  await page.getByRole("radio", { name: /^d20/ }).click();
  await lead(page).toBe("d20 3.5.");
  expect(await page.getByRole("checkbox").count()).toBe(0);
  await press(page, "Undo");
  await lead(page).toMatch(/variant \+ House rules.$/);
  expect((await saved(page)).data).toEqual({
    name: "House rules",
    extends: ALL_2E.books,
    options: { naturalRolls: "decisive" },
  });
});

test("a file comes in, is edited, and goes out to the command with nothing lost", async () => {
  const page = await open("#/campaign/tables");
  const broken = { name: "x.yaml", mimeType: "text/yaml", buffer: Buffer.from("tabels: {}") };
  await page.getByLabel("Load a file").setInputFiles(broken);
  await textOf(page.getByRole("alert")).toMatch(/x.yaml, line 1.*"tables"/);
  await page.getByLabel("Load a file").setInputFiles(THURSDAY);
  await lead(page).toMatch(/Thursday table.$/);
  expect(await page.getByLabel("18/00*").inputValue()).toBe("+4");
  await write(page, "17", "lots");
  await textOf(page.locator(".cell [role=alert]")).toContain("whole number");
  await expectAccessible(page);
  await write(page, "17", "+3");
  await page.getByLabel("17*").waitFor();
  await write(page, "18/00", "");
  await field(page, "18/00").waitFor();
  const { name, file, data } = await saved(page);
  const original = parse(readFileSync(THURSDAY, "utf8"));
  expect(name).toBe("thursday-table.yaml");
  expect(data).toEqual({
    ...original,
    extends: ["2e", ...original.extends],
    tables: { ...original.tables, "str.hit": { 17: 3 } },
  });
  expect(json(["sheet", LINE, "--rules", file]).values["str.hit"]).toBe(3);
});

test("methods are added and barred, and Create and a link follow: d20", async () => {
  const page = await open("#/campaign/methods", { campaign: D20, viewport: PHONE });
  await press(page, "New method");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("Heroic");
  await dialog.getByLabel("Dice").fill("3d6-5");
  await press(dialog, "Save");
  await textOf(dialog.locator(".field-note.bad")).toContain("the lowest is 1");
  await expectAccessible(page);
  await dialog.getByLabel("Dice").fill("2d6+6");
  await dialog.getByLabel("Dice").press("Enter");
  await page.getByRole("checkbox", { name: /^4d6/ }).click();
  await page.getByLabel("The usual method").selectOption("heroic");
  await textOf(page.locator(".charter")).toContain(
    "New or changed methods: Heroic. Allowed: Point buy (25), Point buy (15), Point buy (22), Point buy (28), Point buy (32), Elite array, Nonelite array, Average array and Heroic.",
  );
  await expectAccessible(page);
  const { file } = await saved(page);
  expect(json(["roll", "--rules", file, "--seed", "moon"]).method).toBe("heroic");
  const link = page.getByLabel("Link to this campaign");
  await expect.poll(() => link.inputValue()).toContain("#/open/");
  const player = await open(new URL(await link.inputValue()).hash);
  await textOf(player.getByRole("main")).toContain("The usual method: Heroic.");
  await press(player, "Keep");
  await textOf(player.locator(".campaign-name")).toBe("d20 3.5 + House rules");
  expect(await player.getByLabel("Method").inputValue()).toBe("heroic");
  expect(await player.getByRole("option", { name: /^4d6/ }).count()).toBe(0);
});

test("a kept character holds its rules until it is moved, and is told what will change", async () => {
  const characters = [record(ALL_2E, LEON), record(D20, { ...LEON, name: "Mia" })];
  const page = await open("#/campaign/tables", { campaign: ALL_2E, characters });
  await textOf(page.getByRole("listitem").first()).toBe("Leon On these rules");
  await write(page, "17", "3");
  await press(page, "Move Leon");
  await textOf(page.getByRole("dialog")).toContain("+1 to +3");
  expect(await storedRecords(page)).toEqual(characters);
  await press(page, "Move 1 character");
  await textOf(page.getByRole("listitem").first()).toBe("Leon On these rules");
  const [leon, mia] = await storedRecords(page);
  expect(leon.rules.houseRules[0].tables).toEqual({ "str.hit": { 17: 3 } });
  expect(leon.history).toHaveLength(1);
  expect(mia).toEqual(characters[1]);
});
