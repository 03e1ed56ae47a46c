import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface HeadedProps {
  readonly title: string;
  /** A line under the heading. */
  readonly lead?: ComponentChildren;
  /** Buttons beside the heading. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** The root of every page: its one h1, and the window's title. */
export function Page({ title, lead, actions, children, class: name = "" }: HeadedProps): VNode {
  useLayoutEffect(() => {
    document.title = `${title} · sixstats`;
  }, [title]);
  return (
    <div class={`page ${name}`}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A part of a page, under a ruled h2. */
export function Section({ title, lead, actions, children, class: name = "" }: HeadedProps): VNode {
  return (
    <section class={`stack ${name}`}>
      <div class="section-head">
        <h2>{title}</h2>
        {actions && <div class="row">{actions}</div>}
      </div>
      {lead && <p class="soft">{lead}</p>}
      {children}
    </section>
  );
}
