import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Backup } from "../../formats/backup.ts";
import { Button } from "../components/button.tsx";
import { Problems, useAttempt } from "../components/problems.tsx";
import { href } from "../shell/router.ts";

/** A link that holds `shared`, and a button to copy it. */
export function ShareLink({ shared, label }: { shared: Partial<Backup>; label: string }): VNode {
  const [link, setLink] = useState("");
  const [copied, setCopied] = useState(false);
  const [problems, attempt] = useAttempt();
  useEffect(() => {
    setLink("");
    setCopied(false);
    void attempt(async () => {
      const { packLink } = await import("./link.ts");
      setLink(new URL(href("open", await packLink(shared)), location.href).href);
    });
  }, [JSON.stringify(shared)]);
  if (problems.length > 0) return <Problems problems={problems} />;
  const copy = (): unknown =>
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div class="share-link">
      <input
        type="text"
        readOnly
        aria-label={label}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {navigator.clipboard && (
        <Button icon={copied ? "check" : "link"} disabled={!link} onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </Button>
      )}
    </div>
  );
}
