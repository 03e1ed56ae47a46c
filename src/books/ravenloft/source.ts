export const DOMAINS = "Domains of Dread";
