/// <reference types="vite/client" />
/// <reference types="vite-plugin-pwa/vanillajs" />

/** Made by config/late-rules.js. */
declare module "virtual:late-rules" {
  /** Until this has settled, `createRules` can build plain AD&D 2e and nothing else. */
  export function loadLateRules(): Promise<void>;
}
