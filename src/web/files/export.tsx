import type { VNode } from "preact";
import type { CharacterRecord } from "../../core/record.ts";
import { Form } from "../components/form.tsx";
import { download } from "../state/download.ts";

export function ExportForm({
  records,
  name,
}: {
  records: readonly CharacterRecord[];
  name: string;
}): VNode {
  const save = async (): Promise<void> => {
    const { formatCharacterFile } = await import("../../formats/character-file.ts");
    for (const record of records) download(`${name}.json`, formatCharacterFile(record));
  };
  return <Form submit="Download" onSubmit={save} />;
}
