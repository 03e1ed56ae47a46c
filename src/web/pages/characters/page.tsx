import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, grouped } from "../../../core/words.ts";
import { Button } from "../../components/button.tsx";
import { TextField } from "../../components/fields.tsx";
import { Icon } from "../../components/icon.tsx";
import { Page } from "../../components/page.tsx";
import { useStaged } from "../../components/staged.ts";
import type { Route } from "../../shell/pages.ts";
import { href, navigate } from "../../shell/router.ts";
import { characters, currentCharacter, matching } from "../../state/characters.ts";
import { Bin } from "./bin.tsx";
import { CharacterCard } from "./card.tsx";
import "./characters.css";

/** So many are drawn at a time, however many are kept. */
const AT_A_TIME = 12;

export default function Characters({ query }: Route): VNode {
  const search = query.get("q") ?? "";
  const [most, setMost] = useState(AT_A_TIME);
  const staged = useStaged(3);
  const current = currentCharacter.value;
  const others = characters.value.filter((stored) => stored !== current).reverse();
  const all = current ? [current, ...others] : others;
  const found = matching(all, search);
  return (
    <Page
      title="Characters"
      lead={all.length > 0 && `${counted(all.length, "character")}, kept in this browser.`}
      actions={
        <>
          <a class="button primary" href={href("create")}>
            <Icon name="dice" />
            New character
          </a>
          <a class="button" href={href("files")}>
            <Icon name="upload" />
            Bring in
          </a>
        </>
      }
    >
      {(all.length > AT_A_TIME / 2 || search) && (
        <TextField
          search
          label="Find by name, race or class"
          value={search}
          onChange={(q) => navigate(href("characters", undefined, { q }), { replace: true })}
        />
      )}
      {found.length === 0 ? (
        <p class="empty">
          {search
            ? "No one here answers to that."
            : "No one yet. Roll a character, or bring one in."}
        </p>
      ) : (
        <ul class="plain-list cards">
          {found.slice(0, Math.min(most, staged)).map((stored) => (
            <CharacterCard key={stored.id} stored={stored} />
          ))}
        </ul>
      )}
      {found.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>
          Show more ({grouped(found.length - most)} to go)
        </Button>
      )}
      <Bin />
    </Page>
  );
}
