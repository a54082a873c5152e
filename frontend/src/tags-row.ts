import { css, html, nothing } from "lit";
import type { Home } from "./home";
import { showEntity } from "./parts";
import "./tags-name-form";
import { readRate, reception, shortEpc } from "./tags-parts";
import type { AntennaSignal, NewTag, Reader, Row, TaggedObject, TagSignal } from "./tags-types";
import { say, sayOr } from "./words";

const TRACE_SECONDS = 10;
// A little more than the quarter turn that a phase can lie from rest.
const TRACE_RADIANS = 1.7;

/** The same before and after a tag is named, so that its row stays. */
export const keyOf = (row: Row) => row.tags[0].epc;

/** An object or a new tag, with how each antenna hears it. */
export function tagRow(home: Home, row: Row, readers: Reader[], check: (o: TaggedObject) => void) {
  const name = row.id === null ? say("tags.new", { epc: shortEpc(keyOf(row)) }) : row.name;
  const inHand = row.tags.some(({ state }) => state === "picked_up");
  return html`<section class="tag-row ${inHand ? "in-hand" : ""}" aria-label=${name}>
    ${row.id === null ? newTag(home, row) : object(home, row, check)}
    <div class="stack">${row.tags.map((signal) => tag(signal, readers))}</div>
  </section>`;
}

function newTag(home: Home, row: NewTag) {
  if (!home.admin) return html`<h2 class="row secondary">${say("tags.unnamed")}</h2>`;
  return html`<habitus-tags-name-form
    .home=${home}
    .epc=${keyOf(row)}
    .guess=${row.kind}
  ></habitus-tags-name-form>`;
}

function object(home: Home, row: TaggedObject, check: (object: TaggedObject) => void) {
  const { name, entity_id, usage } = row;
  return html`<div class="row">
    <h2 class="row clip grow">
      <button class="text clip" @click=${showEntity(entity_id)}>${name}</button>
    </h2>
    <span class="badge ${usage === "in_use" ? "good" : ""}"
      >${sayOr(`usage.${usage}`, "usage.unknown")}</span
    >
    ${home.admin ? html`<button aria-label=${say("tags.check.title", { name })} @click=${() => check(row)}>${say("tags.check")}</button>` : nothing}
  </div>`;
}

function tag({ epc, state, quality, trace, antennas }: TagSignal, readers: Reader[]) {
  const dots = trace.map(([ago, phase]) => `M${-ago} ${-phase}h0`).join("");
  const rate = antennas.reduce((sum, { read_rate }) => sum + read_rate, 0);
  return html`<div class="tag small">
    <svg
      class="trace"
      role="img"
      aria-label=${say("tags.trace", { seconds: TRACE_SECONDS })}
      preserveAspectRatio="none"
      viewBox="${-TRACE_SECONDS} ${-TRACE_RADIANS} ${TRACE_SECONDS} ${2 * TRACE_RADIANS}"
    >
      <path d=${dots || nothing} />
    </svg>
    <div class="facts row">
      <span class="grow clip">${sayOr(`tag.${state}`, "tag.unheard")}</span>
      <span class="secondary">${readRate(rate)}</span>
      <meter
        aria-label=${say("tags.quality")}
        title=${say("tags.quality")}
        max="100"
        low="30"
        high="60"
        optimum="100"
        .value=${quality}
      ></meter>
      <span class="secondary" title=${epc}>${shortEpc(epc)}</span>
    </div>
    <ul class="antennas secondary">
      ${antennas.map((signal) => antenna(signal, readers))}
    </ul>
  </div>`;
}

function antenna(signal: AntennaSignal, readers: Reader[]) {
  const port = say("tags.antenna", { antenna: signal.port });
  const name = readers.length > 1 ? `${readers[signal.reader].name} · ${signal.port}` : port;
  return html`<li class="row">
    <span class="clip" title=${name}>${name}</span>
    <span class=${signal.read_rate ? "heard" : ""}>${reception(signal)}</span>
  </li>`;
}

// Nothing in a row changes its height as the figures change, or the rows below would shift.
export const rowStyles = css`
  .tag-row {
    display: grid;
    grid-template-columns: minmax(0, 400px) minmax(0, 1fr);
    align-items: start;
    gap: 8px 24px;
    padding: 12px 16px;
  }
  .tag-row + .tag-row {
    border-top: 1px solid var(--divider-color);
  }
  .tag-row > :first-child {
    min-height: 40px;
  }
  .in-hand {
    background: var(--accent-wash);
  }
  .tag {
    display: grid;
    grid-template-columns: 160px minmax(0, 1fr);
    gap: 2px 16px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .trace {
    grid-row: span 2;
    width: 100%;
    height: 42px;
    border-radius: 4px;
    background: var(--wash);
  }
  .trace path {
    fill: none;
    stroke: var(--primary-color);
    stroke-width: 3;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  meter {
    flex: none;
    width: 40px;
  }
  .antennas {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr));
    gap: 2px 16px;
  }
  .heard {
    color: var(--primary-text-color);
  }
  @container (max-width: 900px) {
    .tag-row {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container (max-width: 520px) {
    .tag {
      grid-template-columns: 72px minmax(0, 1fr);
      column-gap: 12px;
    }
    .facts {
      grid-area: 1 / 1 / auto / span 2;
    }
    .trace {
      grid-row: auto;
      height: 40px;
    }
    .antennas {
      align-content: start;
    }
  }
`;
