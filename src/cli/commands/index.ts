import type { Command } from "commander";

type Load = () => Promise<{ define: (command: Command) => void }>;

/** In the order that help lists them. */
export const COMMANDS: Readonly<Record<string, Load>> = {
  roll: () => import("./roll.ts"),
  new: () => import("./new.ts"),
  sheet: () => import("./sheet.ts"),
  table: () => import("./table.ts"),
  splits: () => import("./splits.ts"),
  train: () => import("./train.ts"),
  verify: () => import("./verify.ts"),
  odds: () => import("./odds.ts"),
  npc: () => import("./npc.ts"),
  web: () => import("./web.ts"),
};
