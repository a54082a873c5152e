import { css } from "lit";

export const laneStyles = css`
  .scroller {
    overflow-x: auto;
    direction: ltr;
    scroll-padding-left: 160px;
    isolation: isolate;
  }
  /* Zoomed in, the bar that scrolls sideways must be in sight. */
  @media (pointer: fine) {
    :host(:not([zoom="1"])) .scroller {
      max-height: max(320px, 100dvh - 370px);
    }
  }
  .sheet {
    position: relative;
    width: max-content;
    padding-bottom: 4px;
    user-select: none;
  }
  .lane {
    position: relative;
    display: grid;
    grid-template-columns: inherit;
    align-items: center;
  }
  /* Of hundreds of lanes, only those in sight are laid out and painted. */
  .activity,
  .object {
    content-visibility: auto;
  }
  .activity {
    height: 32px;
  }
  .object {
    height: 22px;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .lane:not(.ruler):hover {
    background: var(--wash);
  }
  .ruler {
    border-bottom: 1px solid var(--divider-color);
  }
  .lane + .ruler {
    padding-top: 12px;
  }
  .label {
    position: sticky;
    left: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 8px;
    height: 100%;
    padding-right: 8px;
  }
  :host(:not([zoom="1"])) .label {
    background: var(--surface);
  }
  .track {
    position: relative;
    height: 100%;
    overflow-x: clip;
  }
  .pointable {
    display: flex;
    align-items: center;
    cursor: pointer;
  }
  .name {
    outline-offset: -2px;
  }
  .drawable {
    cursor: crosshair;
  }
  :host([zoom="1"]) .drawable {
    touch-action: pan-y pinch-zoom;
  }
  .backdrop {
    position: absolute;
    inset: 24px 0 0;
  }
  i {
    position: absolute;
    top: 0;
    bottom: 0;
  }
  .line {
    border-left: 1px solid var(--wash);
  }
  .midnight {
    border-left: 1px solid var(--divider-color);
  }
  .future {
    border-left: 2px solid var(--primary-color);
    background: color-mix(in srgb, var(--primary-text-color) 3%, transparent);
  }
  .mode {
    top: 3px;
    bottom: 3px;
    container-type: inline-size;
    text-align: center;
    line-height: 16px;
    background: repeating-linear-gradient(
      135deg,
      var(--disabled-text-color) 0 2px,
      transparent 2px 5px
    );
  }
  .mode span {
    padding: 1px 6px;
    background: var(--surface);
    font-style: normal;
    white-space: nowrap;
  }
  @container (max-width: 170px) {
    .mode span {
      display: none;
    }
  }
  button.episode {
    position: absolute;
    top: 6px;
    height: 20px;
    min-width: 4px;
    padding: 0;
    border-radius: 4px;
    background: var(--colour);
  }
  button.episode:hover {
    background: color-mix(in srgb, var(--colour) 75%, var(--primary-text-color));
  }
  .who {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--surface);
    color: var(--primary-text-color);
    font-size: 11px;
    line-height: 14px;
  }
  .confirmed::after {
    content: "";
    position: absolute;
    inset: auto 0 -4px;
    height: 2px;
    border-radius: 1px;
    background: var(--primary-text-color);
  }
  button.open {
    border-radius: 4px 0 0 4px;
  }
  .ghost {
    top: 6px;
    bottom: 6px;
    border: 1px dashed var(--colour);
    border-radius: 4px;
    background: color-mix(in srgb, var(--colour) 30%, transparent);
    pointer-events: none;
  }
  .ghost span {
    position: absolute;
    left: 100%;
    padding: 0 6px;
    background: var(--surface);
    font-size: var(--ha-font-size-s);
    font-style: normal;
    line-height: 18px;
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    .activity {
      height: 40px;
    }
    .object {
      height: 30px;
    }
    button.episode {
      top: 10px;
    }
  }
`;
