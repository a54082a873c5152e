// How sure Habitus is of an episode, and what decided it.

import { css, html, nothing } from "lit";
import { mdiMinus, mdiPlus } from "@mdi/js";
import { icon } from "./parts";
import type { Episode, Reason } from "./types";
import { isKey, percent, say } from "./words";

function row([kind, object, weight]: Reason) {
  const side = weight > 0 ? "for" : "against";
  const key = `reason.${side}.${kind}`;
  if (!isKey(key)) return nothing;
  const share = Math.abs(weight);
  const label = say(`why.${side}`, { share: percent(share) });
  return html`<li class="row ${side}">
    ${icon(weight > 0 ? mdiPlus : mdiMinus)}
    <span class="grow">${say(key, { object: object ?? "" })}</span>
    <span class="weight" role="img" aria-label=${label} title=${label}
      ><i style="width: ${100 * share}%"></i
    ></span>
  </li>`;
}

export function why({ confirmed, confidence, reasons }: Episode) {
  if (confirmed) return html`<p>${say("episode.by_hand")}</p>`;
  if (confidence === null && !reasons.length) return html`<p>${say("why.no_record")}</p>`;
  return html`<section class="why" aria-label=${say("why.title")}>
    ${confidence === null ? nothing : html`<p>${say("why.sure", { chance: percent(confidence) })}</p>`}
    <ul>
      ${reasons.map(row)}
    </ul>
  </section>`;
}

export const whyStyles = css`
  .why p {
    font-weight: 500;
  }
  .why li {
    margin-top: 4px;
    overflow-wrap: anywhere;
  }
  .for {
    --side: var(--success-color);
  }
  .against {
    --side: var(--error-color);
  }
  .why .icon {
    width: 16px;
    height: 16px;
    color: var(--side);
  }
  .weight {
    width: 56px;
    background: var(--wash);
  }
  .weight i {
    display: block;
    height: 6px;
    min-width: 2px;
    background: var(--side);
  }
`;
