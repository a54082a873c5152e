import { laneName } from "./tracks";
import type { Hold } from "./types";
import { duration, list, sayOr } from "./words";

/** What held an activity back, as a sentence. */
export function whyNot({ kind, causes, seconds }: Hold): string {
  const names = causes.map((cause) => (kind === "person" ? cause.name : laneName(cause)));
  const values = { causes: list(names), duration: duration(seconds ?? 0) };
  const unnamed = kind === "rival" && !causes.length;
  return sayOr(`hold.${unnamed ? "other" : kind}`, "hold.other", values);
}
