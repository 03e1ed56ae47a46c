import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Table as BookTable } from "../../../core/table.ts";
import { listTables, reportTable, type TableReport } from "../../../report/table.ts";
import { SelectField, TextField } from "../../components/fields.tsx";
import { Page, Section } from "../../components/page.tsx";
import { tried } from "../../components/problems.tsx";
import { useStaged } from "../../components/staged.ts";
import { Table } from "../../components/table.tsx";
import type { Route } from "../../shell/pages.ts";
import { href, navigate } from "../../shell/router.ts";
import { activeRules } from "../../state/campaign.ts";
import { currentCharacter, nameOf, sheetOf, storedCharacter } from "../../state/characters.ts";
import { matcher } from "../../state/search.ts";
import "./tables.css";

/** A longer cell is prose, and wraps. */
const SHORT_CELL = 20;

export default function Tables({ item, query }: Route): VNode {
  const search = query.get("q") ?? "";
  // A sheet's reasons lead here, to the tables of that character's own rules.
  const owner = storedCharacter(query.get("for") ?? "");
  const reader = owner ?? currentCharacter.value;
  const read = reader && tried(() => sheetOf(reader.record)).value;
  const rules = (owner && read?.rules) ?? activeRules.value;
  const sheet = read?.rules.campaign.books[0] === rules.campaign.books[0] ? read?.sheet : undefined;
  const all = useMemo(() => listTables(rules), [rules]);
  const matches = matcher(search);
  const found = search ? all.filter((table) => matches(wordsOf(table))) : all;
  const table = found.find(({ id }) => id === item) ?? found[0];
  const address = (id: string | undefined, q = search): string =>
    href("tables", id, { q, for: owner?.id });
  return (
    <Page
      title="Tables"
      lead={
        <>
          {sheet && `The rows of ${nameOf(reader?.record.character ?? {})} are marked. `}
          <span class="second-line">{rules.name}</span>
        </>
      }
    >
      <div class="tables">
        <div class="stack">
          <TextField
            search
            label="Search"
            placeholder="doors, charm, wizard"
            value={search}
            onChange={(q) => navigate(address(item, q), { replace: true })}
          />
          {table && (
            <div class="table-menu">
              <SelectField
                label="Table"
                value={table.id}
                onChange={(id) => navigate(address(id))}
                options={found.map(({ id, title }) => [id, title])}
              />
            </div>
          )}
          <nav class="table-index" aria-label="Tables">
            {found.map(({ id, title }) => (
              <a key={id} href={address(id)} aria-current={id === table?.id ? "true" : undefined}>
                {title}
              </a>
            ))}
          </nav>
        </div>
        {table ? (
          <Printed key={table.id} report={reportTable(rules, table, sheet)} />
        ) : (
          <p class="empty">No table speaks of that.</p>
        )}
      </div>
    </Page>
  );
}

function wordsOf({ id, title, source, columns, rows, footnotes = [] }: BookTable): string {
  const headings = columns.flatMap((column) => [column.id, column.label]);
  const words = rows.flatMap(({ cells }) =>
    cells.flat().filter((cell) => typeof cell === "string"),
  );
  return [id, title, source, ...headings, ...words, ...footnotes].join(" ");
}

function Printed({ report }: { report: TableReport }): VNode {
  const { title, source, keyLabel, columns, rows, footnotes } = report;
  const staged = useStaged(9);
  return (
    <Section title={title} class="printed-table" actions={<cite class="soft small">{source}</cite>}>
      <Table
        label={title}
        head={[keyLabel, ...columns.map(({ label }) => label)]}
        rows={rows.slice(0, staged).map(({ key, cells, changed, marks }) => ({
          marked: marks.length > 0,
          cells: [
            marks.length > 0 ? (
              <>
                {key} <span class="table-mark">{marks.join(", ")}</span>
              </>
            ) : (
              key
            ),
            ...cells.map((cell, index) => {
              const text = changed[index] ? `${cell}*` : cell;
              return text.length > SHORT_CELL ? (
                <span key={index} class="prose">
                  {text}
                </span>
              ) : (
                text
              );
            }),
          ],
        }))}
      />
      {footnotes.map((note) => (
        <p key={note} class="soft small">
          {note}
        </p>
      ))}
    </Section>
  );
}
