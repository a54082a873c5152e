// Small templates and events that several views share.

import { html, nothing } from "lit";
import { type Home, SETTINGS } from "./home";
import type { Span, Who } from "./types";
import { say } from "./words";

export function fire(source: EventTarget, type: string, detail?: unknown) {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export function nameOf({ person, visitor }: Who): string | null {
  return visitor ? say("common.visitor") : person;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

export function closest<T>(items: T[], distance: (item: T) => number): T | undefined {
  const distances = items.map(distance);
  return items[distances.indexOf(Math.min(...distances))];
}

/** How far along `within` a moment lies, in per cent. */
export function position(moment: number, within: Span): number {
  return clamp((100 * (moment - within.start)) / (within.end - within.start), 0, 100);
}

/** The style that lays `span` on a track that shows `within`. */
export function place(span: Span, within: Span): string {
  const left = position(span.start, within);
  return `left: ${left}%; width: ${position(span.end, within) - left}%;`;
}

export function icon(path: string) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function iconButton(path: string, label: string, click: () => void, disabled = false) {
  return html`<button
    class="round"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${click}
  >
    ${icon(path)}
  </button>`;
}

export function showEntity(entityId: string | null) {
  return (event: Event) => entityId && fire(event.target!, "hass-more-info", { entityId });
}

export function settingsLink(home: Home, label: string) {
  return home.admin ? html`<a class="button filled" href=${SETTINGS}>${label}</a>` : nothing;
}

export function emptyState(path: string, title: string, text: string, action: unknown = nothing) {
  return html`<div class="empty">
    ${icon(path)}
    <h2>${title}</h2>
    <p>${text}</p>
    ${action}
  </div>`;
}

export function problem(text?: string) {
  return text ? html`<p class="problem" role="alert">${text}</p>` : nothing;
}
