import { css } from "lit";

/** A dialog, which is a sheet along the bottom of a phone. */
export const dialogStyles = css`
  dialog {
    width: 580px;
    max-width: calc(100vw - 32px);
    padding: 0;
    border: 0;
    border-radius: 24px;
    background: var(--ha-dialog-surface-background, var(--surface));
    color: inherit;
    box-shadow: var(--ha-box-shadow-l);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  dialog > .stack {
    gap: 16px;
    padding: 16px 24px;
  }
  dialog header {
    margin-inline-start: -10px;
  }
  dialog h2 {
    font-size: var(--ha-font-size-xl);
  }
  @media (max-width: 500px) {
    dialog {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      border-radius: 24px 24px 0 0;
      padding-bottom: env(safe-area-inset-bottom);
    }
  }
`;
