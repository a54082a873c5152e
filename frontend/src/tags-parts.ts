// Small templates that the Tags page and its dialogs share.

import { html } from "lit";
import { type Kind, KINDS } from "./tags-types";
import { number, say } from "./words";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The end of an EPC, which is where the tags of one roll differ. */
export const shortEpc = (epc: string) => `…${epc.slice(-6)}`;

export const readRate = (rate: number) =>
  say("tags.read_rate", { rate: number(rate, ONE_DECIMAL) });

export function reception({ read_rate, rssi }: { read_rate: number; rssi: number | null }) {
  if (!read_rate) return say("tag.unheard");
  return readRate(read_rate) + (rssi === null ? "" : `, ${number(Math.round(rssi))} dBm`);
}

export function kindSelect(chosen: Kind, choose: (kind: Kind) => void) {
  return html`<select
    aria-label=${say("tags.kind")}
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value as Kind)}
  >
    ${KINDS.map(
      (kind) =>
        html`<option value=${kind} .selected=${kind === chosen}>
          ${say(`tags.kind.${kind}`)}
        </option>`,
    )}
  </select>`;
}
