export const PHB = "Player's Handbook";
export const DMG = "Dungeon Master Guide";

/** The tables end here, and so do scores. */
export const HIGHEST_SCORE = 25;
