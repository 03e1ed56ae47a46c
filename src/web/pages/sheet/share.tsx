import type { VNode } from "preact";
import { ExportForm } from "../../files/export.tsx";
import { ShareLink } from "../../files/share-link.tsx";
import { nameOf } from "../../state/characters.ts";
import type { Subject } from "./subject.ts";

export function Share({ subject: { record } }: { subject: Subject }): VNode {
  return (
    <>
      <h3>As a link</h3>
      <p class="soft">
        The character and its rules are in the link itself, without its history. No server sees
        them.
      </p>
      <ShareLink
        label="Link to this character"
        shared={{ characters: [{ record: { ...record, history: [] } }] }}
      />
      <h3>As a file</h3>
      <ExportForm records={[record]} name={nameOf(record.character)} />
    </>
  );
}
