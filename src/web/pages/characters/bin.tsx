import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/words.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { Form } from "../../components/form.tsx";
import { Section } from "../../components/page.tsx";
import { deletedCharacters, emptyBin, markCharacters, nameOf } from "../../state/characters.ts";

const MOST_LISTED = 30;

/** Deleted characters, which can be brought back until the bin is emptied. */
export function Bin(): VNode | null {
  const [asking, setAsking] = useState(false);
  const deleted = deletedCharacters.value;
  if (deleted.length === 0) return null;
  return (
    <Section
      title="Deleted"
      actions={
        <Button kind="quiet" icon="bin" onClick={() => setAsking(true)}>
          Empty the bin
        </Button>
      }
    >
      <div class="row">
        {deleted.slice(-MOST_LISTED).map(({ id, record }) => (
          <Button key={id} icon="undo" onClick={() => markCharacters([id], { deleted: false })}>
            Bring back {nameOf(record.character)}
          </Button>
        ))}
      </div>
      {asking && (
        <Dialog title="Empty the bin?" onClose={() => setAsking(false)}>
          <Form submit="Delete for good" onSubmit={() => emptyBin().then(() => setAsking(false))}>
            <p>{counted(deleted.length, "character")} will be gone. This cannot be undone.</p>
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
