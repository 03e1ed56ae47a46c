import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Backup } from "../../../formats/backup.ts";
import { Page } from "../../components/page.tsx";
import { Problems, useAttempt } from "../../components/problems.tsx";
import { Arrival } from "../../files/arrival.tsx";
import { unpackLink } from "../../files/link.ts";
import type { Route } from "../../shell/pages.ts";

/** Where a shared link leads. Nothing is kept until the user says so. */
export default function Open({ item = "" }: Route): VNode {
  const [shared, setShared] = useState<Backup | undefined>(undefined);
  const [problems, attempt] = useAttempt();
  useEffect(() => {
    setShared(undefined);
    void attempt(async () => setShared(await unpackLink(item)));
  }, [item]);
  return (
    <Page title="Shared with you" lead="Keeping it replaces nothing of yours.">
      <Problems problems={problems} />
      {shared && <Arrival arrived={shared} />}
    </Page>
  );
}
