import { href, navigate, shown } from "../../shell/router.ts";

/** A field whose text is kept in the address, so that a question can be linked to. */
export function asked(
  key: string,
  usual = "",
): { value: string; onChange: (text: string) => void } {
  const route = shown.value?.route;
  const query = Object.fromEntries(route?.query ?? []);
  return {
    value: query[key] ?? usual,
    onChange: (text) =>
      navigate(href("odds", route?.item, { ...query, [key]: text }), { replace: true }),
  };
}
