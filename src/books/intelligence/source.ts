export const ARTICLE = '"A Touch of Genius", Dragon';
