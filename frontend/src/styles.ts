import { css } from "lit";

/** Every colour comes from the theme. */
export const shared = css`
  :host {
    display: block;
    color: var(--primary-text-color);
    --wash: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --accent-wash: color-mix(in srgb, var(--primary-color) 14%, transparent);
    --accent-text: var(--ha-color-on-primary-normal, var(--primary-color));
    --surface: var(--card-background-color);
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--primary-text-color);
    outline-offset: 1px;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: var(--ha-font-size-l);
    font-weight: 500;
  }
  h3 {
    font-size: var(--ha-font-size-s);
    font-weight: 500;
    color: var(--secondary-text-color);
  }
  ul {
    list-style: none;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s);
  }
  .clip {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .card {
    background: var(--ha-card-background, var(--surface));
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    box-shadow: var(--ha-card-box-shadow, none);
    padding: 16px;
  }
  .cards {
    display: grid;
    gap: 16px;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
  }
  .icon {
    width: 24px;
    height: 24px;
    flex: none;
    fill: currentColor;
  }
  .dot {
    width: 10px;
    height: 10px;
    flex: none;
    border-radius: 50%;
    background: var(--colour);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    flex: none;
    height: 40px;
    padding: 0 14px;
    border: 0;
    border-radius: 20px;
    background: none;
    color: var(--accent-text);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  button .icon {
    width: 20px;
    height: 20px;
  }
  button:hover,
  button.tonal {
    background-color: var(--accent-wash);
  }
  button:disabled,
  button[aria-disabled="true"] {
    color: var(--disabled-text-color);
    background: none;
    cursor: default;
  }
  .filled,
  button.filled:hover {
    background: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
    color: var(--text-primary-color);
  }
  button.filled[aria-disabled="true"] {
    background: var(--wash);
    color: var(--disabled-text-color);
  }
  button.danger:not([aria-disabled="true"]) {
    color: var(--error-color);
  }
  .round {
    width: 40px;
    padding: 0;
    color: inherit;
  }
  .round .icon {
    width: 24px;
    height: 24px;
  }
  button.text {
    display: block;
    flex: 0 1 auto;
    height: auto;
    padding: 0;
    border-radius: 4px;
    background: none;
    color: inherit;
    font-weight: inherit;
    text-align: start;
  }
  button.text:hover {
    text-decoration: underline;
  }
  select,
  input:not([type="range"]) {
    height: 40px;
    min-width: 0;
    padding: 0 12px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  .badge {
    flex: none;
    max-width: 100%;
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--wash);
    font-size: var(--ha-font-size-s);
    font-weight: 400;
    line-height: 20px;
  }
  .badge.warning {
    background: color-mix(in srgb, var(--warning-color) 28%, transparent);
  }
  .badge.good {
    background: color-mix(in srgb, var(--success-color) 24%, transparent);
  }
  .problem,
  .caution {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--error-color) 14%, transparent);
    overflow-wrap: anywhere;
  }
  .caution {
    background: color-mix(in srgb, var(--warning-color) 22%, transparent);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 12px;
    max-width: 460px;
    margin: auto;
    padding: 40px 16px;
    text-align: center;
  }
  .empty > .icon {
    width: 48px;
    height: 48px;
    color: var(--secondary-text-color);
  }
  .empty p {
    color: var(--secondary-text-color);
  }
  .progress {
    display: grid;
    gap: 4px;
    color: var(--secondary-text-color);
  }
  progress {
    width: 100%;
    height: 4px;
    border: 0;
    appearance: none;
    background: var(--accent-wash);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--primary-color);
  }
  progress::-moz-progress-bar {
    background: var(--primary-color);
  }
`;
