/** Tests whether a text holds every word of a search, whatever its letter case and accents. */
export function matcher(search: string): (text: string) => boolean {
  const words = plain(search).split(/\s+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
