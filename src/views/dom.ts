// Elements are built from nodes and never from markup, so users' names stay text.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Leaves the same text alone, so that a selection survives and a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setClass(element: Element, names: string): void {
  if (element.getAttribute('class') !== names) element.setAttribute('class', names);
}

/** Gives an element this many children, and returns them. Those that it has are kept. */
export function resize(parent: Element, count: number, create: () => Element): Element[] {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(create());
  return [...parent.children];
}

export function field(label: string, control: HTMLElement, kind = ''): HTMLElement {
  return html('label', { class: `field ${kind}` }, html('span', {}, label), control);
}
