/** One JSON request, and the two ways in which it can fail. */

const PATIENCE_MS = 8000;

/** The server answered no, with a reason fit to show. */
export class Refusal extends Error {
  readonly status: number;

  constructor(reason: string, status: number) {
    super(reason);
    this.status = status;
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super("The table cannot be reached. Check the Wi-Fi, and that Game Night is still running.");
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** GET, or POST if there is a body. A file is sent as it is. */
export async function request<T>(path: string, tokens: string[] = [], body?: object): Promise<T> {
  return JSON.parse((await requestText(path, tokens, body)) || "null");
}

export async function requestText(path: string, tokens: string[], body?: object): Promise<string> {
  const raw = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (tokens.length > 0) headers.Authorization = `Bearer ${tokens.join(",")}`;
  if (body) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers,
      body: raw ? body : JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    text = await response.text();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return text;
  const reason = reasonIn(text);
  // A proxy speaks for a server that is away.
  if (reason === null && response.status >= 502) throw new Unreachable();
  throw new Refusal(reason ?? `Something went wrong (${response.status}).`, response.status);
}

function reasonIn(text: string): string | null {
  try {
    const { error } = JSON.parse(text);
    return typeof error === "string" ? error : null;
  } catch {
    return null;
  }
}

/** Repeats a request that is safe to repeat, until the server answers or the waits run out. */
export async function persistently<T>(attempt: () => Promise<T>): Promise<T> {
  for (const wait of [300, 700, 1500, 3000, 5000]) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return attempt();
}
