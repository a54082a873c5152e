import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { mdiAccessPoint, mdiChevronLeft, mdiChevronRight, mdiContentPaste } from "@mdi/js";
import { Feed } from "./feed";
import type { Home } from "./home";
import { emptyState, icon, iconButton, problem, settingsLink } from "./parts";
import { shared } from "./styles";
import "./tags-check-dialog";
import { NameForm } from "./tags-name-form";
import "./tags-paste-dialog";
import { keyOf, rowStyles, tagRow } from "./tags-row";
import type { Reader, Row, Signals, TaggedObject } from "./tags-types";
import { say, sayOr } from "./words";

const PAGE = 40;
// With no more rows than this, there is nothing to search for.
const FEW = 12;

/** Every tag in range, for naming tags and for placing them and the antennas. */
@customElement("habitus-tags-view")
export class TagsView extends LitElement {
  @property({ attribute: false }) home!: Home;
  @state() private search = "";
  @state() private offset = 0;
  @state() private pasting = false;
  @state() private checking?: TaggedObject;
  private readonly feed = new Feed<Signals>(this, 400);
  private rows: Row[] = [];
  /** For each new tag, the last handling that has had its chance of the cursor. */
  private answered = new Map<string, number | null>();
  /** The form that had the focus before this update, which moving its row takes away. */
  private focused?: NameForm;

  protected override willUpdate() {
    const question = { search: this.search, offset: this.offset, limit: PAGE };
    this.feed.ask(question, null, () => this.home.read("signals", question));
    const active = this.shadowRoot?.activeElement;
    this.focused = active instanceof NameForm ? active : undefined;
    this.rows = this.arrange(this.feed.value?.objects ?? []);
  }

  /** Keeps the row that is being typed in, and those above it, where they are. */
  private arrange(fresh: Row[]): Row[] {
    const held = this.focused?.engaged ? this.focused.epc : undefined;
    const rest = new Map(fresh.map((row) => [keyOf(row), row]));
    const kept = this.rows.slice(0, this.rows.findIndex((row) => keyOf(row) === held) + 1);
    const still = kept.map((row) => rest.get(keyOf(row)) ?? row);
    for (const row of still) rest.delete(keyOf(row));
    return [...still, ...rest.values()];
  }

  /** Puts the cursor in the row of the new tag that has just been handled. */
  protected override updated() {
    const previous = this.focused?.isConnected ? this.focused : undefined;
    const active = this.shadowRoot!.activeElement;
    const typing = previous ? previous.engaged && active === previous : active?.matches("input");
    if (typing || this.pasting || this.checking) return;
    const unnamed = (this.feed.value?.objects ?? []).filter(({ id }) => id === null);
    const lead = unnamed.find((row) => row.handled !== null);
    if (lead && lead.handled !== this.answered.get(keyOf(lead))) {
      const forms = this.renderRoot.querySelectorAll<NameForm>("habitus-tags-name-form");
      void [...forms].find(({ epc }) => epc === keyOf(lead))?.offer();
    } else if (previous && !active) {
      void previous.offer();
    }
    this.answered = new Map(unnamed.map((row) => [keyOf(row), row.handled]));
  }

  protected override render() {
    const { value: signals, error } = this.feed;
    if (!signals) return problem(error);
    if (!signals.readers.length) {
      return emptyState(
        mdiAccessPoint,
        say("tags.no_reader"),
        say("tags.no_reader_text"),
        settingsLink(this.home, say("tags.add_reader")),
      );
    }
    const { readers, total, crowded } = signals;
    return html`<div class="stack">
        ${problem(error)}
        <ul class="card stack">
          ${readers.map((reader) => this.reader(reader))}
        </ul>
        ${this.home.admin ? this.tools() : nothing}
        ${total > FEW || this.search || this.offset ? this.finder(total) : nothing}
        ${this.rows.length ? this.list(readers) : nothing}
        ${total || this.search ? nothing : emptyState(mdiAccessPoint, say("tags.none"), say("tags.none_text"))}
        ${this.rows.length ? html`<p class="secondary">${say("tags.legend")}</p>` : nothing}
        ${crowded ? html`<p class="caution">${say("tags.crowded")}</p>` : nothing}
      </div>
      ${this.dialogs()}`;
  }

  private reader({ name, connected, problem: fault, reports_phase, unplugged }: Reader) {
    const cause = sayOr(`tags.problem.${fault ?? "connecting"}`, "tags.problem.connection_lost");
    const warning = (text: string) => html`<span class="badge warning">${text}</span>`;
    return html`<li class="row wrap">
      ${icon(mdiAccessPoint)}<span class="clip grow">${name}</span>
      ${reports_phase === false ? warning(say("tags.no_phase")) : nothing}
      ${unplugged.map((antenna) => warning(say("tags.unplugged", { antenna })))}
      ${connected ? html`<span class="badge good">${say("tags.connected")}</span>` : warning(say("tags.disconnected"))}
      ${connected ? nothing : html`<p class="secondary cause">${cause}</p>`}
    </li>`;
  }

  private tools() {
    return html`<div class="row wrap">
      <p class="secondary how">${say("tags.how")}</p>
      <button class="tonal" @click=${() => (this.pasting = true)}>
        ${icon(mdiContentPaste)}${say("tags.paste")}
      </button>
    </div>`;
  }

  private finder(total: number) {
    const { offset } = this;
    const find = (event: Event) =>
      ([this.search, this.offset] = [(event.target as HTMLInputElement).value, 0]);
    return html`<div class="row">
      <input
        class="grow"
        type="search"
        maxlength="100"
        placeholder=${say("tags.find")}
        aria-label=${say("tags.find")}
        @input=${find}
      />
      <span class="secondary"
        >${say("tags.page", { first: Math.min(offset + 1, total), last: Math.min(offset + PAGE, total), total })}</span
      >
      ${iconButton(mdiChevronLeft, say("tags.previous"), () => (this.offset -= PAGE), !offset)}
      ${iconButton(mdiChevronRight, say("tags.next"), () => (this.offset += PAGE), offset + PAGE >= total)}
    </div>`;
  }

  private list(readers: Reader[]) {
    const check = (object: TaggedObject) => (this.checking = object);
    return html`<div class="card list">
      ${repeat(this.rows, keyOf, (row) => tagRow(this.home, row, readers, check))}
    </div>`;
  }

  private dialogs() {
    const close = () => ([this.pasting, this.checking] = [false, undefined]);
    if (this.pasting) {
      return html`<habitus-tags-paste-dialog
        .home=${this.home}
        @closed=${close}
      ></habitus-tags-paste-dialog>`;
    }
    if (!this.checking) return nothing;
    return html`<habitus-tags-check-dialog
      .home=${this.home}
      .object=${this.checking}
      @closed=${close}
    ></habitus-tags-check-dialog>`;
  }

  static override styles = [
    shared,
    rowStyles,
    css`
      .how {
        flex: 1 1 300px;
      }
      .cause {
        flex-basis: 100%;
      }
      .list {
        container-type: inline-size;
        padding: 0;
        overflow: hidden;
      }
    `,
  ];
}
