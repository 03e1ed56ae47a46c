import { type ComponentChildren, render, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";

/**
 * Lays a view out unseen and takes it away at once. Code, styles and fonts are all slowest at their
 * first use, which then does not fall on a tap. Effects that wait for a paint never run.
 */
export function rehearse(view: VNode): void {
  // An open dialog would be opened twice, and lose its focus.
  if (document.querySelector("dialog[open]")) return;
  const { title } = document;
  // A form of its own keeps its radio buttons apart from the page's.
  const stage = document.createElement("form");
  stage.className = "rehearsal";
  document.querySelector("main")?.append(stage);
  render(<Quiet>{view}</Quiet>, stage);
  stage.getBoundingClientRect();
  render(null, stage);
  stage.remove();
  document.title = title;
}

/** A page that cannot be drawn says so when it is really opened. */
function Quiet({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? null : children;
}
