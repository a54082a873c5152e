import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ticks } from "./axis";
import { DAY, HOUR, MINUTE } from "./clock";
import "./episode-dialog";
import type { Draft } from "./episode-dialog";
import type { Home } from "./home";
import { laneStyles } from "./lane-styles";
import "./object-dialog";
import type { Pointed } from "./object-dialog";
import { clamp, closest, nameOf, place, position } from "./parts";
import { shared } from "./styles";
import { axis, laneName, trackStyles, useTrack } from "./tracks";
import type { Activity, Episode, ObjectLane, Timeline } from "./types";
import { say, sayOr } from "./words";

const SHORTEST_DRAG_PIXELS = 4;
const REACH_PIXELS = 16;
const LETTER_PIXELS = 8;

interface Drag {
  activity: string;
  from: number;
  to: number;
}

/** A lane for each activity, and beneath them one for each object that was used. */
@customElement("habitus-lanes")
export class Lanes extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) timeline!: Timeline;
  @property({ attribute: false }) activities: Activity[] = [];
  @property({ type: Number, reflect: true }) zoom = 1;
  /** Whether dragging along a lane adds an episode. */
  @property({ type: Boolean }) drawable = false;
  @state() private width = 0;
  @state() private drag?: Drag;
  @state() private draft?: Draft;
  @state() private pointed?: Pointed;
  @query(".scroller") private scroller?: HTMLElement;
  private readonly resizes = new ResizeObserver(([{ contentRect }]) =>
    requestAnimationFrame(() => (this.width = contentRect.width)),
  );
  /** The share of the period at the middle of the view, which zooming keeps in place. */
  private middle = 0.5;

  override connectedCallback() {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  /** Opens the dialog for an episode, or for a new one. */
  open(draft: Draft) {
    this.draft = draft;
  }

  private get labelWidth(): number {
    return Math.round(clamp(this.width * 0.36, 96, 150));
  }

  private get trackWidth(): number {
    return Math.floor(this.width - this.labelWidth) * this.zoom;
  }

  protected override willUpdate(changed: PropertyValues) {
    if (!changed.has("zoom") || !this.scroller) return;
    const [before, { now, end }] = [changed.get("zoom") as number, this.timeline];
    const left = this.scroller.scrollLeft / (this.trackWidth / this.zoom) / before;
    const present = position(now, this.timeline) / 100;
    const presentInSight = now < end && left <= present && present <= left + 1 / before;
    this.middle = presentInSight ? present : left + 0.5 / before;
  }

  protected override updated(changed: PropertyValues) {
    if (!changed.has("zoom") || !this.scroller) return;
    this.scroller.scrollLeft = this.trackWidth * (this.middle - 0.5 / this.zoom);
  }

  protected override render() {
    if (!this.width) return nothing;
    const { home, timeline, trackWidth } = this;
    const marks = ticks(home.clock, timeline, trackWidth);
    const ruler = (title: string) =>
      html`<div class="lane ruler">
        <h3 class="label">${title}</h3>
        ${axis(marks, timeline)}
      </div>`;
    return html`<div class="scroller">
        <div
          class="sheet"
          style="grid-template-columns: ${this.labelWidth}px ${trackWidth}px"
          @keydown=${this.step}
        >
          <div class="backdrop" style="left: ${this.labelWidth}px">
            ${marks.map(({ moment, midnight }) => html`<i class=${midnight ? "midnight" : "line"} style="left: ${position(moment, timeline)}%"></i>`)}
            ${timeline.now < timeline.end ? html`<i class="future" style=${place({ ...timeline, start: timeline.now }, timeline)}></i>` : nothing}
          </div>
          ${ruler("")} ${this.modes()}
          ${this.activities.map((activity) => this.activityLane(activity))}
          ${guard([timeline, trackWidth, home.clock], () => this.objectLanes(ruler))}
        </div>
      </div>
      ${this.draft ? html`<habitus-episode-dialog .home=${home} .draft=${this.draft} @closed=${() => (this.draft = undefined)}></habitus-episode-dialog>` : nothing}
      ${this.pointed ? html`<habitus-object-dialog .home=${home} .pointed=${this.pointed} @drafted=${({ detail }: CustomEvent<Draft>) => this.open(detail)} @closed=${() => (this.pointed = undefined)}></habitus-object-dialog>` : nothing}`;
  }

  private modes() {
    const { timeline, home } = this;
    // A restart is too short to be worth a lane.
    const modes = timeline.modes.filter(({ start, end }) => end - start > 5 * MINUTE);
    if (!modes.length) return nothing;
    return html`<div class="lane object">
      <span class="label clip">${say("lanes.not_counted")}</span>
      <div class="track">
        ${modes.map((span) => {
          const label = sayOr(`mode.${span.mode}`, "lanes.not_counted");
          const text = `${label}, ${home.clock.datedRange(span)}`;
          return html`<i
            class="mode"
            role="img"
            aria-label=${text}
            title=${text}
            style=${place(span, timeline)}
            ><span>${label}</span></i
          >`;
        })}
      </div>
    </div>`;
  }

  private activityLane({ id, name }: Activity) {
    const { timeline, drag, home } = this;
    const dragged = drag?.activity === id && this.dragged(drag);
    const episodes = () =>
      timeline.episodes
        .filter(({ activity }) => activity === id)
        .map((episode, index) => this.episode(episode, name, index));
    return html`<div class="lane activity" role="group" aria-label=${name} style=${home.tint(id)}>
      <span class="label" title=${name}
        ><span class="dot"></span><span class="clip">${name}</span></span
      >
      <div
        class="track ${this.drawable ? "drawable" : ""}"
        @pointerdown=${(event: PointerEvent) => this.grab(event, id)}
        @pointermove=${this.pull}
        @pointerup=${this.release}
        @click=${this.pressNearest}
        @pointercancel=${() => (this.drag = undefined)}
      >
        ${guard([timeline, id, name, home.clock, this.trackWidth], episodes)}
        ${dragged ? html`<i class="ghost" style=${place(dragged, timeline)}><span>${home.clock.range(dragged)}</span></i>` : nothing}
      </div>
    </div>`;
  }

  private episode(episode: Episode, name: string, index: number) {
    const [{ clock }, { start, end }] = [this.home, this.timeline];
    const text = [
      name,
      nameOf(episode),
      end - start > DAY + HOUR && clock.date(clock.dayOf(episode.start)),
      clock.range(episode),
      episode.in_progress ? say("lanes.in_progress") : episode.confirmed && say("lanes.confirmed"),
    ]
      .filter(Boolean)
      .join(", ");
    return html`<button
      class="episode ${episode.confirmed ? say("lanes.confirmed") : ""} ${episode.in_progress ? "open" : ""}"
      style=${place(episode, this.timeline)}
      aria-label=${text}
      title=${text}
      tabindex=${index ? -1 : 0}
      @click=${() => this.open({ ...episode, episode })}
    >
      ${this.who(episode)}
    </button>`;
  }

  /** As much of the person's name as the bar has room for: all of it, its initial or nothing. */
  private who(episode: Episode) {
    const person = nameOf(episode);
    if (!person) return nothing;
    const share = position(episode.end, this.timeline) - position(episode.start, this.timeline);
    const letters = ((share / 100) * this.trackWidth) / LETTER_PIXELS - 1;
    if (letters < 1) return nothing;
    return html`<span class="who">${letters >= person.length ? person : [...person][0]}</span>`;
  }

  private objectLanes(ruler: (title: string) => unknown) {
    const { timeline } = this;
    const shown = new Set(this.activities.map(({ id }) => id));
    const all = shown.size === this.home.overview.activities.length;
    const objects = timeline.objects.filter(
      ({ activities }) => all || activities.some((id) => shown.has(id)),
    );
    const used = objects.filter(({ circumstance }) => !circumstance);
    const circumstances = objects.filter(({ circumstance }) => circumstance);
    const section = (title: string, lanes: ObjectLane[]) =>
      lanes.length
        ? [ruler(title), lanes.map((lane, index) => this.objectLane(lane, index))]
        : nothing;
    return [section(say("common.objects"), used), section(say("lanes.conditions"), circumstances)];
  }

  private objectLane(object: ObjectLane, index: number) {
    const [name, { timeline }] = [laneName(object), this];
    const track = useTrack(object, timeline.start, timeline);
    if (object.circumstance) {
      return html`<div class="lane object">
        <span class="label" title=${name}><span class="clip">${name}</span></span
        >${track}
      </div>`;
    }
    const point = (moment: number) =>
      (this.pointed = { object, moment: Math.min(moment, timeline.end - 1) });
    const lastUse = timeline.start + (object.uses.at(-1) ?? timeline.now - timeline.start);
    return html`<div class="lane object">
      <span class="label" title=${name}>
        <button class="text clip name" tabindex=${index ? -1 : 0} @click=${() => point(lastUse)}>
          ${name}
        </button>
      </span>
      <div class="track pointable" @click=${(event: MouseEvent) => point(this.momentAt(event))}>
        ${track}
      </div>
    </div>`;
  }

  /** The arrow keys go between episodes and between objects, so that Tab has few stops. */
  private step(event: KeyboardEvent) {
    const from = event.target as HTMLElement;
    const lanes = [...this.renderRoot.querySelectorAll(".track:has(.episode), .label:has(.name)")];
    const here = lanes.indexOf(from.parentElement!);
    const inLane = (index: number) => [
      ...(lanes[index]?.querySelectorAll<HTMLElement>("button") ?? []),
    ];
    const distance = (other: HTMLElement) => Math.abs(other.offsetLeft - from.offsetLeft);
    const nearest = (index: number) => closest(inLane(index), distance);
    const beside = inLane(here);
    const targets: Record<string, HTMLElement | undefined> = {
      ArrowLeft: beside[beside.indexOf(from) - 1],
      ArrowRight: beside[beside.indexOf(from) + 1],
      ArrowUp: nearest(here - 1),
      ArrowDown: nearest(here + 1),
      Home: beside[0],
      End: beside.at(-1),
    };
    if (here < 0 || !(event.key in targets) || event.altKey) return;
    event.preventDefault();
    targets[event.key]?.focus();
  }

  /** A sliver is hard to hit, so a press close to it counts. */
  private pressNearest({ target, currentTarget, clientX }: MouseEvent) {
    if (target !== currentTarget || this.draft) return;
    const distance = (episode: HTMLElement) => {
      const { left, right } = episode.getBoundingClientRect();
      return Math.max(left - clientX, clientX - right);
    };
    const nearest = closest([...(target as HTMLElement).querySelectorAll("button")], distance);
    if (nearest && distance(nearest) <= REACH_PIXELS) nearest.click();
  }

  private momentAt(event: MouseEvent): number {
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const { start, end, now } = this.timeline;
    const moment = start + ((event.clientX - left) / width) * (end - start);
    return clamp(Math.round(moment / MINUTE) * MINUTE, start, Math.min(end, now));
  }

  private dragged({ from, to }: Drag) {
    return { start: Math.min(from, to), end: Math.max(from, to) };
  }

  private grab(event: PointerEvent, activity: string) {
    if (!this.drawable || event.button || event.target !== event.currentTarget) return;
    (event.target as HTMLElement).setPointerCapture(event.pointerId);
    this.drag = { activity, from: this.momentAt(event), to: this.momentAt(event) };
  }

  private pull(event: PointerEvent) {
    if (this.drag) this.drag = { ...this.drag, to: this.momentAt(event) };
  }

  private release() {
    if (!this.drag) return;
    const [span, { start, end }] = [this.dragged(this.drag), this.timeline];
    const pixels = ((span.end - span.start) / (end - start)) * this.trackWidth;
    if (pixels >= SHORTEST_DRAG_PIXELS) this.open({ activity: this.drag.activity, ...span });
    this.drag = undefined;
  }

  static override styles = [shared, trackStyles, laneStyles];
}
