import { expect, test } from "vitest";
import { hero } from "../support/characters.ts";
import {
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
import { BRENNA, VASHTI } from "./support/cast.ts";

const open = useApp();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator("h1").waitFor();
  return other;
}

async function addPoints(page, cause, ability) {
  await field(page, "Cause").fill(cause);
  await field(page, "Falls on").selectOption(ability);
  await field(page, "Amount").fill("2");
  await press(page, "Add effect");
  await page.getByRole("button", { name: `Remove ${cause}` }).waitFor();
}

test("a change in one tab shows in the other", async () => {
  const page = await open("#/sheet/0000?tab=effects", { characters: [VASHTI] });
  const other = await secondTab(page);
  await addPoints(page, "Belt", "str");
  await other.getByRole("button", { name: "Str 12" }).waitFor();
});

test("two tabs keep each other's changes even when neither hears of them", async () => {
  const before = (context) =>
    context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  const page = await open("#/sheet/0000?tab=effects", { characters: [VASHTI], before });
  const other = await secondTab(page);
  await press(other, "Edit");
  await field(other, "Name").fill("Vashti the Wise");
  await addPoints(page, "Belt", "str");
  await press(other, "Save");
  await textOf(other.locator("h1")).toBe("Vashti the Wise");
  await press(page.getByRole("main"), "Undo");
  await textOf(page.getByRole("alert")).toContain("changed again");
  await addPoints(page, "Gloves", "dex");
  const [{ character, history }] = await storedRecords(page);
  expect([character.name, ...character.effects.map(({ name }) => name)]).toEqual([
    "Vashti the Wise",
    "Belt",
    "Gloves",
  ]);
  expect(history).toHaveLength(3);
});

test("a delete is undone at once or after a reload, until the bin is emptied", async () => {
  const page = await open("", { characters: [BRENNA, VASHTI], viewport: PHONE });
  await press(page, "Delete Brenna");
  await press(page, "Undo");
  await press(page, "Delete Brenna");
  await press(page, "Delete Vashti");
  await page.locator(".empty").waitFor();
  await page.reload();
  await press(page, "Bring back Brenna");
  await page.getByRole("link", { name: "Brenna" }).waitFor();
  await expectAccessible(page);
  await press(page, "Empty the bin");
  await press(page, "Delete for good");
  await page.getByRole("heading", { name: "Deleted" }).waitFor({ state: "detached" });
  expect(await storedRecords(page)).toEqual([BRENNA]);
});

test("among a thousand characters, one is found by name", async () => {
  const characters = Array.from({ length: 1000 }, (_, index) =>
    record(D20, hero({}, { name: `Zoë ${index}` })),
  );
  const page = await open("", { characters });
  await textOf(page.locator(".page-head .lead")).toContain("1,000 characters");
  await page.getByLabel("Find by name").fill("zoe 417");
  await textOf(page.locator(".cards h2").first()).toBe("Zoë 417");
  expect(await page.locator(".cards h2").count()).toBe(1);
});

test("full storage is reported, and what was saved stays", async () => {
  const page = await open("#/sheet/0000", { characters: [VASHTI] });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await press(page, "Edit");
  await field(page, "Name").fill("Lost");
  await press(page, "Save");
  await textOf(page.getByRole("alert")).toContain("storage is full, so that was not saved");
  await textOf(page.locator("h1")).toBe("Vashti");
  expect(await storedRecords(page)).toEqual([VASHTI]);
});

test("blocked storage is reported, and the app works from memory", async () => {
  const block = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  };
  const page = await open("#/files", { before: (context) => context.addInitScript(block) });
  await textOf(page.getByRole("alert")).toContain("blocks storage");
  await page.getByLabel("Choose files").setInputFiles({
    name: "pip.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Pip: 15 14 13 12 10 8"),
  });
  await press(page, "Keep");
  await textOf(page.locator("h1")).toBe("Pip");
  await expectAccessible(page);
  await page.getByRole("link", { name: "download a backup" }).click();
  const { buffer } = await downloaded(page, () => press(page, "Download a backup"));
  expect(JSON.parse(buffer).characters[0].file.character.name).toBe("Pip");
});

test("an old tab lets a newer schema in, and says to reload", async () => {
  const page = await open("#/sheet/0000", { characters: [VASHTI] });
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("sixstats", 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await textOf(page.locator(".banner")).toContain("newer version");
  expect(await storedRecords(page)).toEqual([VASHTI]);
});
