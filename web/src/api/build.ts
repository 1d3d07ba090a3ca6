import { requestText } from "./http";

/** Loads the page afresh if the server has been upgraded under it. */
export async function reloadIfOutdated(): Promise<void> {
  // The script's name holds a hash of the whole client.
  const own = document.querySelector("script[type=module]")?.getAttribute("src");
  const served = await requestText("/", []).catch(() => "");
  if (own && served.includes('type="module"') && !served.includes(own)) location.reload();
}
