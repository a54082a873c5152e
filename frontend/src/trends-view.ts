import { css, html, LitElement, nothing, render } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { mdiPrinterOutline } from "@mdi/js";
import { HOUR } from "./clock";
import { Feed } from "./feed";
import type { Home } from "./home";
import { icon, problem } from "./parts";
import { shared } from "./styles";
import { paperStyles, report, reportStyles, type Trends } from "./trends-report";
import { say } from "./words";

/** How each habit's last week compares with the weeks before. */
@customElement("habitus-trends-view")
export class TrendsView extends LitElement {
  @property({ attribute: false }) home!: Home;
  @query("iframe") private paper!: HTMLIFrameElement;
  private readonly feed = new Feed<Trends>(this, 1000 * HOUR);

  protected override willUpdate() {
    // It holds only whole days, so the day's own news changes nothing.
    const asked = [this.home.clock.today(), this.home.overview.activities.map(({ id }) => id)];
    this.feed.ask(asked, null, () => this.home.read("trends"));
  }

  protected override render() {
    const { value, error } = this.feed;
    return html`<div class="stack" aria-busy=${!value}>
      ${problem(error)}
      ${value ? html`<button class="tonal" @click=${this.print}>${icon(mdiPrinterOutline)}${say("trends.print")}</button>${report(this.home, value)}` : nothing}
      <iframe title=${say("trends.print")} aria-hidden="true" tabindex="-1"></iframe>
    </div>`;
  }

  /** From a page of its own, as Home Assistant's has a sidebar and only one screen's height. */
  private print() {
    const styles = [shared, reportStyles, paperStyles].map(({ cssText }) => cssText).join("");
    const sheet = html`<style>
        ${styles}
      </style>
      <h1>${say("trends.title", { name: this.feed.value!.name })}</h1>
      ${report(this.home, this.feed.value!)}`;
    render(sheet, this.paper.contentDocument!.body);
    this.paper.contentWindow!.print();
  }

  static override styles = [
    shared,
    reportStyles,
    css`
      button {
        align-self: end;
      }
      iframe {
        position: absolute;
        width: 0;
        height: 0;
        border: 0;
      }
    `,
  ];
}
