import type { Hass } from "./types";

let root: (Element & { hass: Hass }) | undefined;

/** Home Assistant's own element, which outlives every view. */
export function application() {
  return (root ??= document.querySelector<Element & { hass: Hass }>("home-assistant")!);
}
