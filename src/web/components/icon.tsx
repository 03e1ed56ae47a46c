import type { VNode } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5",
  dice: "M12 2.5l8.5 4.7v9.6L12 21.5l-8.5-4.7V7.2zM12 7.5l5 8H7zM12 2.5v5M3.5 7.2L7 15.5l5 6 5-6 3.5-8.3",
  shield: "M12 3l8 2.5V12c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V5.5zM12 3v18M4 11h16",
  chart: "M3 20h18M6 20v-6M10 20V5M14 20V9M18 20v-4",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  transfer: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  system: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6.5M12 12h8M12 16h6.5",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  dark: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 15.5v-11M7.5 9L12 4.5 16.5 9M5 20h14",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  why: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M9.5 9.7a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.6M12 16.5v.1",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
} as const;

export type IconName = keyof typeof PATHS;

/** Ornament only: the words beside it, or a label, carry the meaning. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
