import type { ComponentChildren, VNode } from "preact";

interface TableRow {
  /** The first cell heads the row. */
  readonly cells: readonly ComponentChildren[];
  /** The row is picked out, as the current character's is. */
  readonly marked?: boolean | undefined;
}

interface TableProps {
  /** The table's name for screen readers. No two on a page may share one. */
  readonly label: string;
  readonly head: readonly ComponentChildren[];
  readonly rows: readonly TableRow[];
  readonly class?: string;
}

/** A table as the books set it. When it is too wide it scrolls, and its first column stays. */
export function Table({ label, head, rows, class: name = "" }: TableProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={`table-frame ${name}`} aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th key={column} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells: [first, ...rest], marked }, index) => (
            <tr key={index} aria-current={marked || undefined}>
              <th scope="row">{first}</th>
              {rest.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
