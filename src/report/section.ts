import { type Content, type Markup, markup } from "./html.ts";

export interface Tile {
  name: string;
  figure: string;
  note: Content;
}

export function section(id: string, title: string, lead: Content, body: Content): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2><p class="lead">${lead}</p>${body}
  </section>`;
}

export function tiles(list: Tile[]): Markup {
  return markup`<dl class="tiles">${
    list.map(({ name, figure, note }) =>
      markup`<div><dt>${name}</dt><dd><strong>${figure}</strong> <small>${note}</small></dd></div>`
    )
  }</dl>`;
}
