// Requests to the pad's server. Every failure is an ApiError, worded in both languages.

import { both } from "./text.js";

const PATIENCE = 30_000; // ms: after dropped Wi-Fi a request can hang for minutes
const LONG_PATIENCE = 3_600_000; // ms, for work that may wait behind a whole class's
const MOST_BYTES = 100_000_000; // of a file, as on the server
export const RETRY = 1500; // ms between attempts to reach the server

/** Whose page this is, and its key. Every request repeats them. */
export const identity = Object.fromEntries(
  [...new URLSearchParams(location.search)].filter(([key]) => ["writer", "token"].includes(key)),
);

export class ApiError extends Error {
  /** `status` is 0 if no answer came. */
  constructor(status, words) {
    super(words.en);
    Object.assign(this, { status, words });
  }
}

export const addressOf = (path, query) => `${path}?${new URLSearchParams({ ...identity, ...query })}`;

/** Sends `body` as JSON, or `file` as it is, or else nothing. A `slow` one is waited for. */
export async function request(path, { query, body, file, slow, read = (answer) => answer.json() }) {
  if (file?.size > MOST_BYTES) throw new ApiError(413, both("tooLarge"));
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), slow ? LONG_PATIENCE : PATIENCE);
  const sent = (file || body) && {
    method: "POST",
    headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
    body: file ?? JSON.stringify(body),
  };
  let answer, words;
  try {
    answer = await fetch(addressOf(`/api/${path}`, query), { ...sent, signal: control.signal });
    if (answer.ok) return await read(answer);
    words = await answer.json().catch(() => null);
  } catch {
    throw new ApiError(0, both("unreachable"));
  } finally {
    clearTimeout(timer);
  }
  throw new ApiError(answer.status, words?.en ? words : both("failure", answer.status));
}

export const get = (path, query) => request(path, { query });
export const post = (path, body = {}, options = {}) => request(path, { body, ...options });
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes an async function run one call at a time, and of those that wait, only the latest. */
export function latestOnly(work) {
  let running = null;
  let waiting = null;
  return (...values) => {
    waiting = values;
    return (running ??= (async () => {
      try {
        while (waiting) {
          const next = waiting;
          waiting = null;
          await work(...next);
        }
      } finally {
        running = null;
      }
    })());
  };
}
