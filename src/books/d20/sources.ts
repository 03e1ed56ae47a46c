export const SRD = "System Reference Document 3.5";
/** Rolling and buying scores are not in the SRD. */
export const CORE_BOOKS = "3.5 core rulebooks";
