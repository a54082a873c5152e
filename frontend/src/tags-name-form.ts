import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { refreshFeeds } from "./feed";
import type { Home } from "./home";
import { problem } from "./parts";
import { shared } from "./styles";
import { kindSelect, shortEpc } from "./tags-parts";
import type { Kind, Preview } from "./tags-types";
import { messageOf, say } from "./words";

/** Makes an object of a new tag, or gives it to the object that has the typed name. */
@customElement("habitus-tags-name-form")
export class NameForm extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) epc!: string;
  @property({ attribute: false }) guess!: Kind;
  @state() private kind?: Kind;
  @state() private busy = false;
  @state() private error?: string;
  /** The object that has the typed name already. It gets the tag only on a second word. */
  @state() private namesake?: string;
  @query("input") private field!: HTMLInputElement;
  /** The page put the cursor here, and the user has done nothing with it yet. */
  private offered = false;

  /** Whether the user is at work here, given that it has the focus. */
  get engaged(): boolean {
    return !this.offered;
  }

  /** Takes the focus, but leaves the page free to take it away again. */
  async offer() {
    await this.updateComplete;
    this.field.focus();
    this.offered = !this.field.value;
  }

  protected override render() {
    const engage = () => {
      this.offered = false;
      // Later handling must not change what the user has seen and accepted.
      if (this.field.value) this.kind ??= this.guess;
    };
    // A window that loses the focus, as when a phone is locked, keeps its active element.
    const leave = () => (this.offered &&= this.shadowRoot!.activeElement === this.field);
    return html`<form
        class="row"
        @submit=${this.submit}
        @focusout=${leave}
        @pointerdown=${engage}
        @input=${engage}
        @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.abandon()}
      >
        <input
          class="grow"
          required
          maxlength="100"
          autocomplete="off"
          enterkeyhint="done"
          placeholder=${say("tags.name")}
          aria-label=${say("tags.name_of", { epc: shortEpc(this.epc) })}
          ?readonly=${this.busy}
          @input=${() => (this.namesake = undefined)}
        />
        ${kindSelect(this.kind ?? this.guess, (kind) => (this.kind = kind))}
        <button class="tonal" aria-disabled=${this.busy}>${say("tags.add")}</button>
      </form>
      ${this.namesake ? this.offerToJoin(this.namesake) : nothing} ${problem(this.error)}`;
  }

  private offerToJoin(name: string) {
    return html`<div class="caution row wrap" role="alert">
      <p>${say("tags.namesake", { name })}</p>
      <button class="tonal" aria-disabled=${this.busy} @click=${() => this.add(true)}>
        ${say("tags.join")}
      </button>
    </div>`;
  }

  private abandon() {
    [this.field.value, this.error, this.kind] = ["", undefined, undefined];
    this.namesake = undefined;
    (this.shadowRoot!.activeElement as HTMLElement | null)?.blur();
  }

  private submit(event: Event) {
    event.preventDefault();
    void this.add(false);
  }

  private async add(join: boolean) {
    if (this.busy) return;
    [this.busy, this.error] = [true, undefined];
    try {
      const fields = { epc: this.epc, name: this.field.value, kind: this.kind ?? this.guess };
      const { additions } = await this.home.read<Preview>("add_tag", { ...fields, preview: true });
      this.namesake = additions.find(({ exists }) => exists)?.name;
      if (join || !this.namesake) {
        await this.home.read("add_tag", fields);
        // The page keeps a row that has the focus, and this one is to go.
        if (this.namesake) this.abandon();
        await refreshFeeds();
      }
    } catch (error) {
      this.error = await messageOf(error);
    }
    this.busy = false;
  }

  static override styles = [
    shared,
    css`
      :host {
        display: grid;
        gap: 8px;
      }
      .caution p {
        min-width: 0;
      }
      input {
        width: 0;
      }
      select {
        max-width: 32%;
        padding: 0 4px;
      }
    `,
  ];
}
