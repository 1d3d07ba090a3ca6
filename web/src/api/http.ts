/** One JSON request, and the two ways in which it can fail. */

import { randomId } from "./random";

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

/**
 * GET, or POST if there is a body. A file is sent as it is. A POST is repeated while the server
 * is away, under one key, so that the server carries it out once.
 */
export function request<T>(path: string, tokens: string[] = [], body?: object): Promise<T> {
  if (!body) return requestOnce(path, tokens);
  const key = randomId();
  return persistently(() => requestOnce(path, tokens, body, key));
}

/** For a move, which has an id of its own, and whose sender decides when to try again. */
export async function requestOnce<T>(...sent: Parameters<typeof requestText>): Promise<T> {
  return JSON.parse((await requestText(...sent)) || "null");
}

export async function requestText(
  path: string,
  tokens: string[],
  body?: object,
  key?: string,
): Promise<string> {
  const raw = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (key) headers["Idempotency-Key"] = key;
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
