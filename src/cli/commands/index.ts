import type { Command } from "commander";

type Load = () => Promise<{ define: (command: Command) => void }>;

/** In the order that help lists them. */
export const COMMANDS: Readonly<Record<string, Load>> = {
  sheet: () => import("./sheet.ts"),
  table: () => import("./table.ts"),
  web: () => import("./web.ts"),
};
