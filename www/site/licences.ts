/** The link to the notices, which the build puts beside the served site and inside the offline file. */
import type { TemplateResult } from "lit";
import { html } from "../widgets/index.js";

let address = IS_OFFLINE_FILE ? undefined : "licences.html";

function addressOfOwnNotices(): string {
  const text = document.getElementById("licences")?.textContent ?? "";
  return URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}

export function licencesLink(): TemplateResult {
  address ??= addressOfOwnNotices();
  return html`<a href=${address} target="_blank">Licences</a>`;
}
